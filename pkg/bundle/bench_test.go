package bundle_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/pkg/bundle"
)

// BenchmarkAssess should give about the same ns/object at both sizes. One
// Deployment in ten has drifted, and one in ten has an autoscaler.
func BenchmarkAssess(b *testing.B) {
	const spec = `spec:
  replicas: %d
  template: {spec: {containers: [{name: app, image: app, env: [{name: A, value: a}], resources: {limits: {cpu: "%s"}}}]}}`
	desired := parse(b, doc("apps/v1", "Deployment", "web", "", fmt.Sprintf(spec, 2, "1000m")))[0]
	live := parse(b, doc("apps/v1", "Deployment", "a/web", "", fmt.Sprintf(spec, 2, "1")), doc("apps/v1", "Deployment", "a/web", "", fmt.Sprintf(spec, 3, "1")))
	for _, size := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			set := bundle.Set{Namespace: "a"}
			for i := range size {
				want, got := desired.DeepCopy(), live[0].DeepCopy()
				name := fmt.Sprint("web-", i)
				if i%10 < 2 {
					got = live[1].DeepCopy()
				}
				if i%10 == 0 {
					target := "spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: " + name + "}}"
					set.Autoscalers = append(set.Autoscalers, parse(b, doc("autoscaling/v2", "HorizontalPodAutoscaler", "a/"+name, "", target))...)
				}
				want.SetName(name)
				got.SetName(name)
				set.Desired, set.Live = append(set.Desired, want), append(set.Live, got)
			}
			ev := evaluator(b)
			b.ReportAllocs()
			for b.Loop() {
				_, err := bundle.Assess(b.Context(), ev, set, bundle.Options{})
				require.NoError(b, err)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/object")
		})
	}
}
