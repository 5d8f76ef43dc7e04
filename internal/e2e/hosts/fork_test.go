package hosts_test

import (
	"context"
	"os"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/clusterreader"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/runtime/cel"
	flag "github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/fluxhost"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// This file has the lines that docs/hosts.md tells a fork to write, under the
// names that Flux's controllers use.

type newReaderFunc = func(meta.RESTMapper) engine.StatusReader

// release has what the controllers read from a HelmRelease or Kustomization.
type release struct {
	metav1.PartialObjectMetadata
	Spec struct{ HealthCheckExprs []kustomize.CustomHealthCheck }
}

type reconciler struct {
	History health.History
	Health  *fluxhost.Checker
}

// setUp has the lines for main.go.
func setUp(mgr manager.Manager, leaderElectionId string) (*reconciler, error) { //nolint:revive // Flux spells it so
	healthOptions := fluxhost.Options{Mode: flux.Shadow, Defaults: packs.Defaults(), Causes: true}
	healthOptions.BindFlags(flag.CommandLine)

	healthOptions.Namespace, healthOptions.LeaderElectionID = os.Getenv("RUNTIME_NAMESPACE"), leaderElectionId
	healthChecker, err := fluxhost.New(mgr, healthOptions)

	return &reconciler{
		Health: healthChecker,
	}, err
}

func (r *reconciler) checkedReader(ctx context.Context, obj *release) (newReaderFunc, error) {
	statusReader, err := r.Health.NewStatusReader(ctx, obj, obj.Spec.HealthCheckExprs)
	return statusReader, err
}

func stockReader(obj *release) (newReaderFunc, error) {
	return cel.NewStatusReader(obj.Spec.HealthCheckExprs)
}

func (r *reconciler) reader(obj *release) (newReaderFunc, error) {
	statusReader, err := flux.NewStatusReader(obj.Spec.HealthCheckExprs, flux.Options{
		Annotations: obj.GetAnnotations(),
		History:     &r.History,
	})
	return statusReader, err
}

func (r *reconciler) readerWithPacks(obj *release) (newReaderFunc, error) {
	statusReader, err := flux.NewStatusReader(obj.Spec.HealthCheckExprs, flux.Options{
		Defaults:    packs.Defaults(),
		Annotations: obj.GetAnnotations(),
		History:     &r.History,
	})
	return statusReader, err
}

// forkPoller takes the host's own readers as sr.
func forkPoller(c client.Client, newStatusReader newReaderFunc, sr ...newReaderFunc) *polling.StatusPoller {
	restMapper := c.RESTMapper()
	var statusReaders []engine.StatusReader
	for _, f := range sr {
		statusReaders = append(statusReaders, f(restMapper))
	}
	if newStatusReader != nil {
		statusReaders = flux.Combine(newStatusReader(restMapper), statusReaders)
	}
	return polling.NewStatusPoller(c, restMapper, polling.Options{
		CustomStatusReaders:  statusReaders,
		ClusterReaderFactory: flux.GuardTimeouts(engine.ClusterReaderFactoryFunc(clusterreader.NewDirectClusterReader)),
	})
}
