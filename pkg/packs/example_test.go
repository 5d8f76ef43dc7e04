package packs_test

import (
	"fmt"
	"log"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// A host that also wants the rules for Jobs names their pack.
func ExampleLoad() {
	jobs, err := packs.Load("batch")
	if err != nil {
		log.Fatal(err)
	}
	evaluator, err := health.New(nil, health.Options{Defaults: append(packs.Defaults(), jobs...)})
	if err != nil {
		log.Fatal(err)
	}
	for _, kind := range []string{"Certificate.cert-manager.io", "Job.batch", "Ingress.networking.k8s.io"} {
		fmt.Println(kind, evaluator.Supports(schema.ParseGroupKind(kind)))
	}
	// Output:
	// Certificate.cert-manager.io true
	// Job.batch true
	// Ingress.networking.k8s.io false
}
