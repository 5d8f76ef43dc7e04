package fluxhost_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"

	"github.com/go-logr/logr"
	"github.com/go-logr/logr/funcr"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/fluxhost"
	"github.com/celhealth/celhealth/pkg/packs"
)

// In shadow, a host that its controller has not yet seen passes as it does today,
// and the difference is reported.
func Example() {
	// This stands in for the cluster, and takes the Event.
	sent := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte("{}"))
		sent <- r.Method + " " + r.URL.Path
	}))
	mgr, err := manager.New(&rest.Config{Host: server.URL}, manager.Options{Metrics: metricsserver.Options{BindAddress: "0"}})
	if err != nil {
		log.Fatal(err)
	}

	// At start-up.
	checker, err := fluxhost.New(mgr, fluxhost.Options{Mode: flux.Shadow, Defaults: packs.Defaults(), Metrics: prometheus.NewRegistry()})
	if err != nil {
		log.Fatal(err)
	}
	running, stop := context.WithCancel(context.Background())
	var started sync.WaitGroup
	started.Go(func() {
		if err := mgr.Start(running); err != nil {
			log.Fatal(err)
		}
	})
	<-mgr.Elected()

	// In Reconcile.
	ctx := logr.NewContext(context.Background(), funcr.New(func(_, line string) {
		brief, _, _ := strings.Cut(line, ` "message"`)
		fmt.Println(brief)
	}, funcr.Options{}))
	release := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "helm.toolkit.fluxcd.io/v2", Kind: "HelmRelease"}}
	newReader, err := checker.NewStatusReader(ctx, release, nil)
	if err != nil {
		log.Fatal(err)
	}

	// In the poller.
	readers := flux.Combine(newReader(mgr.GetRESTMapper()), nil)
	status, err := readers[0].ReadStatusForObject(ctx, nil, &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost", "metadata": map[string]any{"name": "a"},
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Flux goes by:", status.Status)
	fmt.Println(<-sent)
	stop()
	started.Wait()
	server.Close()
	// Output:
	// "level"=0 "msg"="health verdict changed" "object"="BareMetalHost/a" "status"="InProgress" "reason"="NoStatus"
	// Flux goes by: Current
	// POST /api/v1/namespaces/default/events
}

func ExampleOptions_BindFlags() {
	options := fluxhost.Options{Mode: flux.Shadow}
	flags := pflag.NewFlagSet("helm-controller", pflag.ExitOnError)
	options.BindFlags(flags)
	if err := flags.Parse([]string{"--celhealth-mode=enforce", "--celhealth-rules-configmap=health-rules"}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(options.Mode, options.RulesConfigMap)
	// Output: enforce health-rules
}
