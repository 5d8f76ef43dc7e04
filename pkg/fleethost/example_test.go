package fleethost_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"

	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/fleethost"
)

// BundleDeployment stands in for Fleet's type.
type BundleDeployment struct {
	metav1.PartialObjectMetadata `json:",inline"`
	Status                       struct {
		Ready      bool               `json:"ready"`
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

// In shadow, a host that its controller has not yet seen stays ready, as Fleet has
// it, and the condition says what enforcing would go by.
func Example() {
	// This stands in for both clusters, and takes the Event.
	sent := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte("{}"))
		sent <- r.Method + " " + r.URL.Path
	}))
	defer server.Close()
	config := &rest.Config{Host: server.URL}

	// At start-up. Fleet then starts the manager, which enforce mode needs.
	mgr, err := manager.New(config, manager.Options{Metrics: metricsserver.Options{BindAddress: "0"}})
	if err != nil {
		panic(err)
	}
	drift := make(chan event.TypedGenericEvent[*BundleDeployment])
	checker, err := fleethost.New(mgr, config, drift, fleethost.Options{Namespace: "cattle-fleet-system", Mode: "shadow", Metrics: prometheus.NewRegistry()})
	if err != nil {
		panic(err)
	}

	// At each update of the status.
	bd := new(BundleDeployment)
	bd.Namespace, bd.Name = "cluster-a", "hosts"
	objects := []runtime.Object{&unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost", "metadata": map[string]any{"name": "a"},
	}}}
	var hooks []struct{} // Helm's, in a fork
	err = fleethost.UpdateStatus(context.Background(), checker, bd, fleethost.Release{Manifest: objects, Live: objects}, hooks,
		func() ([]fleet.NonReadyStatus, []fleet.ModifiedStatus) { return nil, nil }, // Fleet finds nothing wrong
		func(nonReady []fleet.NonReadyStatus, _ []fleet.ModifiedStatus) { bd.Status.Ready = len(nonReady) == 0 })
	if err != nil {
		panic(err)
	}
	condition := bd.Status.Conditions[0]
	fmt.Println("ready:", bd.Status.Ready)
	fmt.Println(condition.Type, condition.Status, condition.Reason)
	fmt.Println(<-sent)
	// Output:
	// ready: true
	// celhealth/Healthy Unknown Progressing
	// POST /api/v1/namespaces/cluster-a/events
}
