package flux_test

import (
	"context"
	"fmt"
	"log"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/runtime/conditions"
	"github.com/fluxcd/pkg/runtime/statusreaders"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// A check takes any error count for a failure, and an annotation corrects it.
func ExampleNewStatusReader() {
	checks := []kustomize.CustomHealthCheck{{
		APIVersion: "metal3.io/v1alpha1",
		Kind:       "BareMetalHost",
		HealthCheckExpressions: kustomize.HealthCheckExpressions{
			Current: "status.operationalStatus == 'OK'",
			Failed:  "status.errorCount > 0",
		},
	}}
	annotations := map[string]string{health.RulesAnnotation: `
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  suppress: {when: "status.operationalStatus == 'OK'", counter: status.errorCount}
`}
	var history health.History // one for the life of the process
	newReader, err := flux.NewStatusReader(checks, flux.Options{Annotations: annotations, History: &history})
	if err != nil {
		log.Fatal(err)
	}

	host := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "metal3.io/v1alpha1",
		"kind":       "BareMetalHost",
		"status":     map[string]any{"operationalStatus": "OK", "errorCount": int64(3)},
	}}
	// A poller calls newReader with its own mapper.
	rs, err := newReader(meta.NewDefaultRESTMapper(nil)).ReadStatusForObject(context.Background(), nil, host)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rs.Status)
	fmt.Println(rs.Message)
	// Output:
	// Current
	// current is true: status.operationalStatus == 'OK'; 3 old errors set aside
}

// A poller's options, with the packs on and every request guarded.
func ExampleCombine() {
	newReader, err := flux.NewStatusReader(nil, flux.Options{Defaults: packs.Defaults()})
	if err != nil {
		log.Fatal(err)
	}
	restMapper := meta.NewDefaultRESTMapper(nil) // the client's, in a controller
	options := polling.Options{
		CustomStatusReaders: flux.Combine(newReader(restMapper), []engine.StatusReader{
			statusreaders.NewCustomJobStatusReader(restMapper),
		}),
		ClusterReaderFactory: flux.GuardTimeouts(nil),
	}

	for _, kind := range []string{"BareMetalHost.metal3.io", "Job.batch"} {
		fmt.Println(kind, "has a rule:", options.CustomStatusReaders[0].Supports(schema.ParseGroupKind(kind)))
	}
	// Output:
	// BareMetalHost.metal3.io has a rule: true
	// Job.batch has a rule: false
}

func ExampleSetConditions() {
	obj := conditions.UnstructuredSetter(&unstructured.Unstructured{Object: map[string]any{}})
	flux.SetConditions(obj, health.Result{Status: health.Failed, Reason: health.ReasonGraceExpired, Message: "no power"})
	for _, c := range obj.GetConditions() {
		fmt.Printf("%s=%s %s: %s\n", c.Type, c.Status, c.Reason, c.Message)
	}
	// Output:
	// Stalled=True GraceExpired: no power
	// Ready=False GraceExpired: no power
}

// In shadow the host goes by Flux's verdict, and only OnResult sees the pack's.
func ExampleMode() {
	newReader, err := flux.NewStatusReader(nil, flux.Options{
		Mode:     flux.Shadow,
		Defaults: packs.Defaults(),
		OnResult: func(_ *unstructured.Unstructured, result health.Result) { fmt.Println("celhealth:", result.Status) },
	})
	if err != nil {
		log.Fatal(err)
	}
	// Its controller has not yet seen this host.
	host := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost"}}
	rs, err := newReader(meta.NewDefaultRESTMapper(nil)).ReadStatusForObject(context.Background(), nil, host)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Flux:", rs.Status)
	// Output:
	// celhealth: InProgress
	// Flux: Current
}
