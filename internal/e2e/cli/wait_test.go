package cli_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

// shortWindows extends the pack's rule.
func shortWindows(t *testing.T, grace, settle time.Duration) string {
	return file(t, fmt.Sprintf("[{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, grace: {period: %s}, suppress: {settle: %s}}]", grace, settle))
}

func TestWaitLogsOneLineAChange(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "steady", harness.HostHealthy)
	host := p.host(t, "a", "{operationalStatus: OK, provisioning: {state: inspecting}}")

	wait := p.start(t, "wait", "bmh", "-o", "json")
	wait.logs(t, "inspecting")
	p.patch(t, host, "metadata: {annotations: {changes: nothing}}")
	p.PatchStatus(t, host, harness.HostProvisioning)
	wait.logs(t, "provisioning")
	p.PatchStatus(t, host, harness.HostHealthy)

	assert.Equal(t, []string{"BareMetalHost/a Current", "BareMetalHost/steady Current"}, wait.exits(t, exitCurrent).verdict(t).rows())
	line := `\d{4}-\S+Z BareMetalHost/` + p.namespace + `/a is `
	assert.Regexp(t, "^"+line+`InProgress .*inspecting.*\n`+line+`InProgress .*provisioning.*\n`+line+`Current .*\n$`, wait.stderr.String())
	assert.Empty(t, p.run(t, exitCurrent, "wait", "bmh").stderr.String())
}

// Not parallel: it holds the one promise about time.
func TestWaitNoticesAClosingWindow(t *testing.T) {
	p := newPlace(t)
	p.host(t, "a", harness.HostBroken)
	const grace = 4 * time.Second

	wait := p.start(t, "wait", "bmh/a", "-o", "json", "--rules", shortWindows(t, grace, time.Minute))
	wait.logs(t, "is InProgress (Grace)")
	wait.exits(t, exitFailed)
	ended := time.Now()

	host := wait.verdict(t).Items[0]
	assert.Equal(t, "GraceExpired", host.Reason)
	assert.Contains(t, host.Message, harness.HostFault)
	closed := host.Since.Add(grace)
	assert.WithinRange(t, ended, closed, closed.Add(2*time.Second))
	t.Log("exited", ended.Sub(closed), "after the window closed")
}

func TestWaitOutlastsABlip(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	host := p.host(t, "a", harness.HostBroken)
	wait := p.start(t, "wait", "bmh/a", "--rules", shortWindows(t, time.Hour, 2*time.Second))
	wait.logs(t, "(Grace)")
	p.PatchStatus(t, host, harness.HostPivoted)
	wait.logs(t, "(Settling)")
	wait.exits(t, exitCurrent)
}

func TestWaitForWhatDoesNotExistYet(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	gvk := schema.GroupVersionKind{Group: p.namespace + ".test", Version: "v1", Kind: "Widget"}
	widget := "{apiVersion: " + gvk.GroupVersion().String() + ", kind: Widget, metadata: {name: a, labels: {app: w}}}"
	short := strings.ReplaceAll(p.namespace, "-", "")
	rules := file(t, "[{apiVersion: "+gvk.GroupVersion().String()+", kind: Widget, lifecycle: true, current: status.ready}]")
	waits := []*process{
		p.start(t, "wait", "--rules", rules, short+"/a"),
		p.start(t, "wait", "--rules", rules, "widgets."+gvk.Group, "-l", "app=w"),
		p.start(t, "wait", "--rules", rules, "-f", file(t, widget)),
	}
	all := func(texts ...string) {
		for i, wait := range waits {
			wait.logs(t, texts[i%len(texts)])
		}
	}

	all("is NotFound (Missing): the server has no resource type")
	p.cluster.InstallCRD(t, harness.CRD(gvk, "widgets", short))
	all("does not exist", `no object matches "app=w"`)
	obj := p.Create(t, p.namespace, widget)
	all("/a is InProgress")
	p.PatchStatus(t, obj, "{ready: true}")
	for _, wait := range waits {
		wait.exits(t, exitCurrent)
	}
}

func TestWaitSaysWhatItWasStillWaitingFor(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "done", harness.HostHealthy)
	p.host(t, "slow", harness.HostProvisioning)
	args := []string{"wait", "bmh", "done", "slow", "absent", "-o", "json"}
	pending := `; still waiting for:\n  BareMetalHost/\S+/slow is InProgress .*provisioning.*\n  BareMetalHost/\S+/absent is NotFound .*\n$`

	timedOut := p.run(t, exitNotYet, append(args, "--timeout", "10s")...)
	assert.Regexp(t, "\ntimed out after 10s"+pending, timedOut.stderr.String())

	interrupted := p.start(t, append(args, "--timeout", "0")...)
	interrupted.logs(t, "is NotFound")
	assert.Regexp(t, "\ninterrupted"+pending, interrupted.interrupt(t).stderr.String())
	assert.Equal(t, timedOut.verdict(t).rows(), interrupted.verdict(t).rows())
	assert.Equal(t, "InProgress", interrupted.verdict(t).Status)

	terminated := p.start(t, args...)
	terminated.logs(t, "is NotFound")
	require.NoError(t, terminated.cmd.Process.Signal(syscall.SIGTERM))
	assert.Regexp(t, "\ninterrupted"+pending, terminated.exits(t, exitNotYet).stderr.String())
}

func TestWaitTimesOutOnASilentServer(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "a", harness.HostHealthy)
	for _, path := range []string{"/api", "/baremetalhosts"} {
		silent := p.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
			if strings.HasSuffix(r.URL.Path, path) {
				<-r.Context().Done()
				return
			}
			upstream.ServeHTTP(w, r)
		})
		wait := p.via(silent).run(t, exitNotYet, "wait", "bmh/a", "--timeout", "3s", "--request-timeout", "1h")
		assert.Regexp(t, "still waiting for:\n.*/a is Unknown .*has not answered\n$", wait.stderr.String())
	}
}

func TestWaitRidesOutARestart(t *testing.T) {
	t.Parallel()
	p := placeIn(t, harness.Start(t))
	p.host(t, "done", harness.HostHealthy)
	slow := p.host(t, "slow", harness.HostProvisioning)
	args := []string{"wait", "bmh", "done", "slow", "-o", "json", "--timeout", "0"}
	patient, impatient := p.start(t, args...), p.start(t, args...)
	patient.logs(t, "is InProgress")
	impatient.logs(t, "is InProgress")

	p.cluster.StopAPIServer(t)
	late := p.start(t, args...)
	for _, wait := range []*process{patient, impatient, late} {
		wait.logs(t, "connection refused")
	}
	assert.Equal(t, []string{"BareMetalHost/done Unknown", "BareMetalHost/slow Unknown"}, impatient.interrupt(t).verdict(t).rows())
	for _, args := range [][]string{{"status", "bmh/done"}, {"status", "-f", file(t, harness.Host("done"))}, {"release", "web"}} {
		run := p.run(t, exitNotYet, args...)
		assert.Regexp(t, "Unknown .*cannot reach the API server: .*connection refused", run.stdout.String())
		assert.Empty(t, run.stderr.String())
	}

	p.cluster.StartAPIServer(t)
	patient.logs(t, "/slow is InProgress")
	p.PatchStatus(t, slow, harness.HostHealthy)
	for _, wait := range []*process{patient, late} {
		for line := range strings.Lines(wait.exits(t, exitCurrent).stderr.String()) {
			assert.Regexp(t, `^\S+Z (\S+ is \w+ \(|still waiting after)`, line, "client-go's log must stay out")
		}
	}
}

func isWatch(r *http.Request) bool { return r.URL.Query().Get("watch") == "true" }

// deafToHosts stalls the first watch of hosts, which then never sees a change.
func (p place) deafToHosts(t *testing.T) place {
	var stalled atomic.Bool
	return p.via(p.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if isWatch(r) && strings.HasSuffix(r.URL.Path, "/baremetalhosts") && !stalled.Swap(true) {
			<-r.Context().Done()
			return
		}
		upstream.ServeHTTP(w, r)
	}))
}

func TestWaitDoesNotEndOnAStaleWatch(t *testing.T) {
	t.Parallel()
	t.Run("Current", func(t *testing.T) {
		p := newPlace(t)
		host := p.host(t, "a", harness.HostHealthy)
		wait := p.deafToHosts(t).start(t, "wait", "bmh/a", "cm/last")
		wait.logs(t, "/last is NotFound")
		p.PatchStatus(t, host, harness.HostProvisioning)
		p.Create(t, p.namespace, configMap("last", "x"))
		wait.logs(t, "/a is InProgress")
		p.PatchStatus(t, host, harness.HostHealthy)
		wait.exits(t, exitCurrent)
	})
	t.Run("Failed", func(t *testing.T) {
		p := newPlace(t)
		host := p.host(t, "a", harness.HostBroken)
		wait := p.deafToHosts(t).start(t, "wait", "bmh/a", "--rules", shortWindows(t, 10*time.Second, time.Second))
		wait.logs(t, "(Grace)")
		p.PatchStatus(t, host, harness.HostHealthy)
		assert.NotContains(t, wait.exits(t, exitCurrent).output(), "Failed")
	})
}

func TestWaitReplacesAWatchThatDiedUnnoticed(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	host := p.host(t, "a", harness.HostProvisioning)
	wait := p.deafToHosts(t).start(t, "wait", "bmh/a")
	wait.logs(t, "is InProgress")
	p.PatchStatus(t, host, harness.HostHealthy)
	wait.exits(t, exitCurrent)
}

func TestWaitDistrustsObjectsSoonAfterTheirWatchEnds(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "a", harness.HostHealthy)
	cut := make(chan struct{})
	proxy := p.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		select {
		case <-cut:
			<-r.Context().Done()
		default:
			if isWatch(r) {
				<-cut
			} else {
				upstream.ServeHTTP(w, r)
			}
		}
	})
	wait := p.via(proxy).start(t, "wait", "bmh", "a", "absent", "--request-timeout", "1h")
	wait.logs(t, "is NotFound")
	close(cut)
	wait.logs(t, "/a is Unknown")
	wait.interrupt(t)
}

func TestDeletionDuringAWait(t *testing.T) {
	t.Parallel()
	for name, args := range map[string][]string{"by name": {"bmh", "done", "slow"}, "by type": {"bmh"}} {
		t.Run(name, func(t *testing.T) {
			p := newPlace(t)
			p.host(t, "done", harness.HostHealthy)
			slow := p.host(t, "slow", harness.HostProvisioning)
			p.patch(t, slow, "metadata: {finalizers: [test.io/hold]}")
			wait := p.start(t, append([]string{"wait"}, args...)...)
			wait.logs(t, "/slow is InProgress")
			p.remove(t, slow)
			wait.logs(t, "/slow is Terminating")
			p.patch(t, slow, "metadata: {finalizers: null}")
			wait.logs(t, "/slow is NotFound")
			p.host(t, "slow", harness.HostHealthy)
			wait.exits(t, exitCurrent)
		})
	}
	t.Run("what was Current or has a controller is not missed", func(t *testing.T) {
		p := newPlace(t)
		p.host(t, "done", harness.HostHealthy)
		pruned, owned := p.host(t, "pruned", harness.HostHealthy), p.host(t, "owned", harness.HostProvisioning)
		p.patch(t, owned, "metadata: {ownerReferences: [{apiVersion: v1, kind: Pool, name: p, uid: u, controller: true}]}")
		wait := p.start(t, "wait", "bmh", "-o", "json")
		wait.logs(t, "/owned is InProgress")
		p.remove(t, pruned)
		wait.logs(t, "/pruned is no longer in the set")
		p.remove(t, owned)
		assert.Equal(t, []string{"BareMetalHost/done Current"}, wait.exits(t, exitCurrent).verdict(t).rows())
	})
}

const jobComplete = `{startTime: "2026-01-01T00:00:00Z", completionTime: "2026-01-01T00:01:00Z", succeeded: 1,
  conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]}`

func TestWaitForAJobWithATTL(t *testing.T) {
	t.Parallel()
	const job = `{apiVersion: batch/v1, kind: Job, metadata: {name: once}, spec: {ttlSecondsAfterFinished: 0,
  template: {spec: {restartPolicy: Never, containers: [{name: once, image: once}]}}}}`
	for _, finished := range []bool{true, false} {
		t.Run(fmt.Sprint("finished=", finished), func(t *testing.T) {
			p := newPlace(t)
			wait := p.start(t, "wait", "-f", file(t, job))
			wait.logs(t, "/once is NotFound")
			obj := p.Create(t, p.namespace, job)
			wait.logs(t, "/once is InProgress")
			if finished {
				p.PatchStatus(t, obj, jobComplete)
				p.remove(t, obj)
				wait.exits(t, exitCurrent)
			} else {
				p.remove(t, obj)
				wait.logs(t, "went away before it became Current")
				wait.interrupt(t)
			}
		})
	}
}

func TestRequestsAreByKindAndNamespace(t *testing.T) {
	t.Parallel()
	p, other := newPlace(t), newPlace(t)
	var manifests, names []string
	var creating errgroup.Group
	creating.SetLimit(16)
	for i := range 1000 {
		name, namespace := fmt.Sprint("cm-", i), []string{p.namespace, other.namespace}[i%2]
		manifest := fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: %s, labels: {of: %s}}}", name, namespace, p.namespace)
		if manifests = append(manifests, manifest); namespace == p.namespace {
			names = append(names, "cm/"+name)
		}
		obj := harness.Object(t, namespace, manifest)
		creating.Go(func() error { return p.Client.Create(t.Context(), obj) })
	}
	require.NoError(t, creating.Wait())
	host := p.host(t, "last", harness.HostHealthy)
	p.patch(t, host, "metadata: {labels: {of: "+p.namespace+"}}")

	for name, tc := range map[string]struct {
		args []string
		// lists counts the pages that hold the objects, and collections what they belong to.
		items, lists, collections int
	}{
		"files":    {[]string{"-f", file(t, append(manifests, harness.Host("last"))...)}, 1001, 3, 3},
		"names":    {append(names, "bmh/last"), 501, 2, 2},
		"selector": {[]string{"cm,bmh", "-A", "-l", "of=" + p.namespace}, 1001, 3, 2},
	} {
		t.Run(name, func(t *testing.T) {
			var discovery, lists, watches atomic.Int64
			counted := p.via(p.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
				switch {
				case r.URL.Path == "/readyz":
				case r.URL.Path == "/api" || r.URL.Path == "/apis":
					discovery.Add(1)
				case !strings.HasSuffix(r.URL.Path, "/configmaps") && !strings.HasSuffix(r.URL.Path, "/baremetalhosts"):
					assert.Regexp(t, "/namespaces/"+p.namespace+`/\w+$`, r.URL.Path, "a list for the host's causes")
				case isWatch(r):
					watches.Add(1)
				default:
					lists.Add(1)
				}
				upstream.ServeHTTP(w, r)
			}))
			p.PatchStatus(t, host, harness.HostProvisioning)
			wait := counted.start(t, append([]string{"wait", "-o", "json"}, tc.args...)...)
			wait.logs(t, "/last is InProgress")
			time.Sleep(3 * time.Second) // long enough for polling to show
			p.PatchStatus(t, host, harness.HostHealthy)
			assert.Len(t, wait.exits(t, exitCurrent).verdict(t).Items, tc.items)

			// Once to start, and once to confirm. A selector can end on an empty page.
			assert.EqualValues(t, 2*2, discovery.Load())
			assert.LessOrEqual(t, int(lists.Load()), 2*(tc.lists+1))
			assert.LessOrEqual(t, int(watches.Load()), 2*tc.collections)
			t.Log(discovery.Load(), "for discovery,", lists.Load(), "lists,", watches.Load(), "watches")
		})
	}
}

func TestWaitOnATerminal(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "done", harness.HostHealthy)
	host := p.host(t, "slow", harness.HostProvisioning)
	wait, shown := onTerminal(t, p.command(t, "wait", "bmh", "-o", "json"))
	wait.logs(t, "s of 5m0s: 1 of 2 objects current")
	wait.logs(t, "/slow")
	p.PatchStatus(t, host, harness.HostHealthy)

	assert.Equal(t, "Current", wait.exits(t, exitCurrent).verdict(t).Status)
	assert.Regexp(t, `(\x1b\[A\x1b\[2K)+\x1b\[\?7l\x1b\[\?7h$`, shown(), "the view is erased at the end")
}
