package historystore_test

import (
	"context"
	"fmt"
	"log"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/kubernetes/typed/core/v1/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/historystore"
	"github.com/celhealth/celhealth/pkg/packs"
)

// A window that one leader opened is still running for the next.
func Example() {
	// In a controller: corev1client.NewForConfigOrDie(mgr.GetConfig()).
	core := &fake.FakeCoreV1{Fake: new(clienttesting.Fake)}
	core.AddReactor("*", "*", clienttesting.ObjectReaction(
		clienttesting.NewObjectTracker(scheme.Scheme, scheme.Codecs.UniversalDecoder())))

	evaluator, err := health.New(nil, health.Options{Defaults: packs.Defaults()})
	if err != nil {
		log.Fatal(err)
	}
	host := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost",
		"status": map[string]any{"operationalStatus": "error", "errorType": "power management error", "errorCount": int64(1)},
	}}

	for leader := range 2 {
		var history health.History
		store := historystore.New(core.ConfigMaps("flux-system"), "my-history", &history)
		// In a controller: mgr.Add(store).
		ctx, stop := context.WithCancel(context.Background())
		stopped := make(chan error)
		go func() { stopped <- store.Start(ctx) }()

		// In Reconcile.
		if err := store.Wait(ctx); err != nil {
			log.Fatal(err)
		}
		fmt.Println("leader", leader+1, "starts with timers:", history.Stats().Timers)
		if _, err := evaluator.Observe(ctx, &history, host); err != nil {
			log.Fatal(err)
		}

		stop()
		if err := <-stopped; err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// leader 1 starts with timers: 0
	// leader 2 starts with timers: 1
}
