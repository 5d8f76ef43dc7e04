// Package fleethost is all that a fork of Fleet's agent needs to roll celhealth
// out: modes, Events, metrics, central rules, a stored History and the requeue.
// Build one [Checker] at start-up, and pass each status through [UpdateStatus].
//
// It imports neither Fleet, wrangler nor Helm. Their types are type parameters,
// which the compiler infers.
package fleethost

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/celhealth/celhealth/internal/hosts/fleetagent"
	"github.com/celhealth/celhealth/internal/hosts/rollout"
)

// Checker holds what the reconciles of one agent share. It is safe for concurrent
// use. A nil Checker, as in Fleet's own tests, leaves everything to Fleet.
type Checker struct{ agent *fleetagent.Agent }

// New returns a Checker, and adds its background work to mgr, which is the manager
// for the upstream cluster. local is the agent's own cluster.
//
// drift is the channel of Fleet's drift reconciler. The Checker sends a
// BundleDeployment on it whenever its verdict may change without an event: as a
// window closes, to read causes again, and when the central rules change.
func New[T any, BundleDeployment interface {
	*T
	client.Object
}](mgr manager.Manager, local *rest.Config, drift chan<- event.TypedGenericEvent[BundleDeployment], opts Options) (*Checker, error) {
	if drift == nil {
		return nil, errors.New("celhealth: without the drift reconciler's channel no window would close")
	}
	agent, err := newAgent(mgr, local, opts, func(ctx context.Context, name types.NamespacedName) bool {
		bd := BundleDeployment(new(T))
		if err := mgr.GetClient().Get(ctx, name, bd); err != nil {
			return !apierrors.IsNotFound(err)
		}
		select {
		case drift <- event.TypedGenericEvent[BundleDeployment]{Object: bd}:
		case <-ctx.Done():
		}
		return true
	})
	if err != nil {
		return nil, fmt.Errorf("celhealth: %w", err)
	}
	return &Checker{agent}, nil
}

func newAgent(mgr manager.Manager, local *rest.Config, opts Options, wake fleetagent.Wake) (*fleetagent.Agent, error) {
	hostOpts, err := opts.rollout()
	if err != nil {
		return nil, err
	}
	upstream, upstreamErr := corev1client.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	core, coreErr := corev1client.NewForConfig(local)
	reader, readerErr := client.New(local, client.Options{})
	if err := errors.Join(upstreamErr, coreErr, readerErr); err != nil {
		return nil, err
	}
	hostOpts.Events = fleetagent.Events{
		Upstream: &corev1client.EventSinkImpl{Interface: upstream.Events("")},
		Local:    &corev1client.EventSinkImpl{Interface: core.Events("")}, Namespace: opts.Namespace,
	}
	host, err := rollout.New(core, mgr.GetScheme(), hostOpts)
	if err != nil {
		return nil, err
	}
	agent := fleetagent.New(host, reader, opts.Causes, wake)
	return agent, mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
		return agent.Run(log.IntoContext(ctx, mgr.GetLogger().WithName("celhealth")))
	}))
}
