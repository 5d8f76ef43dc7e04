package health_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

func database(phase string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "example.com/v1", "kind": "Database",
		"metadata": map[string]any{"name": "orders"},
		"status":   map[string]any{"phase": phase},
	}}
}

// must stands in for error handling in these examples.
func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

var databaseRules = must(health.ParseRules("rules.yaml", []byte(`
- apiVersion: example.com/v1
  kind: Database
  current: status.phase == 'Running'
  failed: status.phase == 'Error'
  grace: {period: 5m}
`)))

// All that a controller needs: an Evaluator and a History for the life of the
// process, and one call in Reconcile.
func Example() {
	ctx, rules, obj := context.Background(), databaseRules, database("Running")

	var history health.History
	evaluator, err := health.New(rules, health.Options{Defaults: packs.Defaults()})
	if err != nil {
		log.Fatal(err)
	}
	// In Reconcile. Look again when the object changes, and after result.RequeueAfter.
	result, err := evaluator.Observe(ctx, &history, obj)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, result.Message)
	// Output: Current current is true: status.phase == 'Running'
}

func ExampleEvaluator_Evaluate() {
	evaluator := must(health.New([]health.Rule{{APIVersion: "example.com/v1", Kind: "Database", Current: "status.ready"}}, health.Options{}))
	result := must(evaluator.Evaluate(context.Background(), database("Running")))
	fmt.Printf("%s/%s: %s\n", result.Status, result.Reason, result.Message)
	// Output: Unknown/MissingField: cannot evaluate current: the object has no status.ready (in status.ready)
}

func ExampleEvaluator_Observe() {
	now := time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)
	evaluator := must(health.New(databaseRules, health.Options{Now: func() time.Time { return now }}))
	var history health.History
	for range 2 {
		result := must(evaluator.Observe(context.Background(), &history, database("Error")))
		fmt.Println(now.Format(time.Kitchen), result.Status, result.Reason)
		now = now.Add(result.RequeueAfter)
	}
	// Output:
	// 12:00PM InProgress Grace
	// 12:05PM Failed GraceExpired
}

func ExampleEvaluator_Explain() {
	evaluator := must(health.New(databaseRules, health.Options{}))
	_, explanation, err := evaluator.Explain(context.Background(), nil, database("Starting"))
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range explanation.Steps {
		fmt.Println(step.Source, step.Key, step.Value, step.Fields)
	}
	// Output:
	// rules.yaml:2 failed false [{status.phase "Starting"}]
	// rules.yaml:2 current false [{status.phase "Starting"}]
}

// A window survives a restart when the History is saved and restored.
func ExampleHistory() {
	now := time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)
	evaluator := must(health.New(databaseRules, health.Options{Now: func() time.Time { return now }}))
	var before, after health.History
	must(evaluator.Observe(context.Background(), &before, database("Error")))
	saved := must(json.Marshal(&before))

	now = now.Add(4 * time.Minute)
	if err := json.Unmarshal(saved, &after); err != nil {
		log.Fatal(err)
	}
	fmt.Println(must(evaluator.Observe(context.Background(), &after, database("Error"))).RequeueAfter)
	// Output: 1m0s
}

func ExampleParseRules() {
	_, err := health.ParseRules("rules.yaml", []byte(`- apiVersion: example.com/v1
  inprogress: status.busy
  current: status.ready
  grace: {period: 1d}`))
	fmt.Println(err)
	// Output:
	// rules.yaml:2: inprogress: unknown key; did you mean inProgress?
	// rules.yaml:4: grace.period: "1d" is not a duration: days are not a unit; write 24h
}

// A rule without current tunes the one below it.
func ExampleStack() {
	patient := must(health.ParseRules("site.yaml", []byte(`[{apiVersion: example.com/v1, kind: Database, grace: {period: 1h}}]`)))
	evaluator := must(health.New(health.Stack(databaseRules, patient), health.Options{}))
	fmt.Println(must(evaluator.Observe(context.Background(), new(health.History), database("Error"))).RequeueAfter)
	// Output: 1h0m0s
}

func ExampleEvaluator_Diagnose() {
	ctx := context.Background()
	data, err := os.ReadFile("../../testdata/rollout/stuck.yaml")
	if err != nil {
		log.Fatal(err)
	}
	var cluster unstructured.UnstructuredList
	if err := yaml.Unmarshal(data, &cluster); err != nil {
		log.Fatal(err)
	}
	// In a controller, this is a client's List.
	list := func(kind schema.GroupKind, namespace string) (objects []*unstructured.Unstructured, err error) {
		if kind.Kind == "Event" {
			return nil, errors.New("forbidden") // the verdict then carries a note
		}
		fmt.Println("listing", kind)
		for _, obj := range cluster.Items {
			if obj.GroupVersionKind().GroupKind() == kind && obj.GetNamespace() == namespace {
				objects = append(objects, &obj)
			}
		}
		return objects, nil
	}
	now := func() time.Time { return time.Date(2026, time.December, 25, 16, 0, 0, 0, time.UTC) }
	evaluator, err := health.New(nil, health.Options{DefaultsFor: packs.AllFor, Now: now})
	if err != nil {
		log.Fatal(err)
	}
	deployment := &cluster.Items[0]

	var related health.Related
	diagnosis, err := evaluator.Diagnose(ctx, nil, deployment, &related)
	for err == nil && len(diagnosis.Needs) > 0 {
		for _, need := range diagnosis.Needs {
			objects, err := list(need.GroupKind(), need.Namespace)
			related.Add(need, objects, err)
		}
		diagnosis, err = evaluator.Diagnose(ctx, nil, deployment, &related)
	}
	if err != nil {
		log.Fatal(err)
	}
	pod := diagnosis.Causes[0].Causes[0]
	fmt.Println(diagnosis.Status, "because", pod.Kind, pod.Name, "is", pod.Status)
	// Output:
	// listing ReplicaSet.apps
	// listing Pod
	// Failed because Pod web-6b8b676f4f-wzs9z is Failed
}

// The explanation also shows how the rule's causes were looked for.
func ExampleEvaluator_ExplainDiagnosis() {
	rules := must(health.ParseRules("rules.yaml", []byte(`
- apiVersion: example.com/v1
  kind: Database
  current: status.phase == 'Running'
  causes: [{apiVersion: v1, kind: Secret, refs: "metadata.name + '-password'"}]
`)))
	var related health.Related
	related.Add(health.Need{APIVersion: "v1", Kind: "Secret"}, nil, nil) // there are none
	diagnosis, explanation, err := must(health.New(rules, health.Options{})).ExplainDiagnosis(context.Background(), nil, database("Pending"), &related)
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range explanation.Steps {
		fmt.Println(step.Key, "gave", step.Value)
	}
	fmt.Println(diagnosis.CauseMessage)
	// Output:
	// current gave false
	// causes[0].refs gave "orders-password"
	// caused by Secret/orders-password: not found
}

// Save the History only when Changes has risen: polling alone does not raise it.
func ExampleHistory_Stats() {
	evaluator := must(health.New(databaseRules, health.Options{}))
	var (
		history health.History
		saved   uint64
	)
	for range 2 {
		must(evaluator.Observe(context.Background(), &history, database("Error")))
		stats := history.Stats()
		fmt.Println("timers:", stats.Timers, "save:", stats.Changes != saved)
		saved = stats.Changes
	}
	// Output:
	// timers: 1 save: true
	// timers: 1 save: false
}

func ExampleHistory_MarshalWithin() {
	var history health.History
	must(must(health.New(databaseRules, health.Options{})).Observe(context.Background(), &history, database("Error")))
	for _, limit := range []int{1000, 100} {
		_, dropped, err := history.MarshalWithin(limit)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("timers left out of", limit, "bytes:", dropped)
	}
	// Output:
	// timers left out of 1000 bytes: 0
	// timers left out of 100 bytes: 1
}

func ExampleRule_Expressions() {
	for key, source := range databaseRules[0].Expressions() {
		fmt.Printf("%s: %s\n", key, source)
	}
	// Output:
	// failed: status.phase == 'Error'
	// current: status.phase == 'Running'
}
