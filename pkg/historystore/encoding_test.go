package historystore

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/health"
)

// The end-to-end tests cover the Store itself, whose safety rests on a real API
// server's conflicts.
func TestALargeHistoryLosesItsIdleEntriesFirst(t *testing.T) {
	rules, err := health.ParseRules("", []byte(
		"- {apiVersion: a.io/v1, current: 'true', failed: broken, grace: {period: 1h}, suppress: {when: '!broken', counter: '1'}}"))
	require.NoError(t, err)
	evaluator, err := health.New(rules, health.Options{})
	require.NoError(t, err)

	const timers = 10
	for entries, trimmed := range map[int]bool{100: false, 55_000: true} {
		var history, restored health.History
		for i := range entries {
			_, err := evaluator.Observe(t.Context(), &history, &unstructured.Unstructured{Object: map[string]any{
				"apiVersion": "a.io/v1", "kind": "Widget", "metadata": map[string]any{"name": fmt.Sprint(i)}, "broken": i < timers,
			}})
			require.NoError(t, err)
		}
		require.Equal(t, entries, history.Len())

		data, status := encode(&history)
		assert.Equal(t, Status{Trimmed: trimmed}, status)
		require.NoError(t, decode(&corev1.ConfigMap{BinaryData: map[string][]byte{dataKey: data}}, &restored))
		assert.Equal(t, timers, restored.Stats().Timers)
		assert.Equal(t, trimmed, restored.Len() < entries)
	}
}
