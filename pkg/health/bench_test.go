package health_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	fluxcel "github.com/fluxcd/pkg/runtime/cel"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/pkg/health"
)

type workload struct {
	name   string
	rule   plainRule
	fields string
}

// In each workload all three expressions run, and the verdict is Current.
var workloads = []workload{
	{
		"scalar",
		plainRule{
			InProgress: "status.provisioning.state in ['inspecting', 'provisioning']",
			Failed:     "status.errorCount > 0",
			Current:    "status.operationalStatus == 'OK'",
		},
		"metadata: {generation: 1}, status: {provisioning: {state: provisioned}, errorCount: 0, operationalStatus: OK}",
	},
	{
		"conditions",
		plainRule{
			InProgress: "status.conditions.filter(e, e.type == 'Issuing').exists(e, e.status == 'True')",
			Failed:     "status.conditions.filter(e, e.type == 'Ready').all(e, e.status == 'False')",
			Current:    "status.conditions.filter(e, e.type == 'Ready').all(e, e.status == 'True')",
		},
		`metadata: {generation: 1}, status: {observedGeneration: 1, conditions: [{type: A, status: 'True'}, {type: B, status: 'True'},
		 {type: C, status: 'True'}, {type: D, status: 'True'}, {type: Ready, status: 'True'}]}`,
	},
}

func BenchmarkVerdict(b *testing.B) {
	for _, w := range workloads {
		both, obj := build(w.rule), widget(b, w.fields)
		require.Equal(b, health.Current, both.fluxStatus(obj))
		require.Equal(b, health.Current, both.ourResult(b, obj).Status)
		b.Run("rule="+w.name+"/engine=flux", func(b *testing.B) {
			b.ReportAllocs()
			for ctx := b.Context(); b.Loop(); {
				_, _ = both.flux.Evaluate(ctx, obj)
			}
		})
		b.Run("rule="+w.name+"/engine=celhealth", func(b *testing.B) {
			b.ReportAllocs()
			for ctx := b.Context(); b.Loop(); {
				_, _ = both.ours.Evaluate(ctx, obj)
			}
		})
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

var compilations int

// unseen returns r with its text changed, so that no cache has it.
func unseen(r plainRule) plainRule {
	compilations++
	mark := fmt.Sprint(" // ", compilations)
	return plainRule{Current: r.Current + mark, Failed: r.Failed + mark, InProgress: r.InProgress + mark}
}

func BenchmarkFirstCompile(b *testing.B) {
	for _, w := range workloads {
		b.Run("rule="+w.name+"/engine=flux", func(b *testing.B) {
			measureCompile(b, func() (*fluxcel.StatusEvaluator, error) { return fluxcel.NewStatusEvaluator(new(unseen(w.rule))) })
		})
		b.Run("rule="+w.name+"/engine=celhealth", func(b *testing.B) {
			measureCompile(b, func() (*health.Evaluator, error) {
				r := unseen(w.rule)
				return health.New([]health.Rule{{APIVersion: "a.io/v1", Current: r.Current, Failed: r.Failed, InProgress: r.InProgress}}, health.Options{})
			})
		})
	}
}

func measureCompile[T any](b *testing.B, compile func() (T, error)) {
	for b.Loop() {
		_, err := compile()
		require.NoError(b, err)
	}
	// The median of several batches, since the cache may drop a generation during one.
	var retained []float64
	for range 5 {
		kept, before := make([]T, 100), liveHeap()
		for i := range kept {
			kept[i], _ = compile()
		}
		retained = append(retained, (liveHeap()-before)/float64(len(kept)))
		runtime.KeepAlive(kept)
	}
	slices.Sort(retained)
	b.ReportMetric(retained[len(retained)/2], "B-retained/rule")
}

// BenchmarkHistory looks at failing objects in random order, each with a running timer.
func BenchmarkHistory(b *testing.B) {
	for _, size := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint("entries=", size), func(b *testing.B) {
			w := newWatcher(b, widgetRule(b, graced))
			w.history.MaxEntries = size
			obj := widget(b, "status: {ok: false}")
			look := func(i int) {
				obj.Object["metadata"].(map[string]any)["uid"] = strconv.Itoa(i)
				if _, err := w.evaluator.Observe(b.Context(), w.history, obj); err != nil {
					b.Fatal(err)
				}
			}
			look(0)
			empty := liveHeap()
			for i := range size {
				look(i)
			}
			full := liveHeap()
			for r := rand.New(rand.NewPCG(1, 1)); b.Loop(); {
				look(r.IntN(size))
			}
			require.Equal(b, size, w.history.Len())
			w.now = w.now.Add(9 * day)
			look(0)
			b.ReportMetric((full-empty)/float64(size), "B/entry")
			b.ReportMetric((liveHeap()-empty)/float64(size), "B/expired-entry")
			runtime.KeepAlive(w)
		})
	}
}

// BenchmarkFullHistory looks at failing objects with 100,000 timers running: at
// ones that have a timer, at new ones that are refused, and at new ones that each
// find exactly one timer that has gone unseen for long enough to make room.
func BenchmarkFullHistory(b *testing.B) {
	const size, keptFor = 100_000, 2*time.Hour + 10*time.Minute
	for _, tt := range []struct {
		name string
		step time.Duration
		uid  func(i int) int
		want health.Reason
	}{
		{"known", time.Microsecond, func(i int) int { return i * 7919 % size }, health.ReasonGrace},
		{"refused", time.Microsecond, func(i int) int { return i }, health.ReasonNoWindow},
		{"evicting", keptFor / size, func(i int) int { return i }, health.ReasonGrace},
	} {
		b.Run("object="+tt.name, func(b *testing.B) {
			w, obj, looks := newWatcher(b, widgetRule(b, graced)), written(1, false), 0
			look := func(uid int) health.Reason {
				obj.Object["metadata"].(map[string]any)["uid"] = strconv.Itoa(uid)
				w.now, looks = w.now.Add(tt.step), looks+1
				result, _ := w.evaluator.Observe(b.Context(), w.history, obj)
				return result.Reason
			}
			for i := range size {
				look(i)
			}
			for b.Loop() {
				if got := look(tt.uid(looks)); got != tt.want {
					b.Fatal(got)
				}
			}
			require.Equal(b, size, w.history.Len())
		})
	}
}
