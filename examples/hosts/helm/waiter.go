package main

import (
	"context"
	"errors"
	"log"
	"slices"
	"time"

	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

// client is Helm's client with another waiter.
type client struct {
	*kube.Client
	ctx    context.Context // Helm's waiters take none
	rules  flux.Options
	getter genericclioptions.RESTClientGetter
}

func (c *client) GetWaiterWithOptions(strategy kube.WaitStrategy, opts ...kube.WaitOption) (kube.Waiter, error) {
	plain, err := c.Client.GetWaiterWithOptions(strategy, opts...)
	if err != nil || strategy != kube.StatusWatcherStrategy {
		return plain, err
	}
	return &waiter{Waiter: plain, client: c, opts: opts}, nil
}

// waiter applies the rules to a release's objects. Hooks and deletions are left
// to the embedded waiter, which has no rules.
type waiter struct {
	kube.Waiter
	client *client
	opts   []kube.WaitOption
}

func (w *waiter) Wait(resources kube.ResourceList, timeout time.Duration) error {
	return w.repeat(timeout, func(helm kube.Waiter) error { return helm.Wait(resources, timeout) })
}

func (w *waiter) WaitWithJobs(resources kube.ResourceList, timeout time.Duration) error {
	return w.repeat(timeout, func(helm kube.Waiter) error { return helm.WaitWithJobs(resources, timeout) })
}

var errLookAgain = errors.New("a window has closed")

// repeat starts Helm's wait again each time a window closes. Left alone, Helm
// looks at an unchanged object only every three minutes.
func (w *waiter) repeat(timeout time.Duration, wait func(kube.Waiter) error) error {
	ctx, cancel := context.WithTimeout(w.client.ctx, timeout)
	defer cancel()
	for {
		attempt, stop := context.WithCancelCause(ctx)
		rules := w.client.rules
		rules.OnResult = func(obj *unstructured.Unstructured, result health.Result) {
			log.Printf("%s/%s is %s: %s", obj.GetKind(), obj.GetName(), result.Status, result.Message)
			if result.RequeueAfter > 0 {
				time.AfterFunc(result.RequeueAfter, func() { stop(errLookAgain) })
			}
		}
		err := w.once(attempt, rules, wait)
		stop(nil)
		if err == nil || !errors.Is(context.Cause(attempt), errLookAgain) {
			return err
		}
	}
}

func (w *waiter) once(ctx context.Context, rules flux.Options, wait func(kube.Waiter) error) error {
	newReader, err := flux.NewStatusReader(nil, rules)
	if err != nil {
		return err
	}
	mapper, err := w.client.getter.ToRESTMapper()
	if err != nil {
		return err
	}
	opts := append(slices.Clip(w.opts), kube.WithWaitContext(ctx), kube.WithKStatusReaders(newReader(mapper)))
	helm, err := w.client.Client.GetWaiterWithOptions(kube.StatusWatcherStrategy, opts...)
	if err != nil {
		return err
	}
	return wait(helm)
}
