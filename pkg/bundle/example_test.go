package bundle_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// read stands in for a controller's client.
func read(path string) (objects []*unstructured.Unstructured) {
	data, err := os.ReadFile("../../testdata/" + path)
	if err != nil {
		log.Fatal(err)
	}
	for document := range strings.SplitSeq(string(data), "\n---\n") {
		obj := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(document), obj); err != nil {
			log.Fatal(err)
		}
		objects = append(objects, obj)
	}
	return objects
}

// Each object is healthy alone, but the Deployment is not what was asked for.
func ExampleAssess() {
	ev, err := health.New(nil, health.Options{Defaults: packs.All()})
	if err != nil {
		log.Fatal(err)
	}
	set := bundle.Set{Desired: read("unapplied-values/desired.yaml"), Live: read("unapplied-values/live.yaml")}
	verdict, err := bundle.Assess(context.Background(), ev, set, bundle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Status, verdict.Items[0].Drift.Paths)
	fmt.Println(verdict.Items[0])
	// Output:
	// InProgress [spec.replicas]
	// Deployment/edge/gateway is InProgress (Modified): modified: spec.replicas is 1, want 2
}

// A hook has replaced a ConfigMap of the manifest, and another hook is gone.
func ExampleAssess_hooks() {
	ev, err := health.New(nil, health.Options{Defaults: packs.All()})
	if err != nil {
		log.Fatal(err)
	}
	set := bundle.Set{Desired: read("hook-drift/desired.yaml"), Live: read("hook-drift/live.yaml"), Namespace: "storage"}
	verdict, err := bundle.Assess(context.Background(), ev, set, bundle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Status, verdict.Message)
	// Output: Current 3 of 3 objects current
}

// The object shows no error, so the controller reports its own. The stall fails
// at the rule's deadline, which RequeueAfter leads to.
func ExampleProblem() {
	now := time.Date(2026, 2, 1, 9, 0, 0, 0, time.UTC)
	ev, err := health.New(nil, health.Options{Defaults: packs.All(), Now: func() time.Time { return now }})
	if err != nil {
		log.Fatal(err)
	}
	set := bundle.Set{Live: read("silent-stall/clustersummary.yaml"), Problems: []bundle.Problem{{Message: "x509: certificate has expired"}}}
	opts := bundle.Options{History: new(health.History)}
	for range 2 {
		verdict, err := bundle.Assess(context.Background(), ev, set, opts)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(now.Format(time.Kitchen), verdict.Status, verdict.Problems[0].Message)
		now = now.Add(verdict.RequeueAfter)
	}
	// Output:
	// 9:00AM InProgress x509: certificate has expired
	// 10:00AM Failed x509: certificate has expired
}

// Items are small, so each object can be dropped once it has been judged.
func ExampleSummarize() {
	ev, err := health.New(nil, health.Options{Defaults: packs.All()})
	if err != nil {
		log.Fatal(err)
	}
	var items []bundle.Item
	for _, obj := range read("unapplied-values/live.yaml") {
		item, err := bundle.Judge(context.Background(), ev, obj, bundle.Options{})
		if err != nil {
			log.Fatal(err)
		}
		items = append(items, item)
	}
	fmt.Println(bundle.Summarize(items).Message)
	// Output: 2 of 2 objects current
}

// A Deployment is deleted before its rollout has finished.
func ExampleAssess_earlier() {
	ev, err := health.New(nil, health.Options{Defaults: packs.All()})
	if err != nil {
		log.Fatal(err)
	}
	deployment := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "apps/v1", "kind": "Deployment", "metadata": map[string]any{"namespace": "shop", "name": "web"},
	}}
	verdict, err := bundle.Assess(context.Background(), ev, bundle.Set{Earlier: []*unstructured.Unstructured{deployment}}, bundle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Items[0])
	// Output: Deployment/shop/web is NotFound (Missing): it went away before it became Current
}

// With Options.Related, the verdict asks for the lists in which to look for causes.
func ExampleAssess_causes() {
	now := func() time.Time { return time.Date(2026, time.December, 25, 16, 0, 0, 0, time.UTC) }
	ev, err := health.New(nil, health.Options{Defaults: packs.All(), Now: now})
	if err != nil {
		log.Fatal(err)
	}
	cluster, err := read("rollout/stuck.yaml")[0].ToList()
	if err != nil {
		log.Fatal(err)
	}
	set, opts := bundle.Set{Live: []*unstructured.Unstructured{&cluster.Items[0]}}, bundle.Options{Related: new(health.Related)}

	verdict, err := bundle.Assess(context.Background(), ev, set, opts)
	for err == nil && len(verdict.Needs) > 0 {
		for _, need := range verdict.Needs {
			var objects []*unstructured.Unstructured // a controller would list them
			for _, obj := range cluster.Items {
				if obj.GroupVersionKind().GroupKind() == need.GroupKind() {
					objects = append(objects, &obj)
				}
			}
			opts.Related.Add(need, objects, nil)
		}
		verdict, err = bundle.Assess(context.Background(), ev, set, opts)
	}
	if err != nil {
		log.Fatal(err)
	}
	for items := verdict.Items; len(items) > 0; items = items[0].Causes {
		fmt.Println(items[0].Kind, items[0].Status)
	}
	// Output:
	// Deployment Failed
	// ReplicaSet Failed
	// Pod Failed
}
