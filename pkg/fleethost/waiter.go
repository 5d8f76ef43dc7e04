package fleethost

import (
	"context"
	"slices"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

type deployingKey struct{}

type deploying struct {
	*Checker
	bd client.Object
}

// Deploying returns the context in which to deploy bd, so that [NewWaiter] knows
// its mode and options.
func (c *Checker) Deploying(ctx context.Context, bd client.Object) context.Context {
	if c == nil {
		return ctx
	}
	return context.WithValue(ctx, deployingKey{}, deploying{c, bd})
}

// Waiter is Helm's kube.Waiter, given its kube.ResourceList.
type Waiter[List ~[]*resource.Info] interface {
	Wait(List, time.Duration) error
	WaitWithJobs(List, time.Duration) error
	WaitForDelete(List, time.Duration) error
	WatchUntilReady(List, time.Duration) error
}

// NewWaiter is get(strategy, opts...), where get is the GetWaiterWithOptions of
// Helm's client, with a wait that goes by the rules of the deployment in ctx. The
// last two arguments are kube.WithWaitContext and kube.WithKStatusReaders.
//
// Hooks, deletions and objects without a rule stay with Helm. So does the whole
// wait unless the mode is enforce and ctx comes from [Checker.Deploying].
func NewWaiter[List ~[]*resource.Info, Strategy ~string, Option any, Helms Waiter[List]](ctx context.Context,
	get func(Strategy, ...Option) (Helms, error), strategy Strategy, opts []Option,
	withContext func(context.Context) Option, withReaders func(...engine.StatusReader) Option,
) (Waiter[List], error) {
	helms, err := get(strategy, opts...)
	d, isDeploying := ctx.Value(deployingKey{}).(deploying)
	// Only this strategy calls a reader.
	if err != nil || !isDeploying || strategy != "watcher" {
		return helms, err
	}
	return waiter[List]{helms, func(list List, timeout time.Duration, wait func(Waiter[List], List, time.Duration) error) error {
		manifest := make([]runtime.Object, len(list))
		for i, info := range list {
			manifest[i] = info.Object
		}
		return d.agent.Wait(ctx, d.bd, copyOf(manifest), timeout, func(ctx context.Context, readers ...engine.StatusReader) error {
			helms, err := get(strategy, append(slices.Clip(opts), withContext(ctx), withReaders(readers...))...)
			if err != nil {
				return err
			}
			return wait(helms, list, timeout)
		})
	}}, nil
}

type waiter[List ~[]*resource.Info] struct {
	Waiter[List]
	byRules func(List, time.Duration, func(Waiter[List], List, time.Duration) error) error
}

func (w waiter[List]) Wait(list List, timeout time.Duration) error {
	return w.byRules(list, timeout, Waiter[List].Wait)
}

func (w waiter[List]) WaitWithJobs(list List, timeout time.Duration) error {
	return w.byRules(list, timeout, Waiter[List].WaitWithJobs)
}
