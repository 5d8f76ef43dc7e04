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

// A short-lived program parses only the packs for the kinds that it meets.
func ExampleAllFor() {
	evaluator, err := health.New(nil, health.Options{DefaultsFor: packs.AllFor})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(evaluator.RulesFor(schema.GroupKind{Group: "batch", Kind: "Job"})[0].Source.File)
	// Output: pack batch
}

// Like Defaults, it leaves Kubernetes' own kinds to the host.
func ExampleDefaultsFor() {
	evaluator, err := health.New(nil, health.Options{DefaultsFor: packs.DefaultsFor})
	if err != nil {
		log.Fatal(err)
	}
	for _, kind := range []string{"Certificate.cert-manager.io", "Job.batch"} {
		fmt.Println(kind, evaluator.Supports(schema.ParseGroupKind(kind)))
	}
	// Output:
	// Certificate.cert-manager.io true
	// Job.batch false
}
