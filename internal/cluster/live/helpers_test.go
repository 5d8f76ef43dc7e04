package live_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/celhealth/celhealth/internal/cluster/kubetest"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

const (
	grace   = 5 * time.Minute
	timeout = time.Hour
	// moment is long enough for a wait to see an event.
	moment   = 200 * time.Millisecond
	deleting = `, deletionTimestamp: "2000-01-01T00:00:00Z"`
)

var errDown = apierrors.NewServiceUnavailable("down")

// widget is Current in the phase Up, and has a grace window in Flaky. name may
// be followed by more metadata.
func widget(name, phase string) string {
	return fmt.Sprintf("{apiVersion: example.com/v1, kind: Widget, metadata: {name: %s}, status: {phase: %s}}", name, phase)
}

func judge(t *testing.T) live.Judge {
	t.Helper()
	rules, err := health.ParseRules("rules", []byte(`
- apiVersion: example.com/v1
  kind: Widget
  failed: status.phase in ['Broken', 'Flaky']
  grace: {period: 5m, unless: status.phase == 'Broken'}
  current: status.phase == 'Up'
  message: status.phase
  causes: [{apiVersion: v1, kind: Pod, owned: true, effect: Fail}]
- apiVersion: v1
  kind: Pod
  failed: status.phase == 'Flaky'
  grace: {period: 1m}
  current: status.phase == 'Up'
  message: "'the Pod is ' + status.phase"`))
	require.NoError(t, err)
	ev, err := health.New(rules, health.Options{})
	require.NoError(t, err)
	return live.Judge{Evaluator: ev}
}

func selection(t *testing.T, args string) live.Subject {
	t.Helper()
	s, err := live.NewSelection(strings.Fields(args), live.Scope{Namespace: kubetest.Namespace})
	require.NoError(t, err)
	return s
}

func files(t *testing.T, documents ...string) live.Subject {
	t.Helper()
	m, err := live.NewManifest(kubetest.Parse(t, documents...), live.Scope{Namespace: kubetest.Namespace})
	require.NoError(t, err)
	return m
}

func outline(items []bundle.Item) string {
	var rows []string
	for _, item := range items {
		rows = append(rows, fmt.Sprint(item.Name, " ", item.Status))
	}
	return strings.Join(rows, ", ")
}

// waiter is a wait that runs beside the test, until it ends or its timeout passes.
type waiter struct {
	t    *testing.T
	done chan struct{}

	mu      sync.Mutex
	verdict bundle.Verdict
	looks   int
	err     error
	took    time.Duration
}

func startWait(t *testing.T, c *kubetest.Cluster, subject live.Subject, judge live.Judge, opts live.WaitOptions) *waiter {
	w, start := &waiter{t: t, done: make(chan struct{})}, time.Now()
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(timeout, cancel)
	opts.Progress = func(v bundle.Verdict) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.verdict = v
		w.looks++
	}
	go func() {
		defer close(w.done)
		_, w.err = live.Wait(ctx, c.Client, subject, judge, opts)
		w.took = time.Since(start)
	}()
	t.Cleanup(func() { <-w.done })
	synctest.Wait()
	return w
}

// after gives the latest verdict of a wait that must still be running.
func (w *waiter) after(d time.Duration) bundle.Verdict {
	w.t.Helper()
	time.Sleep(d)
	synctest.Wait()
	w.mu.Lock()
	defer w.mu.Unlock()
	select {
	case <-w.done:
		require.FailNow(w.t, "the wait has ended", w.verdict.Message)
	default:
	}
	return w.verdict
}

func (w *waiter) ends(status health.Status) bundle.Verdict {
	w.t.Helper()
	<-w.done
	require.NoError(w.t, w.err)
	require.Equal(w.t, status, w.verdict.Status, w.verdict.Message)
	return w.verdict
}
