package fleet_test

import (
	"context"
	"fmt"
	"log"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// One object in Fleet's terms. For a fork of Fleet's agent, see package fleethost.
func ExampleSummarize() {
	ctx := context.Background()
	u := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost",
		"status": map[string]any{"operationalStatus": "error", "errorType": "power management error"},
	}}

	history := new(health.History)
	ev, err := health.New(nil, health.Options{Defaults: packs.Defaults()})
	if err != nil {
		log.Fatal(err)
	}

	sum, requeueAfter := fleet.Summarize(ctx, ev, u, bundle.Options{History: history})

	fmt.Println(sum.State, sum.IsReady(), requeueAfter)
	// Output: in-progress false 20m0s
}

func ExampleParseOptions() {
	opts, err := fleet.ParseOptions("fleet.yaml", []byte(`
ignore:
  conditions:
  - {type: Ready, reason: Idle}`))
	if err != nil {
		log.Fatal(err)
	}
	ev, err := health.New(nil, health.Options{})
	if err != nil {
		log.Fatal(err)
	}
	idle := map[string]any{"type": "Ready", "status": "False", "reason": "Idle"}
	u := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "example.com/v1", "kind": "Worker", "status": map[string]any{"conditions": []any{idle}},
	}}
	sum, _ := fleet.Summarize(context.Background(), ev, u, opts)
	fmt.Println(sum)
	// Output: active
}

func ExampleStatusOf() {
	ev, err := health.New(nil, health.Options{})
	if err != nil {
		log.Fatal(err)
	}
	settings := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"name": "settings"},
	}}
	set := bundle.Set{Desired: []*unstructured.Unstructured{settings}, Namespace: "shop"}
	verdict, err := bundle.Assess(context.Background(), ev, set, bundle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var summary fleet.BundleSummary
	summary.Add("edge", fleet.StatusOf(verdict))
	fmt.Println(summary.Message("Cluster"))
	// Output: Modified(1) [Cluster edge]; configmap.v1 shop/settings missing
}
