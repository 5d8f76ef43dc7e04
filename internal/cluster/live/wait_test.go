package live_test

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/kubetest"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/pkg/health"
)

func waitFor(t *testing.T, c *kubetest.Cluster, args string) *waiter {
	return startWait(t, c, selection(t, args), judge(t), live.WaitOptions{})
}

func TestWaitEndsAsSoonAsItCan(t *testing.T) {
	for phase, want := range map[string]struct {
		status health.Status
		took   time.Duration
	}{
		"Up":     {health.Current, 10 * time.Second},
		"Broken": {health.Failed, 10 * time.Second},
		"Flaky":  {health.Failed, 10*time.Second + grace},
		"Busy":   {health.InProgress, timeout},
	} {
		t.Run(phase, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := kubetest.New(t, widget("a", "Busy"))
				w := waitFor(t, c, "widget/a")
				w.after(10 * time.Second)
				c.Apply(widget("a", phase))
				w.ends(want.status)
				assert.InDelta(t, want.took, w.took, float64(moment))
				synctest.Wait()
				assert.Empty(t, c.Watched())
			})
		})
	}
}

func TestWaitFoldsABurstIntoFewLooks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("a", "Busy"))
		w := waitFor(t, c, "widgets")
		for i := range 1000 {
			c.Apply(widget("a", fmt.Sprint("Step", i)))
			time.Sleep(time.Millisecond)
		}
		assert.Contains(t, w.after(moment).Message, "Step999")
		assert.InDelta(t, 11, w.looks, 1)
		assert.Equal(t, 1, c.Requests()["list widgets"])
	})
}

func TestWaitConfirmsWhatAWatchSaid(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("a", "Up"))
		c.Fail(kubetest.ErrDeaf, "watch widgets")
		w := waitFor(t, c, "widget/a configmap/last")
		c.Intercept(nil)
		c.Apply(widget("a", "Busy"), "{apiVersion: v1, kind: ConfigMap, metadata: {name: last}}")
		assert.Equal(t, "a InProgress, last Current", outline(w.after(moment).Items))
		c.Apply(widget("a", "Up"))
		w.ends(health.Current)
	})
}

func TestAVerdictThatCannotBeConfirmedIsUnknown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("a", "Busy"))
		w := waitFor(t, c, "widget/a")
		w.after(timeout - time.Second)
		c.Intercept(func(ctx context.Context, r kubetest.Request) error {
			if r == "list widgets" {
				<-ctx.Done()
			}
			return ctx.Err()
		})
		c.Apply(widget("a", "Up"))
		assert.Contains(t, w.ends(health.Unknown).Message, "has not answered")
	})
}

func TestClocksRunThroughAnOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("a", "Flaky"))
		w := waitFor(t, c, "widgets")
		c.Fail(errDown, "")
		c.CloseWatches()
		assert.Equal(t, " Unknown", outline(w.after(2*time.Minute).Items))
		c.Intercept(nil)
		assert.Equal(t, "a InProgress", outline(w.after(2*time.Second).Items))
		w.ends(health.Failed)
		assert.InDelta(t, grace, w.took, float64(moment))
	})
}

func TestWaitFollowsATypeThatComesAndGoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("a", "Busy"))
		c.Serve(kubetest.Widget, false)
		w := waitFor(t, c, "widget/a")
		for range 2 {
			assert.Contains(t, w.after(5*time.Second).Message, "NotFound: the server has no resource type")
			assert.Empty(t, c.Watched())
			c.Serve(kubetest.Widget, true)
			assert.Equal(t, "a InProgress", outline(w.after(5*time.Second).Items))
			c.Serve(kubetest.Widget, false)
			c.CloseWatches()
		}
	})
}

func TestDeletingAnUnhealthyObjectDoesNotEndAWait(t *testing.T) {
	for name, states := range map[string][]string{
		"in progress":                {widget("a", "Busy")},
		"terminating from the start": {widget("a"+deleting, "Up")},
		"Current only as it goes":    {widget("a", "Busy"), widget("a"+deleting, "Up"), widget("a"+deleting, "Up")},
	} {
		t.Run(name, func(t *testing.T) {
			for _, unseen := range []bool{false, true} {
				synctest.Test(t, func(t *testing.T) {
					c := kubetest.New(t, widget("done", "Up"), states[0])
					w := waitFor(t, c, "widgets")
					if unseen {
						c.Fail(errDown, "")
						c.CloseWatches()
						w.after(time.Minute)
					}
					c.Apply(states[1:]...)
					c.Delete(states[0])
					c.Intercept(nil)
					assert.Equal(t, "done Current, a NotFound", outline(w.after(2*time.Minute).Items))
					c.Apply(widget("a", "Up"))
					w.ends(health.Current)
				})
			}
		})
	}
}

func TestWaitForAJobWithATTL(t *testing.T) {
	job := func(status string) string {
		return "{apiVersion: batch/v1, kind: Job, metadata: {name: once}, spec: {ttlSecondsAfterFinished: 0}, status: {" + status + "}}"
	}
	for status, want := range map[string]health.Status{
		`succeeded: 1, conditions: [{type: Complete, status: "True"}]`: health.Current,
		"": health.InProgress,
	} {
		synctest.Test(t, func(t *testing.T) {
			c := kubetest.New(t)
			w := startWait(t, c, files(t, job("")), judge(t), live.WaitOptions{})
			assert.Equal(t, "once NotFound", outline(w.after(time.Second).Items))
			c.Fail(errDown, "list") // so that the Job is gone before its end is confirmed
			c.Apply(job(status))
			c.Delete(job(""))
			w.after(moment)
			c.Intercept(nil)
			w.ends(want)
		})
	}
}

func TestWaitForDeletion(t *testing.T) {
	forDeletion := func(t *testing.T, c *kubetest.Cluster, args string) *waiter {
		return startWait(t, c, selection(t, args), judge(t), live.WaitOptions{ForDeletion: true})
	}
	t.Run("an outage is not deletion", func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			c := kubetest.New(t, widget("a", "Broken"))
			w := forDeletion(t, c, "widgets a absent")
			assert.Equal(t, "a InProgress, absent Current", outline(w.after(0).Items))
			c.Fail(errDown, "")
			c.CloseWatches()
			assert.Equal(t, "a Unknown, absent Unknown", outline(w.after(time.Minute).Items))
			c.Intercept(nil)
			c.Apply(widget("a, finalizers: [hold]"+deleting, "Up"))
			assert.Contains(t, w.after(2*time.Second).Message, "Terminating: the object is being deleted; finalizers: hold")
			c.Delete(widget("a", "Up"))
			w.ends(health.Current)
		})
	})
	for args, want := range map[string]health.Status{"widget/a": health.Current, "widgets": health.InProgress} {
		t.Run("replaced: "+args, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := kubetest.New(t, widget("a", "Up"))
				w := forDeletion(t, c, args)
				c.Apply(widget("a, uid: other", "Up"))
				w.ends(want)
			})
		})
	}
	t.Run("with its type", func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			c := kubetest.New(t, widget("a", "Up"))
			w := forDeletion(t, c, "widgets")
			c.Serve(kubetest.Widget, false)
			c.CloseWatches()
			w.ends(health.Current)

			mistyped := forDeletion(t, c, "widgets")
			<-mistyped.done
			assert.ErrorIs(t, mistyped.err, kube.ErrNoType)
		})
	})
}
