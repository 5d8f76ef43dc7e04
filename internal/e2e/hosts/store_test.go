package hosts_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/historystore"
)

const storeName, storeKey = "history", "history.json.gz"

// leader is a Store that believes itself elected.
type leader struct {
	*task
	store   *historystore.Store
	history *health.History
}

func (s *site) startLeader(t *testing.T, access *harness.Access) *leader {
	t.Helper()
	l := &leader{history: new(health.History)}
	l.store = historystore.New(corev1client.NewForConfigOrDie(access.Config).ConfigMaps(s.namespace), storeName, l.history)
	l.task = startTask(t, func(ctx context.Context, k *task) error { return l.store.Start(logr.NewContext(ctx, logTo(k))) })
	return l
}

func (l *leader) loaded(t *testing.T) *leader {
	t.Helper()
	require.NoError(t, l.store.Wait(t.Context()))
	return l
}

// see looks at the Widgets numbered from up to to. Those that are broken get a timer.
func (l *leader) see(t *testing.T, from, to int, broken bool) {
	t.Helper()
	rules, err := health.ParseRules("", []byte("- {apiVersion: a.io/v1, current: '!broken', failed: broken, grace: {period: 1h}}"))
	require.NoError(t, err)
	evaluator, err := health.New(rules, health.Options{})
	require.NoError(t, err)
	for i := from; i < to; i++ {
		_, err := evaluator.Observe(t.Context(), l.history, &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "a.io/v1", "kind": "Widget", "metadata": map[string]any{"name": fmt.Sprint(i)}, "broken": broken,
		}})
		require.NoError(t, err)
	}
}

func (l *leader) awaitError(t *testing.T, text string) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) { assert.ErrorContains(c, l.store.Status().Err, text) }, patience, 50*time.Millisecond)
	l.awaitLog(t, text)
}

func (s *site) configMap(ctx context.Context, name string) (*corev1.ConfigMap, error) {
	cm := new(corev1.ConfigMap)
	return cm, s.Client.Get(ctx, client.ObjectKey{Namespace: s.namespace, Name: name}, cm)
}

func (s *site) awaitStoredTimers(t *testing.T, name string, timers int) (cm *corev1.ConfigMap) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		var err error
		cm, err = s.configMap(t.Context(), name)
		require.NoError(c, err)
		r, err := gzip.NewReader(bytes.NewReader(cm.BinaryData[storeKey]))
		require.NoError(c, err)
		var history health.History
		require.NoError(c, json.NewDecoder(r).Decode(&history))
		assert.Equal(c, timers, history.Stats().Timers)
	}, patience, 200*time.Millisecond)
	return cm
}

func gzipped(t *testing.T, text string) map[string][]byte {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write([]byte(text))
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return map[string][]byte{storeKey: packed.Bytes()}
}

func TestStoreMakesARequestOnlyWhenATimerChanges(t *testing.T) {
	t.Parallel()
	s := bareSite(t, harness.Shared(t))
	var requests atomic.Int32
	l := s.startLeader(t, s.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		requests.Add(1)
		upstream.ServeHTTP(w, r)
	})).loaded(t)
	l.see(t, 0, 1, true)
	s.awaitStoredTimers(t, storeName, 1)

	before := requests.Load()
	for range 30 {
		l.see(t, 0, 1, true)
		l.see(t, 1, 100, false)
		time.Sleep(100 * time.Millisecond)
	}
	assert.Equal(t, before, requests.Load())

	l.see(t, 1, 2, true)
	require.NoError(t, l.stop())
	assert.Equal(t, 2, s.startLeader(t, s.Access).loaded(t).history.Stats().Timers, "a leader saves as it stops")
}

func TestAnOldLeaderCannotOverwriteANewOne(t *testing.T) {
	t.Parallel()
	t.Run("that has been saving", func(t *testing.T) {
		t.Parallel()
		s := bareSite(t, harness.Shared(t))
		old := s.startLeader(t, s.Access).loaded(t)
		old.see(t, 0, 1, true)
		s.awaitStoredTimers(t, storeName, 1)

		next := s.startLeader(t, s.Access).loaded(t)
		old.see(t, 1, 5, true)
		old.awaitError(t, "a later leader has taken the ConfigMap over")
		require.NoError(t, old.stop())
		s.awaitStoredTimers(t, storeName, 1)
		next.see(t, 1, 2, true)
		s.awaitStoredTimers(t, storeName, 2)
	})

	t.Run("that was cut off from the start", func(t *testing.T) {
		t.Parallel()
		s := bareSite(t, harness.Shared(t))
		var reachable atomic.Bool
		old := s.startLeader(t, s.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
			if reachable.Load() {
				upstream.ServeHTTP(w, r)
			} else {
				http.Error(w, "no route", http.StatusBadGateway)
			}
		}))
		old.awaitError(t, "no route")
		next := s.startLeader(t, s.Access).loaded(t)
		reachable.Store(true)
		old.awaitError(t, "a later leader")
		next.see(t, 0, 1, true)
		s.awaitStoredTimers(t, storeName, 1)
	})
}

func TestAStoreThatCannotBeReadIsLeftAsItIs(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		content corev1.ConfigMap
		want    string
	}{
		"not gzip":       {corev1.ConfigMap{BinaryData: map[string][]byte{storeKey: []byte("something else")}}, "corrupt"},
		"not JSON":       {corev1.ConfigMap{BinaryData: gzipped(t, `{"version": 1, "entr`)}, "corrupt"},
		"newer":          {corev1.ConfigMap{BinaryData: gzipped(t, `{"version": 99}`)}, "from a newer celhealth"},
		"someone else's": {corev1.ConfigMap{Data: map[string]string{"values.yaml": "{}"}}, "is not a history"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, cm := bareSite(t, harness.Shared(t)), &tc.content
			cm.ObjectMeta = metav1.ObjectMeta{Namespace: s.namespace, Name: storeName}
			require.NoError(t, s.Client.Create(t.Context(), cm))
			l := s.startLeader(t, s.Access).loaded(t)
			l.awaitError(t, tc.want)
			l.see(t, 0, 3, true)
			time.Sleep(3 * time.Second)
			now, err := s.configMap(t.Context(), storeName)
			require.NoError(t, err)
			assert.Equal(t, cm.ResourceVersion, now.ResourceVersion)

			require.NoError(t, s.Client.Delete(t.Context(), cm))
			s.awaitStoredTimers(t, storeName, 3)
			l.awaitLog(t, "saved whole again")
		})
	}
}

func TestAStoreCopesWithOthersEdits(t *testing.T) {
	t.Parallel()
	s := bareSite(t, harness.Shared(t))
	l := s.startLeader(t, s.Access).loaded(t)
	cm := s.awaitStoredTimers(t, storeName, 0)
	cm.Labels = map[string]string{"backup": "no"}
	require.NoError(t, s.Client.Update(t.Context(), cm))
	l.see(t, 0, 1, true)
	cm = s.awaitStoredTimers(t, storeName, 1)
	assert.Equal(t, "no", cm.Labels["backup"])

	require.NoError(t, s.Client.Delete(t.Context(), cm))
	l.see(t, 1, 2, true)
	s.awaitStoredTimers(t, storeName, 2)
	assert.Empty(t, l.String())
}

func TestAStoreWithoutPermissionHoldsNothingUp(t *testing.T) {
	t.Parallel()
	s := bareSite(t, harness.Shared(t))
	s.startLeader(t, s.User(t, s.namespace)).loaded(t).awaitError(t, "forbidden")
}

func TestAHistoryTooLargeForAConfigMapKeepsTheTimersThatFit(t *testing.T) {
	t.Parallel()
	const timers = 45_000
	s := bareSite(t, harness.Shared(t))
	l := s.startLeader(t, s.Access).loaded(t)
	l.see(t, 0, timers, true)
	require.NoError(t, l.stop())
	status := l.store.Status()
	require.NoError(t, status.Err)
	t.Log(timers-status.Dropped, "timers fit")
	assert.Positive(t, status.Dropped)
	assert.Greater(t, timers-status.Dropped, 20_000)
	assert.Contains(t, l.String(), "saving only running timers")
	assert.Contains(t, s.awaitStoredTimers(t, storeName, timers-status.Dropped).Annotations, "celhealth/trimmed")
}
