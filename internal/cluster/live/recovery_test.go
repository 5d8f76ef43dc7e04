package live_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/cluster/kubetest"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/pkg/health"
)

func awaitRecovery(t *testing.T, c *kubetest.Cluster, j live.Judge) *waiter {
	return startWait(t, c, selection(t, "widgets"), j, live.WaitOptions{AwaitRecovery: true})
}

func TestAwaitRecovery(t *testing.T) {
	for name, tc := range map[string]struct {
		// Steps are a second apart, and the changes of one fall between two looks.
		steps [][]string
		want  health.Status
		took  time.Duration
	}{
		"it stays Failed":    {nil, health.Failed, timeout},
		"it recovers":        {[][]string{{widget("a", "Up"), widget("b", "Up")}}, health.Current, time.Second},
		"another fails":      {[][]string{{widget("b", "Broken")}}, health.Failed, time.Second},
		"a new one fails":    {[][]string{{widget("c", "Broken")}}, health.Failed, time.Second},
		"its successor does": {[][]string{{widget("a, uid: other", "Broken")}}, health.Failed, time.Second},
		"it fails again":     {[][]string{{widget("a", "Up")}, {widget("a", "Broken")}}, health.Failed, 2 * time.Second},
		"its retry fails":    {[][]string{{widget("a", "Busy")}, {widget("a", "Broken")}}, health.Failed, 2 * time.Second},
		"between two looks":  {[][]string{{widget("a", "Up"), widget("a", "Broken")}}, health.Failed, time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := kubetest.New(t, widget("a", "Broken"), widget("b", "Busy"))
				w := awaitRecovery(t, c, judge(t))
				assert.Contains(t, w.after(0).Message, "Failed: from before the wait: Broken")
				for _, changes := range tc.steps {
					w.after(time.Second)
					c.Apply(widget("b", "Busy"))
					w.after(time.Millisecond)
					c.Apply(changes...)
				}
				w.ends(tc.want)
				assert.InDelta(t, tc.took, w.took, float64(moment))
			})
		})
	}
}

func TestAnOutageDoesNotMakeAFailureNew(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("a", "Broken"))
		c.Fail(errDown, "list")
		w := awaitRecovery(t, c, judge(t))
		for range 2 {
			assert.Equal(t, health.Unknown, w.after(time.Minute).Status)
			c.Intercept(nil)
			assert.Equal(t, health.Failed, w.after(time.Minute).Status)
			c.Fail(errDown, "list")
			c.CloseWatches()
		}
	})
}

func TestAnOldFailureOfACause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, j := kubetest.New(t, widget("a", "Busy"), podOf("a", "Flaky")), judge(t)
		j.Options.History = new(health.History)
		startWait(t, c, selection(t, "widgets"), j, live.WaitOptions{}).ends(health.Failed)

		w := awaitRecovery(t, c, j)
		assert.Equal(t, health.ReasonCauseFailed, w.after(time.Second).Items[0].Reason)
		c.Fail(errDown, "list pods")
		c.CloseWatches()
		assert.Equal(t, health.InProgress, w.after(5*time.Second).Status)
		c.Intercept(nil)
		assert.Contains(t, w.after(5*time.Second).Message, "from before the wait")

		c.Delete(podOf("a", "Flaky"))
		c.Apply(strings.Replace(podOf("a", "Flaky"), "a-pod", "next", 1))
		assert.NotContains(t, w.ends(health.Failed).Message, "from before the wait")
		assert.InDelta(t, 71*time.Second, w.took, float64(moment))
	})
}

func TestAWaitUntilStoppedConfirmsItsLastVerdict(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("a", "Broken"))
		w := startWait(t, c, selection(t, "widgets"), judge(t), live.WaitOptions{UntilStopped: true})
		assert.Equal(t, health.Failed, w.after(30*time.Second).Status)
		c.Apply(widget("a", "Up"))
		c.Fail(kubetest.ErrDeaf, "watch")
		c.CloseWatches()
		assert.Equal(t, health.Current, w.after(timeout-31*time.Second).Status)
		c.Apply(widget("a", "Busy"))
		w.ends(health.InProgress)
		assert.InDelta(t, timeout, w.took, float64(moment))
	})
}
