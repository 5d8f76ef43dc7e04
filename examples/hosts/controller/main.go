// Command controller keeps the Ready, Reconciling and Stalled conditions of each
// HostCheck in step with the health of the BareMetalHost of the same name. Its
// grace windows survive a restart and a change of leader.
//
// Apply crd.yaml, and then:
//
//	controller -namespace metal [-rules FILE] [-leader-elect]
package main

import (
	"flag"
	"log"
	"log/slog"
	"os"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/historystore"
	"github.com/celhealth/celhealth/pkg/packs"
)

func main() {
	ctrl.SetLogger(logr.FromSlogHandler(slog.Default().Handler()))
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	namespace := flag.String("namespace", "default", "the namespace to watch")
	rulesFile := flag.String("rules", "", "a file of rules to lay over the packs")
	leaderElect := flag.Bool("leader-elect", false, "act only while holding the lease")
	flag.Parse()

	rules, err := readRules(*rulesFile)
	if err != nil {
		return err
	}
	evaluator, err := health.New(rules, health.Options{Defaults: packs.Defaults()})
	if err != nil {
		return err
	}

	config, err := ctrl.GetConfig()
	if err != nil {
		return err
	}
	scheme := runtime.NewScheme()
	scheme.AddKnownTypes(groupVersion, &HostCheck{}, &HostCheckList{})
	metav1.AddToGroupVersion(scheme, groupVersion)
	manager, err := ctrl.NewManager(config, ctrl.Options{
		Scheme:                        scheme,
		Cache:                         cache.Options{DefaultNamespaces: map[string]cache.Config{*namespace: {}}},
		Metrics:                       metrics.Options{BindAddress: "0"},
		LeaderElection:                *leaderElect,
		LeaderElectionID:              "hostcheck",
		LeaderElectionNamespace:       *namespace,
		LeaderElectionReleaseOnCancel: true,
	})
	if err != nil {
		return err
	}
	history := new(health.History)
	store := historystore.New(corev1client.NewForConfigOrDie(config).ConfigMaps(*namespace), "hostcheck-history", history)
	if err := manager.Add(store); err != nil {
		return err
	}
	err = ctrl.NewControllerManagedBy(manager).
		// Each look writes the status, which must not cause another look.
		For(&HostCheck{}, builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		Watches(newHost(), &handler.EnqueueRequestForObject{}).
		Complete(&reconciler{client: manager.GetClient(), evaluator: evaluator, history: history, store: store})
	if err != nil {
		return err
	}
	return manager.Start(ctrl.SetupSignalHandler())
}

func readRules(path string) ([]health.Rule, error) {
	if path == "" {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return health.ParseRules(path, data)
}
