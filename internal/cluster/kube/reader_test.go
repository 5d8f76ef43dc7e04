package kube_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/kubetest"
)

type requests = map[kubetest.Request]int

var (
	widgets      = kube.Query{Type: kubetest.Widget, Namespace: kubetest.Namespace}
	errDown      = apierrors.NewServiceUnavailable("down")
	errForbidden = apierrors.NewForbidden(schema.GroupResource{Resource: "widgets"}, "", errors.New("no role"))
	// errProxy404 is what client-go makes of a 404 without a Status.
	errProxy404 = apierrors.NewGenericServerResponse(http.StatusNotFound, "get", schema.GroupResource{Resource: "widgets"}, "a", "", 0, true)
)

func widget(name string) string {
	return "{apiVersion: example.com/v1, kind: Widget, metadata: {name: " + name + "}}"
}

func hang(ctx context.Context, _ kubetest.Request) error {
	<-ctx.Done()
	return ctx.Err()
}

// lookAfter lets time pass, and takes a look with one query.
func lookAfter(d time.Duration, r *kube.Reader, q kube.Query) kube.Listing {
	time.Sleep(d)
	synctest.Wait()
	defer synctest.Wait()
	defer r.EndLook()
	return r.Read(q)[0]
}

func names(l kube.Listing) (names []string) {
	for name := range maps.Keys(l.Objects) {
		names = append(names, name.Name)
	}
	slices.Sort(names)
	return names
}

func events(l kube.Listing) (events []string) {
	for _, e := range l.Events {
		events = append(events, fmt.Sprint(e.Type, " ", e.Object.GetName()))
	}
	return events
}

func TestFollowReportsEachChangeOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("b"), widget("a"))
		r := c.Follow(t.Context())
		assert.Equal(t, []string{"ADDED a", "ADDED b"}, events(lookAfter(0, r, widgets)))

		c.Apply(widget("a"), widget("brief"))
		c.Delete(widget("brief"), widget("b"))
		<-r.Changed()
		listing := lookAfter(0, r, widgets)
		assert.Equal(t, []string{"MODIFIED a", "ADDED brief", "DELETED brief", "DELETED b"}, events(listing))
		assert.Equal(t, []string{"a"}, names(listing))

		r.Refresh()
		assert.Empty(t, events(lookAfter(0, r, widgets)))
		assert.Empty(t, events(lookAfter(150*time.Second, r, widgets)))
		assert.Equal(t, requests{"list widgets": 4, "watch widgets": 4}, c.Requests(), "at first, to refresh, and each minute")
	})
}

func TestANewListShowsWhatADeafWatchMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t, widget("changed"), widget("gone"), widget("replaced"), widget("same"))
		c.Fail(kubetest.ErrDeaf, "watch")
		r := c.Follow(t.Context())
		lookAfter(0, r, widgets)
		c.Apply(widget("changed"), widget("new"), widget("replaced, uid: other"))
		c.Delete(widget("gone"))
		assert.Empty(t, events(lookAfter(59*time.Second, r, widgets)))
		assert.Equal(t, []string{"DELETED gone", "DELETED replaced", "MODIFIED changed", "ADDED new", "ADDED replaced"}, events(lookAfter(time.Second, r, widgets)))
	})
}

func TestAnOutageGivesErrorsAndNotOldObjects(t *testing.T) {
	for want, begin := range map[string]func(*kubetest.Cluster){
		"down":             func(c *kubetest.Cluster) { c.Fail(errDown, "") },
		"has not answered": func(c *kubetest.Cluster) { c.Intercept(hang) },
		"answered 404":     func(c *kubetest.Cluster) { c.Fail(errProxy404, "") },
	} {
		t.Run(want, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := kubetest.New(t, widget("a"), widget("b"))
				r := c.Follow(t.Context())
				lookAfter(0, r, widgets)
				begin(c)
				c.CloseWatches()
				c.Delete(widget("b"))
				for _, d := range []time.Duration{2 * time.Second, 10 * time.Minute} {
					listing := lookAfter(d, r, widgets)
					require.ErrorContains(t, listing.Err, want)
					assert.NotErrorIs(t, listing.Err, kube.ErrNoType)
					assert.Empty(t, listing.Objects)
					assert.Empty(t, listing.Events)
				}

				c.Intercept(nil)
				listing := lookAfter(kubetest.Timeout+2*time.Second, r, widgets)
				assert.Equal(t, []string{"a"}, names(listing))
				assert.Equal(t, []string{"DELETED b"}, events(listing))
			})
		})
	}
}

func TestWithoutWatchItPolls(t *testing.T) {
	named := widgets
	named.Names = []string{"a", "b"}
	for _, forbidden := range [][]string{{"watch"}, {"watch", "list"}} {
		synctest.Test(t, func(t *testing.T) {
			c := kubetest.New(t, widget("a"), widget("unnamed"))
			c.Fail(errForbidden, forbidden...)
			r := c.Follow(t.Context())
			assert.Equal(t, []string{"a"}, names(lookAfter(0, r, named)))
			c.Apply(widget("b"))
			assert.Equal(t, []string{"ADDED b"}, events(lookAfter(1500*time.Millisecond, r, named)))
			c.Requests()
			lookAfter(time.Minute, r, named)
			assert.InDelta(t, 55, c.Requests()["list widgets"], 6)
		})
	}
}

func TestOnlyTheAPIServersOwn404IsAbsence(t *testing.T) {
	named := widgets
	named.Names = []string{"a"}
	for _, tc := range []struct {
		answer error
		absent bool
	}{
		{apierrors.NewNotFound(schema.GroupResource{Resource: "widgets"}, "a"), true},
		{apierrors.NewNotFound(schema.GroupResource{}, ""), false},
		{errProxy404, false},
	} {
		c := kubetest.New(t)
		c.Intercept(func(_ context.Context, r kubetest.Request) error {
			return map[kubetest.Request]error{"list widgets": errForbidden, "get widgets": tc.answer}[r]
		})
		assert.Equal(t, tc.absent, c.Snapshot(t.Context()).Read(named)[0].Err == nil, tc.answer)
	}
}

func TestAQueryThatALookSkipsLosesItsWatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t)
		r := c.Follow(t.Context())
		pod, err := r.TypeOf(schema.GroupVersionKind{Version: "v1", Kind: "Pod"})
		require.NoError(t, err)
		r.Read(kube.Query{Type: pod})
		lookAfter(0, r, widgets)
		assert.Equal(t, []string{"pods", "widgets"}, c.Watched())
		lookAfter(0, r, widgets)
		assert.Equal(t, []string{"widgets"}, c.Watched())
	})
}

func inNamespaces(n int) []kube.Query {
	queries := make([]kube.Query, n)
	for i := range queries {
		queries[i] = kube.Query{Type: kubetest.Widget, Namespace: fmt.Sprint("ns-", i)}
	}
	return queries
}

func TestFirstReadsGoAtTheServersPace(t *testing.T) {
	const lists, inFlight = 2100, 32
	for _, latency := range []time.Duration{10 * time.Millisecond, 900 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			c := kubetest.New(t)
			c.Intercept(func(ctx context.Context, _ kubetest.Request) error {
				time.Sleep(latency)
				return ctx.Err()
			})
			start := time.Now()
			for _, listing := range c.Snapshot(t.Context()).Read(inNamespaces(lists)...) {
				require.NoError(t, listing.Err, "time in the queue does not count towards the timeout")
			}
			assert.Equal(t, (lists/inFlight+1)*latency, time.Since(start))
		})
	}
}

func TestPollingIsHeldToARate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t)
		c.Fail(errForbidden, "watch")
		c.Follow(t.Context()).Read(inNamespaces(200)...)
		time.Sleep(10 * time.Second)
		c.Requests()
		time.Sleep(10 * time.Second)
		assert.InDelta(t, 10*50, c.Requests()["list widgets"], 5)
	})
}

func TestOurOwnQueueIsNotBlamedOnTheServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t)
		c.Intercept(hang)
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(1500*time.Millisecond, cancel)
		sent := 0
		for _, listing := range c.Follow(ctx).Read(inNamespaces(100)...) {
			if errors.Is(listing.Err, kube.ErrUnreachable) {
				sent++
			} else {
				assert.ErrorContains(t, listing.Err, "queued")
			}
		}
		assert.Equal(t, 2*32, sent, "a request that hangs gives up its turn after a second")
	})
}
