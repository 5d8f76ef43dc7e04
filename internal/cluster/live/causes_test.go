package live_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/kubetest"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

type requests = map[kubetest.Request]int

func podOf(owner, phase string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Pod, status: {phase: %s}, metadata: {name: %s-pod,
  ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: %[2]s, uid: %[2]s, controller: true}]}}`, phase, owner)
}

func status(t *testing.T, c *kubetest.Cluster, args string) bundle.Verdict {
	t.Helper()
	v, err := live.Status(t.Context(), c.Client, selection(t, args), judge(t))
	require.NoError(t, err)
	return v
}

func TestCausesCostAListForEachKind(t *testing.T) {
	for phase, want := range map[string]requests{
		"Up":   {"list widgets": 1},
		"Busy": {"list widgets": 1, "list pods": 1, "list events": 1},
	} {
		c := kubetest.New(t)
		for i := range 50 {
			name := fmt.Sprint("w", i)
			c.Apply(widget(name, phase), podOf(name, phase))
		}
		v := status(t, c, "widgets")
		assert.Equal(t, want, c.Requests(), phase)
		if phase == "Busy" {
			assert.Equal(t, "w0-pod InProgress", outline(v.Items[0].Causes))
			status(t, c, "widgets,pods")
			assert.Equal(t, want, c.Requests(), "the subject's own list serves its causes too")
		}
	}
}

func TestCausesThatCannotBeReadLeaveANote(t *testing.T) {
	c := kubetest.New(t, widget("a", "Busy"), podOf("a", "Flaky"))
	c.Fail(errDown, "list pods")
	v := status(t, c, "widget/a")
	assert.Equal(t, "a InProgress", outline(v.Items))
	assert.Contains(t, v.Message, "could not look for causes among Pod objects: down")
}

func TestWaitFailsWhenACausesWindowCloses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("a", "Busy"), podOf("a", "Busy"))
		w := waitFor(t, c, "widget/a")
		assert.Contains(t, w.after(10*time.Second).Message, "the Pod is Busy")
		c.Apply(podOf("a", "Flaky"))
		assert.Contains(t, w.after(moment).Message, "the Pod is Flaky")
		assert.Equal(t, health.ReasonCauseFailed, w.ends(health.Failed).Items[0].Reason)
		assert.InDelta(t, 70*time.Second, w.took, float64(moment))
	})
}

func TestWaitDoesNotFailOnAStaleCause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("a", "Busy"), podOf("a", "Busy"))
		w := waitFor(t, c, "widget/a")
		w.after(10 * time.Second)
		c.Apply(podOf("a", "Flaky"))
		c.Fail(kubetest.ErrDeaf, "watch pods") // from the list at one minute on
		w.after(55 * time.Second)
		c.Apply(podOf("a", "Up"))
		assert.Equal(t, "0 of 1 object current; Widget/shop/a is InProgress: Busy", w.after(10*time.Second).Message)
	})
}

func TestWaitWatchesCausesOnlyWhileItNeedsThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("a", "Busy"), podOf("a", "Busy"))
		var recorded []string
		w := startWait(t, c, selection(t, "widgets a absent"), judge(t), live.WaitOptions{Record: func(events []kube.Event, ofCauses bool) {
			for _, e := range events {
				recorded = append(recorded, fmt.Sprint(e.Type, " ", e.Object.GetName(), " ", ofCauses))
			}
		}})
		assert.Equal(t, []string{"events", "pods", "widgets"}, c.Watched())

		c.Apply(widget("a", "Up"))
		w.after(moment)
		assert.Equal(t, []string{"widgets"}, c.Watched())

		c.Delete(podOf("a", "Busy"))
		c.Apply(widget("a", "Busy"))
		assert.Empty(t, w.after(moment).Items[0].Causes)
		assert.Equal(t, []string{"events", "pods", "widgets"}, c.Watched())
		assert.Equal(t, []string{"ADDED a false", "ADDED a-pod true", "MODIFIED a false", "MODIFIED a false", "DELETED a-pod true"}, recorded)
	})
}
