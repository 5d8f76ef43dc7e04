package packs_test

import (
	"fmt"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	kstatus "github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/pkg/apis/kustomize"
	fluxcel "github.com/fluxcd/pkg/runtime/cel"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/authoring/export"
	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// benchKind is a kind that Flux can judge too, with the objects of its tests.
type benchKind struct {
	pack     string
	exported kustomize.HealthCheckExpressions
	objects  []*unstructured.Unstructured
}

// benchKinds leaves out the kinds whose rules have a match, which Flux lacks.
func benchKinds(b *testing.B) []*benchKind {
	b.Helper()
	var kinds []*benchKind
	for _, name := range packs.Names() {
		file, err := ruletest.Load(filepath.Join(name, "rules_test.yaml"))
		require.NoError(b, err)
		evaluator, err := health.New(nil, health.Options{Defaults: file.Rules})
		require.NoError(b, err)
		byKind := map[schema.GroupKind]*benchKind{}
		for _, test := range file.Tests {
			for _, step := range test.Steps {
				obj := (&unstructured.Unstructured{Object: step.Object}).DeepCopy()
				obj.SetUID(types.UID(fmt.Sprint(name, step.Line)))
				obj.SetResourceVersion("1")
				gk := obj.GroupVersionKind().GroupKind()
				rules := evaluator.RulesFor(gk)
				if len(rules) == 0 || rules[0].Match != "" {
					continue
				}
				if byKind[gk] == nil {
					check, err := export.Flatten(&rules[0])
					require.NoError(b, err)
					byKind[gk] = &benchKind{pack: name, exported: kustomize.HealthCheckExpressions{
						InProgress: check.InProgress, Failed: check.Failed, Current: check.Current,
					}}
					kinds = append(kinds, byKind[gk])
				}
				byKind[gk].objects = append(byKind[gk].objects, obj)
			}
		}
	}
	return kinds
}

// BenchmarkPackVerdict judges every object of the packs' tests once. celhealth
// also keeps a History and writes a message; Flux does neither.
func BenchmarkPackVerdict(b *testing.B) {
	kinds := benchKinds(b)
	run := func(engine string, judgeFor func(*benchKind) func(*unstructured.Unstructured)) {
		b.Run(engine, func(b *testing.B) {
			judges, objects := make([]func(*unstructured.Unstructured), len(kinds)), 0
			for i, kind := range kinds {
				judges[i], objects = judgeFor(kind), objects+len(kind.objects)
			}
			pass := func() {
				for i, kind := range kinds {
					for _, obj := range kind.objects {
						judges[i](obj)
					}
				}
			}
			allocations := testing.AllocsPerRun(1, pass)
			b.ReportMetric(microsecondsPerPass(b, pass)/float64(objects), "cpu-µs/verdict")
			b.ReportMetric(allocations/float64(objects), "allocs/verdict")
			b.ReportMetric(float64(objects), "objects")
		})
	}
	ctx := b.Context()
	run("flux", func(kind *benchKind) func(*unstructured.Unstructured) {
		evaluator, err := fluxcel.NewStatusEvaluator(&kind.exported)
		require.NoError(b, err)
		return func(obj *unstructured.Unstructured) { _, _ = evaluator.Evaluate(ctx, obj) }
	})
	run("kstatus", func(*benchKind) func(*unstructured.Unstructured) {
		return func(obj *unstructured.Unstructured) { _, _ = kstatus.Compute(obj) }
	})
	evaluator, err := health.New(nil, health.Options{Defaults: packs.All()})
	require.NoError(b, err)
	history := new(health.History)
	run("celhealth", func(*benchKind) func(*unstructured.Unstructured) {
		return func(obj *unstructured.Unstructured) { _, _ = evaluator.Observe(ctx, history, obj) }
	})
}

// BenchmarkPackFirstUse takes each kind in turn. celhealth parses each pack once,
// compiles the kind's rule with an empty cache and judges an object; Flux only compiles.
func BenchmarkPackFirstUse(b *testing.B) {
	kinds := benchKinds(b)
	b.Run("flux", func(b *testing.B) {
		measureFirstUse(b, kinds, func(kind *benchKind) *fluxcel.StatusEvaluator {
			evaluator, err := fluxcel.NewStatusEvaluator(&kind.exported)
			require.NoError(b, err)
			return evaluator
		})
	})
	b.Run("celhealth", func(b *testing.B) {
		var (
			pack  string
			rules []health.Rule
		)
		measureFirstUse(b, kinds, func(kind *benchKind) *health.Evaluator {
			expr.ClearCache()
			if kind.pack != pack {
				pack = kind.pack
				source, err := packs.YAML(pack)
				require.NoError(b, err)
				rules, err = health.ParseRules(pack, []byte(source))
				require.NoError(b, err)
			}
			evaluator, err := health.New(nil, health.Options{Defaults: rules})
			require.NoError(b, err)
			_, err = evaluator.Evaluate(b.Context(), kind.objects[0])
			require.NoError(b, err)
			return evaluator
		})
	})
}

func measureFirstUse[T any](b *testing.B, kinds []*benchKind, use func(*benchKind) T) {
	pass := func() {
		for _, kind := range kinds {
			use(kind)
		}
	}
	b.ReportMetric(microsecondsPerPass(b, pass)/float64(len(kinds)), "cpu-µs/kind")
	kept, before := make([]T, len(kinds)), liveHeap()
	for i, kind := range kinds {
		kept[i] = use(kind)
	}
	b.ReportMetric((liveHeap()-before)/float64(len(kinds)), "B-retained/kind")
	b.ReportMetric(float64(len(kinds)), "kinds")
	runtime.KeepAlive(kept)
}

// microsecondsPerPass is the process's CPU time, garbage collection included,
// which a busy machine disturbs less than the clock.
func microsecondsPerPass(b *testing.B, pass func()) float64 {
	used := func() int64 {
		var usage syscall.Rusage
		require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	runtime.GC()
	before := used()
	for b.Loop() {
		pass()
	}
	return float64(used()-before) / 1e3 / float64(b.N)
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
