package hosts_test

import (
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/clusterreader"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/runtime/cel"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// This file has the lines that docs/hosts.md tells a fork to write, under the
// names that Flux's controllers use.

type newReaderFunc = func(meta.RESTMapper) engine.StatusReader

// release has what the controllers read from a HelmRelease or Kustomization.
type release struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct{ HealthCheckExprs []kustomize.CustomHealthCheck }
}

type reconciler struct {
	History health.History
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
