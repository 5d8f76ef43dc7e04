package cli_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func workloadPlace(t *testing.T) place { return placeIn(t, harness.Workloads(t)) }

func podWindow(t *testing.T, period time.Duration) string {
	return file(t, fmt.Sprintf("[{apiVersion: v1, kind: Pod, grace: {period: %s}}]", period))
}

// deepest follows the first causes down to the last that is an object.
func (i item) deepest() item {
	for len(i.Causes) > 0 && i.Causes[0].Kind != "Event" {
		i = i.Causes[0]
	}
	return i
}

// counter counts the requests that pass a proxy, by the last part of their path.
type counter struct {
	mu            sync.Mutex
	lists, opened map[string]int
}

func (p place) counted(t *testing.T) (place, *counter) {
	c := &counter{lists: map[string]int{}, opened: map[string]int{}}
	add := func(counts map[string]int, r *http.Request, n int) {
		c.mu.Lock()
		defer c.mu.Unlock()
		if counts[path.Base(r.URL.Path)] += n; counts[path.Base(r.URL.Path)] == 0 {
			delete(counts, path.Base(r.URL.Path))
		}
	}
	return p.via(p.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if isWatch(r) {
			add(c.opened, r, 1)
			defer add(c.opened, r, -1)
		} else if !slices.Contains([]string{"/api", "/apis", "/readyz"}, r.URL.Path) {
			add(c.lists, r, 1)
		}
		upstream.ServeHTTP(w, r)
	})), c
}

func (c *counter) assertLists(t *testing.T, want map[string]int) {
	t.Helper()
	c.mu.Lock()
	defer c.mu.Unlock()
	assert.Equal(t, want, c.lists)
}

func (c *counter) comesToWatch(t *testing.T, want map[string]int) {
	t.Helper()
	require.EventuallyWithT(t, func(collect *assert.CollectT) {
		c.mu.Lock()
		defer c.mu.Unlock()
		assert.Equal(collect, want, c.opened)
	}, patience, 50*time.Millisecond)
}

func TestABadImageIsNamedAndThenFailsTheRelease(t *testing.T) {
	t.Parallel()
	p := workloadPlace(t)
	const window = 20 * time.Second
	wait := p.start(t, "release", "web", "--wait", "--rules", podWindow(t, window), "-o", "json")
	wait.logs(t, "Helm has no record")
	p.install(t, p.Helm(t, p.namespace), harness.Deployment("web", 2, harness.ImageMissing))
	installed := time.Now()
	wait.logs(t, harness.ImageMissing)
	t.Log("the image was named", time.Since(installed), "after the install")
	require.True(t, wait.running(), "a pull can succeed on its next try")

	web := wait.exits(t, exitFailed).verdict(t).item(t, "Deployment", "web")
	pod := web.deepest()
	assert.Equal(t, "CauseFailed", web.Reason)
	assert.Contains(t, web.Message, harness.ImageMissing)
	assert.Equal(t, "Pod GraceExpired", pod.Kind+" "+pod.Reason)
	assert.False(t, time.Now().Before(pod.Since.Add(window)), "it failed before the window closed")
	t.Log("exited", time.Since(pod.Since.Add(window)), "after the window closed")
}

func TestOldCrashingPodsDoNotFailTheUpgradeThatMendsThem(t *testing.T) {
	t.Parallel()
	p := workloadPlace(t)
	config, rules := p.Helm(t, p.namespace), podWindow(t, time.Second)
	p.install(t, config, harness.Deployment("web", 3, harness.ImageCrashing))
	assert.Contains(t, p.run(t, exitFailed, "release", "web", "--wait", "--rules", rules).output(), "CrashLoopBackOff")

	// The new Pods take longer to be available than the old ones' window lasts.
	mended := strings.Replace(harness.Deployment("web", 3, harness.ImageGood), "replicas:", "minReadySeconds: 4, replicas:", 1)
	require.NoError(t, p.upgrade(config, mended))
	wait := p.start(t, "release", "web", "--wait", "--rules", rules)
	for wait.running() {
		status := p.start(t, "status", "deploy/web", "--rules", rules)
		<-status.done
		require.NotEqual(t, exitFailed, status.cmd.ProcessState.ExitCode(), status.output())
	}
	assert.NotContains(t, wait.exits(t, exitCurrent).output(), "Failed")
}

func TestEverydayFailuresAreNamed(t *testing.T) {
	t.Parallel()
	p := workloadPlace(t)
	with := func(name, podSpec string) string {
		return strings.Replace(harness.Deployment(name, 1, harness.ImageGood), "spec: {containers:", "spec: {"+podSpec+", containers:", 1)
	}
	for name, tc := range map[string]struct{ manifest, want string }{
		"oom":     {harness.Deployment("oom", 1, harness.ImageOOM), "OOMKilled"},
		"nowhere": {with("nowhere", "nodeSelector: {disk: none}"), "didn't match Pod's node affinity/selector"},
		"claim":   {with("claim", "volumes: [{name: v, persistentVolumeClaim: {claimName: absent}}]"), "PersistentVolumeClaim/" + p.namespace + "/absent"},
	} {
		p.Create(t, p.namespace, tc.manifest)
		wait := p.start(t, "wait", "deploy/"+name)
		wait.logs(t, tc.want)
		assert.Contains(t, wait.interrupt(t).stdout.String(), "└─ Pod/"+name+"-", "the table shows the tree")
	}
}

func TestAUserWhoMayNotListPodsOrEvents(t *testing.T) {
	t.Parallel()
	p := workloadPlace(t)
	rules := podWindow(t, time.Second)
	p.Create(t, p.namespace, harness.Deployment("web", 1, harness.ImageMissing))
	p.run(t, exitFailed, "wait", "deploy/web", "--rules", rules)

	user := p.via(p.cluster.User(t, p.namespace, allow("deployments", "*"), allow("replicasets", "*")))
	web := user.run(t, exitNotYet, "status", "deploy/web", "--rules", rules, "-o", "json").verdict(t).Items[0]
	assert.Equal(t, "InProgress", web.Status)
	assert.Regexp(t, `could not look for causes among Pod objects: pods is forbidden`, web.Message)

	noEvents := p.via(p.cluster.User(t, p.namespace, allow("deployments", "*"), allow("replicasets", "*"), allow("pods", "list")))
	message := noEvents.run(t, exitFailed, "status", "deploy/web", "--rules", rules, "-o", "json").verdict(t).Items[0].Message
	assert.Contains(t, message, "among Event objects: events is forbidden")
	assert.Contains(t, message, harness.ImageMissing)
}

func TestWaitDropsTheWatchesOfCausesItNoLongerNeeds(t *testing.T) {
	t.Parallel()
	direct := workloadPlace(t)
	p, requests := direct.counted(t)
	web := direct.Create(t, p.namespace, harness.Deployment("web", 1, harness.ImageCrashing))
	wait := p.start(t, "wait", "deploy/web", "cm/last")
	wait.logs(t, "CrashLoopBackOff")
	requests.comesToWatch(t, map[string]int{"deployments": 1, "configmaps": 1, "replicasets": 1, "pods": 1, "events": 1})

	direct.patch(t, web, "spec: {template: {spec: {containers: [{name: app, image: '"+harness.ImageGood+"'}]}}}")
	wait.logs(t, "/web is Current")
	requests.comesToWatch(t, map[string]int{"deployments": 1, "configmaps": 1})
	wait.interrupt(t)

	p, requests = direct.counted(t)
	p.run(t, exitCurrent, "status", "deploy")
	requests.assertLists(t, map[string]int{"deployments": 1, "pods": 1}) // for the warning of one that keeps restarting

	p, requests = direct.counted(t)
	p.run(t, exitCurrent, "status", "replicasets")
	requests.assertLists(t, map[string]int{"replicasets": 1})
}

func TestManyFailuresCostRequestsByKind(t *testing.T) {
	t.Parallel()
	const deployments = 500
	direct := workloadPlace(t)
	direct.Create(t, direct.namespace, harness.Deployment("failing", 2, harness.ImageMissing))
	wait := direct.start(t, "wait", "deploy/failing")
	wait.logs(t, "(and 1 more like it)")
	wait.interrupt(t)

	p, requests := direct.multiplied(t, deployments, 1).counted(t)
	v := p.run(t, exitNotYet, "status", "deploy", "-o", "json").verdict(t)
	require.Len(t, v.Items, deployments)
	for _, deployment := range v.Items {
		require.Contains(t, deployment.Message, "/"+deployment.Name+"-")
		require.Contains(t, deployment.Message, harness.ImageMissing)
	}
	requests.assertLists(t, map[string]int{"deployments": 1, "replicasets": 1, "pods": 2, "events": 1})
}
