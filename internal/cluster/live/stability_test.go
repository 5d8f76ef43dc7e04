package live_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/cluster/kubetest"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/pkg/health"
)

const period = 30 * time.Second

// workload is a Widget that is Up, and selects app=web.
func workload(name string) string {
	return strings.Replace(widget(name, "Up"), "status:", "spec: {selector: {matchLabels: {app: web}}}, status:", 1)
}

// controlled is an object with the label app=web. owner is "apiVersion Kind name".
func controlled(typ, name, owner, status string) string {
	t, o := strings.Fields(typ), strings.Fields(owner)
	return fmt.Sprintf(`{apiVersion: %s, kind: %s, status: {%s}, metadata: {name: %s, labels: {app: web},
  ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: %[7]s, controller: true}]}}`, t[0], t[1], status, name, o[0], o[1], o[2])
}

func restarted(name, owner, key string, count int) string {
	return controlled("v1 Pod", name, owner, fmt.Sprintf("phase: Up, %s: [{name: app, restartCount: %d}]", key, count))
}

const (
	byWidget, bySet, byOther = "example.com/v1 Widget a", "apps/v1 ReplicaSet a-1", "apps/v1 ReplicaSet other-1"
	containers               = "containerStatuses"
)

func stableCluster(t *testing.T) *kubetest.Cluster {
	return kubetest.New(t, workload("a"),
		controlled("apps/v1 ReplicaSet", "a-1", byWidget, ""), controlled("apps/v1 ReplicaSet", "other-1", "apps/v1 Deployment other", ""),
		restarted("direct", byWidget, containers, 2), restarted("deep", bySet, containers, 0), restarted("stranger", byOther, containers, 0))
}

func waitStable(t *testing.T, c *kubetest.Cluster, args string) *waiter {
	return startWait(t, c, selection(t, args), judge(t), live.WaitOptions{Stable: period})
}

func TestWhatBeginsThePeriodAgain(t *testing.T) {
	const into = 20 * time.Second
	for name, tc := range map[string]struct {
		args    string
		changes []string
		why     string
	}{
		"nothing":          {"widgets", []string{workload("a"), workload("a"), restarted("direct", byWidget, containers, 2)}, ""},
		"an unrelated Pod": {"widgets", []string{restarted("stranger", byOther, containers, 1)}, ""},
		"a restart":        {"widgets", []string{restarted("direct", byWidget, containers, 3)}, "container app of Pod/shop/direct restarted (3 restarts in all)"},
		"behind an owner":  {"widget/a", []string{restarted("deep", bySet, containers, 1)}, "Pod/shop/deep restarted"},
		"a sidecar":        {"widget/a", []string{restarted("deep", bySet, "initContainerStatuses", 1)}, "Pod/shop/deep restarted"},
		"a new Pod":        {"widget/a", []string{restarted("new", bySet, containers, 1)}, "Pod/shop/new restarted"},
		"a Pod in the set": {"pods", []string{restarted("stranger", byOther, containers, 1)}, "Pod/shop/stranger restarted"},
		"a blip":           {"widgets", []string{widget("a", "Busy"), workload("a")}, "Widget/shop/a was InProgress: Busy"},
		"a generation":     {"widgets", []string{workload("a, generation: 2")}, "Widget/shop/a changed to generation 2"},
		"a replacement":    {"widgets", []string{workload("a, uid: other")}, "Widget/shop/a was replaced"},
		"a newcomer":       {"widgets", []string{widget("b", "Up")}, "Widget/shop/b joined the set"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := stableCluster(t)
				w := waitStable(t, c, tc.args)
				assert.Equal(t, health.Reason("Stabilizing"), w.after(into).Items[0].Reason)
				// The rest after a look folds the changes into the next.
				c.Apply(workload("a"), restarted("direct", byWidget, containers, 2))
				w.after(time.Millisecond)
				c.Apply(tc.changes...)
				want, message := period, w.after(moment).Message
				if tc.why == "" {
					assert.NotContains(t, message, "began again")
				} else {
					assert.Contains(t, message, tc.why)
					want += into
				}
				w.ends(health.Current)
				assert.InDelta(t, want, w.took, float64(moment))
			})
		})
	}
}

func TestACrashLoopIsNeverStable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := stableCluster(t)
		w := waitStable(t, c, "widget/a")
		const lifetime = 23 * time.Second
		for i := range int(timeout / lifetime) {
			w.after(lifetime)
			c.Apply(restarted("deep", bySet, containers, i+1))
		}
		message := w.ends(health.InProgress).Message
		assert.Contains(t, message, "stable for 12s of 30s")
		assert.Contains(t, message, "Pod/shop/deep restarted (156 restarts in all)")
	})
}

func TestAContainerThatWaitsToRestartIsNotStable(t *testing.T) {
	for _, state := range []string{"state: {waiting: {}}, lastState: {terminated: {}}", "state: {terminated: {exitCode: 1}}"} {
		synctest.Test(t, func(t *testing.T) {
			c := stableCluster(t)
			c.Apply(controlled("v1 Pod", "deep", bySet, "containerStatuses: [{name: app, "+state+"}]"))
			message := waitStable(t, c, "widget/a").ends(health.InProgress).Message
			assert.Contains(t, message, "stable for 0s of 30s")
			assert.Contains(t, message, "waits to restart")
		})
	}
}

func TestARestartThatAWatchMissedIsFound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := stableCluster(t)
		c.Fail(kubetest.ErrDeaf, "watch pods")
		w := waitStable(t, c, "widget/a")
		c.Apply(restarted("deep", bySet, containers, 1))
		w.ends(health.Current)
		assert.InDelta(t, 2*period, w.took, float64(moment))
	})
}

func TestStabilityIsUnknownWithoutThePods(t *testing.T) {
	for _, request := range []string{"list pods", "list replicasets"} {
		synctest.Test(t, func(t *testing.T) {
			c := stableCluster(t)
			c.Apply(widget("podless", "Up"))
			c.Fail(errDown, request)
			waitStable(t, c, "widget/podless").ends(health.Current)
			assert.Contains(t, waitStable(t, c, "widget/a").ends(health.Unknown).Message, "stability is unknown: cannot read")
		})
	}
}
