package main

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

// refresh keeps a host's entry alive: a History forgets an object that it has
// not seen for two hours, and a failed host would then get a new window.
const refresh = time.Hour

type reconciler struct {
	client    client.Client
	evaluator *health.Evaluator
}

func (r *reconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
	var check HostCheck
	if err := r.client.Get(ctx, req.NamespacedName, &check); err != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}

	// The clocks live in the status, so whichever process leads next has them.
	var history health.History
	if saved := check.Status.History; saved != "" {
		if err := json.Unmarshal([]byte(saved), &history); err != nil {
			ctrl.LoggerFrom(ctx).Error(err, "the saved history is unreadable; windows start again")
		}
	}
	result, err := r.observe(ctx, req.NamespacedName, &history)
	if err != nil {
		return ctrl.Result{}, err
	}
	saved, err := json.Marshal(&history)
	if err != nil {
		return ctrl.Result{}, err
	}

	// One write holds the verdict and its clocks. It conflicts, and is retried,
	// if the cache gave us stale ones.
	check.Status.History = string(saved)
	flux.SetConditions(&check, result)
	if err := r.client.Status().Update(ctx, &check); err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: min(cmp.Or(result.RequeueAfter, refresh), refresh)}, nil
}

func (r *reconciler) observe(ctx context.Context, key client.ObjectKey, history *health.History) (health.Result, error) {
	host := newHost()
	switch err := r.client.Get(ctx, key, host); {
	case apierrors.IsNotFound(err):
		return health.Result{Status: health.NotFound, Message: "there is no BareMetalHost of this name"}, nil
	case err != nil:
		return health.Result{}, err
	}
	return r.evaluator.Observe(ctx, history, host)
}

func newHost() *unstructured.Unstructured {
	host := &unstructured.Unstructured{}
	host.SetAPIVersion("metal3.io/v1alpha1")
	host.SetKind("BareMetalHost")
	return host
}
