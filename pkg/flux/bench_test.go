package flux_test

import (
	"fmt"
	"testing"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/runtime/cel"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// BenchmarkRebuild builds a reader for 10 rules seen before.
func BenchmarkRebuild(b *testing.B) { benchmarkReconcile(b, 0) }

// BenchmarkReconcile builds that reader and judges 100 objects with it.
func BenchmarkReconcile(b *testing.B) { benchmarkReconcile(b, 100) }

func benchmarkReconcile(b *testing.B, objectCount int) {
	b.Helper()
	checks := make([]kustomize.CustomHealthCheck, 10)
	for i := range checks {
		condition := fmt.Sprintf("status.conditions.filter(c, c.type == 'Ready%d').all(c, c.status == ", i)
		checks[i] = check("example.com/v1", fmt.Sprint("Kind", i), condition+"'True')", condition+"'False')")
	}
	objects := make([]*unstructured.Unstructured, objectCount)
	for i := range objects {
		objects[i] = widget(b, fmt.Sprintf("{conditions: [{type: Synced, status: 'True'}, {type: Ready%d, status: 'True'}]}", i%10))
		objects[i].SetKind(fmt.Sprint("Kind", i%10))
		objects[i].SetName(fmt.Sprint(i))
	}

	type builder = func() (func(meta.RESTMapper) engine.StatusReader, error)
	ours := func(opts flux.Options) builder {
		opts.History = new(health.History)
		return func() (func(meta.RESTMapper) engine.StatusReader, error) { return flux.NewStatusReader(checks, opts) }
	}
	for _, variant := range []struct {
		name  string
		build builder
	}{
		{"flux", func() (func(meta.RESTMapper) engine.StatusReader, error) { return cel.NewStatusReader(checks) }},
		{"celhealth", ours(flux.Options{})},
		{"packs", ours(flux.Options{Defaults: packs.Defaults()})},
		{"packs+annotation", ours(flux.Options{
			Defaults:    packs.Defaults(),
			Annotations: annotated("- {apiVersion: example.com/v1, kind: Kind0, grace: {period: 5m}}"),
		})},
	} {
		b.Run(variant.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				newReader, err := variant.build()
				if err != nil {
					b.Fatal(err)
				}
				reader := newReader(nil)
				for _, obj := range objects {
					if rs, err := reader.ReadStatusForObject(b.Context(), nil, obj); err != nil || rs.Status != status.CurrentStatus {
						require.FailNow(b, "not Current", "%v %v", rs, err)
					}
				}
			}
		})
	}
}
