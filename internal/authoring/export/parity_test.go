package export_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/kustomize"
	fluxcel "github.com/fluxcd/pkg/runtime/cel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/authoring/export"
	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// stockFlux is Flux's real reader, given the YAML that a user would paste.
type stockFlux struct {
	export.Result
	failAtOnce bool
	// judge gives "" for a kind that Flux has no rule for.
	judge func(*unstructured.Unstructured) health.Status
}

func paste(t *testing.T, opts export.Options) stockFlux {
	t.Helper()
	result, err := export.Export(t.Context(), opts)
	require.NoError(t, err)
	var printed bytes.Buffer
	require.NoError(t, result.WriteYAML(&printed))
	var spec struct {
		Checks []kustomize.CustomHealthCheck `json:"healthCheckExprs"`
	}
	require.NoError(t, yaml.UnmarshalStrict(printed.Bytes(), &spec))
	factory, err := fluxcel.NewStatusReader(spec.Checks)
	require.NoError(t, err)
	reader := factory(nil)
	return stockFlux{result, opts.FailAtOnce, func(obj *unstructured.Unstructured) health.Status {
		if !reader.Supports(obj.GroupVersionKind().GroupKind()) {
			return ""
		}
		status, err := reader.ReadStatusForObject(t.Context(), nil, obj)
		require.NoError(t, err)
		return health.Status(status.Status)
	}}
}

func (f stockFlux) lists(obj *unstructured.Unstructured, key string) bool {
	kind := obj.GroupVersionKind().GroupKind()
	return slices.ContainsFunc(f.Losses, func(l export.Loss) bool {
		return l.Key == key && (l.Kind == kind || l.Kind == schema.GroupKind{Group: kind.Group})
	})
}

// allowed is what Flux may say where celhealth said ours. Each departure needs
// both its cause in this look and its loss on the list.
func (f stockFlux) allowed(obj *unstructured.Unstructured, ours health.Result, how health.Explanation) []health.Status {
	allowed := []health.Status{ours.Status}
	instead := func(key string, cause bool, statuses ...health.Status) {
		if cause && f.lists(obj, key) {
			allowed = statuses
		}
	}
	also := func(key string, cause bool, status health.Status) { instead(key, cause, append(allowed, status)...) }
	step := func(key string) health.Step {
		if i := slices.IndexFunc(how.Steps, func(s health.Step) bool { return s.Key == key }); i >= 0 {
			return how.Steps[i]
		}
		return health.Step{}
	}
	failing := step("failed").Value == "true" && step("suppress.when").Value != "true" && ours.Reason != health.ReasonSuspended
	observed, hasObserved, _ := unstructured.NestedInt64(obj.Object, "status", "observedGeneration")
	stale := hasObserved && obj.GetGeneration() != 0 && observed != obj.GetGeneration()
	status, _ := obj.Object["status"].(map[string]any)

	instead("lifecycle", ours.Status == health.Terminating, health.InProgress)
	instead("deadline", ours.Reason == health.ReasonDeadlineExceeded && ours.Err == nil, health.InProgress)
	instead("deadline", ours.Reason == health.ReasonDeadlineExceeded && ours.Err != nil, health.Unknown)
	instead("grace", failing && f.failAtOnce, health.Failed)
	instead("grace", failing && !f.failAtOnce && step("grace.unless").Value != "true", health.InProgress)
	also("suppress.settle", ours.Reason == health.ReasonSettling || ours.Reason == health.ReasonSuspended && ours.Settle > 0, health.Current)
	instead("grace.unless", step("grace.unless").Error != "", health.Unknown)
	also("suppress.when", step("failed").Value == "true" && step("suppress.when").Error != "", health.Unknown)
	also("lifecycle", len(status) == 0 || obj.Object["spec"] == nil, health.Unknown)
	instead("ignoreObservedGeneration", stale, health.InProgress)
	instead("suspended", stale, health.InProgress)
	if stale && step("suspended.when").Error != "" {
		allowed = []health.Status{health.InProgress} // Flux's check comes first; both wait
	}
	return allowed
}

// compare asserts that Flux agrees with celhealth but for the listed losses, and
// that it is never greener than one look.
func (f stockFlux) compare(t *testing.T, ev *health.Evaluator, history *health.History, obj *unstructured.Unstructured, where string) health.Status {
	t.Helper()
	ours, how, err := ev.Explain(t.Context(), history, obj)
	require.NoError(t, err)
	theirs := f.judge(obj)
	switch {
	case ours.Reason == health.ReasonExpired:
		assert.True(t, f.lists(obj, "expires"), "%s: Flux has no clock, and the loss is not listed", where)
		return theirs
	case theirs == "" && ours.Reason != health.ReasonNoRule:
		assert.True(t, slices.ContainsFunc(f.Losses, func(l export.Loss) bool {
			return l.Kind == obj.GroupVersionKind().GroupKind() && strings.HasPrefix(l.Effect, "left out")
		}), "%s: the kind has no entry, and is not listed", where)
	case ours.Reason == health.ReasonNoRule:
		assert.Empty(t, theirs, where)
	default:
		assert.Contains(t, f.allowed(obj, ours, how), theirs, "%s: ours is %s/%s: %s", where, ours.Status, ours.Reason, ours.Message)
	}
	if theirs == health.Current {
		once, err := ev.Evaluate(t.Context(), obj)
		require.NoError(t, err)
		assert.Equal(t, health.Current, once.Status, "%s: Flux is greener", where)
	}
	return theirs
}

// served gives a fixture the metadata that every object from an API server has.
func served(object map[string]any) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{Object: maps.Clone(object)}
	if obj.Object["metadata"] == nil {
		obj.SetName("fixture")
	}
	return obj
}

func TestEveryPackFixtureUnderRealFlux(t *testing.T) {
	for _, name := range packs.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file, err := ruletest.Load(filepath.Join("../../../pkg/packs", name, "rules_test.yaml"))
			require.NoError(t, err)
			var kinds []schema.GroupVersionKind
			for _, test := range file.Tests {
				if len(test.Steps) > 0 { // a recording has none
					kinds = append(kinds, served(test.Steps[0].Object).GroupVersionKind())
				}
			}
			var now time.Time
			ev, err := health.New(file.Rules, health.Options{Defaults: file.Packs, Now: func() time.Time { return now }})
			require.NoError(t, err)
			for _, failAtOnce := range []bool{false, true} {
				flux := paste(t, export.Options{Rules: file.Rules, Packs: file.Packs, For: kinds, FailAtOnce: failAtOnce})
				for _, test := range file.Tests {
					history := new(health.History)
					for _, step := range test.Steps {
						if now = test.Start.Add(step.At); step.Restart {
							history = new(health.History)
						}
						flux.compare(t, ev, history, served(step.Object), fmt.Sprintf("%s:%d, failAtOnce %t", file.Path, step.Line, failAtOnce))
					}
				}
			}
		})
	}
}

// Each expression reads its own field, which is true, false or missing.
func TestRandomRulesUnderRealFlux(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	coin := func() bool { return random.IntN(2) == 0 }
	maybe := func(source string) string {
		if random.IntN(3) == 0 {
			return ""
		}
		return source
	}
	minutes := &metav1.Duration{Duration: 5 * time.Minute}
	seen := map[health.Status]int{}
	for range 200 {
		r := health.Rule{
			APIVersion: "example.com/v1", Kind: "Widget", Lifecycle: new(coin()), IgnoreObservedGeneration: new(coin()),
			InProgress: maybe("status.inProgress // a comment"), Failed: maybe("status.failed ? true : false"), Current: "status.current || false",
		}
		if coin() {
			r.Suspended = &health.Suspended{When: "status.paused", Status: health.Status(maybe("Current"))}
		}
		if coin() {
			r.Suppress = &health.Suppress{When: "status.over"}
		}
		if coin() {
			r.Grace = &health.Grace{Period: minutes, Unless: maybe("status.terminal")}
		}
		if coin() {
			r.Deadline = &health.Deadline{After: minutes, Since: "'2020-01-01T00:00:00Z'"}
		}
		ev, err := health.New([]health.Rule{r}, health.Options{})
		require.NoError(t, err)
		flux := paste(t, export.Options{Rules: []health.Rule{r}, FailAtOnce: coin()})
		for range 60 {
			status := map[string]any{"observedGeneration": int64(min(2, 1+random.IntN(8)))}
			for _, field := range []string{"inProgress", "failed", "current", "paused", "over", "terminal"} {
				if random.IntN(6) > 0 {
					status[field] = coin()
				}
			}
			obj := served(map[string]any{"apiVersion": r.APIVersion, "kind": r.Kind, "spec": map[string]any{}, "status": status})
			obj.SetGeneration(2)
			if random.IntN(10) == 0 {
				obj.SetDeletionTimestamp(&metav1.Time{Time: time.Unix(1, 0)})
			}
			seen[flux.compare(t, ev, nil, obj, fmt.Sprintf("%+v on %v", flux.Checks, obj.Object))]++
		}
	}
	for _, status := range []health.Status{health.Current, health.InProgress, health.Failed, health.Unknown} {
		assert.Greater(t, seen[status], 200, status)
	}
}

func TestExportedMetal3FixesThePivot(t *testing.T) {
	host := func(name string) *unstructured.Unstructured {
		var objects []*unstructured.Unstructured
		require.NoError(t, manifest.Input{}.Read([]string{filepath.Join("../../../testdata/pivot", name)}, manifest.Collect(&objects)))
		return objects[0]
	}
	metal3, err := packs.Load("metal3.io")
	require.NoError(t, err)
	for failAtOnce, liveError := range map[bool]health.Status{false: health.InProgress, true: health.Failed} {
		flux := paste(t, export.Options{Packs: metal3, FailAtOnce: failAtOnce})
		assert.Equal(t, health.Current, flux.judge(host("host.yaml")))
		assert.Equal(t, liveError, flux.judge(host("host-live-error.yaml")))
	}
}
