package health_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/pkg/health"
)

var t0 = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// widget returns a Widget with the given top-level fields, written in YAML.
func widget(t testing.TB, fields string) *unstructured.Unstructured {
	t.Helper()
	object := map[string]any{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": map[string]any{"name": "w"}}
	data, err := yaml.YAMLToJSON([]byte("{" + fields + "}"))
	require.NoError(t, err)
	require.NoError(t, utiljson.Unmarshal(data, &object))
	return &unstructured.Unstructured{Object: object}
}

func parse(t testing.TB, source string) []health.Rule {
	t.Helper()
	rules, err := health.ParseRules("rules.yaml", []byte(source))
	require.NoError(t, err)
	return rules
}

// widgetRule returns one rule for Widgets with the given keys, written in YAML.
func widgetRule(t testing.TB, keys string) []health.Rule {
	t.Helper()
	return parse(t, "[{apiVersion: example.com/v1, kind: Widget, "+keys+"}]")
}

// watcher observes objects on a clock that the test sets.
type watcher struct {
	t         testing.TB
	evaluator *health.Evaluator
	history   *health.History
	now       time.Time
}

func newWatcher(t testing.TB, rules []health.Rule) *watcher {
	t.Helper()
	w := &watcher{t: t, history: new(health.History), now: t0}
	w.compile(rules)
	return w
}

func (w *watcher) compile(rules []health.Rule) {
	w.t.Helper()
	var err error
	w.evaluator, err = health.New(rules, health.Options{Now: func() time.Time { return w.now }})
	require.NoError(w.t, err)
}

func (w *watcher) look(at time.Duration, obj *unstructured.Unstructured) health.Result {
	w.t.Helper()
	w.now = t0.Add(at)
	result, err := w.evaluator.Observe(w.t.Context(), w.history, obj)
	require.NoError(w.t, err)
	return result
}

func (w *watcher) saved() string {
	w.t.Helper()
	data, err := json.Marshal(w.history)
	require.NoError(w.t, err)
	return string(data)
}

func (w *watcher) restore(saved string) {
	w.t.Helper()
	w.history = &health.History{MaxEntries: w.history.MaxEntries}
	require.NoError(w.t, json.Unmarshal([]byte(saved), w.history))
}

// evaluate takes one look at t0, without a History.
func evaluate(t testing.TB, rules []health.Rule, obj *unstructured.Unstructured) health.Result {
	t.Helper()
	result, err := newWatcher(t, rules).evaluator.Evaluate(t.Context(), obj)
	require.NoError(t, err)
	return result
}

func outcome(r health.Result) string { return string(r.Status) + "/" + string(r.Reason) }
