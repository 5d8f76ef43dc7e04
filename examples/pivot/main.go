// Command pivot shows the bug that celhealth was written to fix. After a cluster
// pivot, a healthy BareMetalHost still carries an old errorCount, and a plain
// Flux rule takes it for a failure.
package main

import (
	"context"
	"fmt"
	"log"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

func main() {
	now := time.Date(2026, time.June, 9, 17, 0, 0, 0, time.UTC)
	var history health.History
	show := func(label string, rules []health.Rule, obj *unstructured.Unstructured) {
		evaluator, err := health.New(rules, health.Options{Defaults: packs.Defaults(), Now: func() time.Time { return now }})
		if err != nil {
			log.Fatal(err)
		}
		result, err := evaluator.Observe(context.Background(), &history, obj)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s\n  %s: %s\n", label, result.Status, result.Message)
	}

	pivoted := host(map[string]any{"operationalStatus": "OK", "errorCount": int64(3)})
	show("A healthy host with an old errorCount, by a plain Flux rule:", []health.Rule{{
		APIVersion: "metal3.io/v1alpha1",
		Kind:       "BareMetalHost",
		Current:    "status.provisioning.state in ['available', 'provisioned']",
		Failed:     "status.errorCount > 0",
	}}, pivoted)
	show("The same host, by the Metal3 pack:", nil, pivoted)

	broken := host(map[string]any{
		"operationalStatus": "error", "errorCount": int64(4),
		"errorType": "power management error", "errorMessage": "BMC did not answer",
	})
	show("Its BMC stops answering:", nil, broken)
	now = now.Add(20 * time.Minute)
	show("Twenty minutes later:", nil, broken)
}

// host returns a provisioned, running host with more fields in its status.
func host(status map[string]any) *unstructured.Unstructured {
	image := map[string]any{"url": "http://images.example/os.raw"}
	status["poweredOn"], status["provisioning"] = true, map[string]any{"state": "provisioned", "image": image}
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "metal3.io/v1alpha1",
		"kind":       "BareMetalHost",
		"metadata":   map[string]any{"name": "node-1", "namespace": "metal"},
		"spec":       map[string]any{"online": true, "image": image},
		"status":     status,
	}}
}
