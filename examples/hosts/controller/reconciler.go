package main

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/historystore"
)

type reconciler struct {
	client    client.Client
	evaluator *health.Evaluator
	history   *health.History
	store     *historystore.Store
}

func (r *reconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
	if err := r.store.Wait(ctx); err != nil {
		return ctrl.Result{}, err
	}
	var check HostCheck
	if err := r.client.Get(ctx, req.NamespacedName, &check); err != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	result, err := r.observe(ctx, req.NamespacedName)
	if err != nil {
		return ctrl.Result{}, err
	}
	flux.SetConditions(&check, result)
	if err := r.client.Status().Update(ctx, &check); err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: result.RequeueAfter}, nil
}

func (r *reconciler) observe(ctx context.Context, key client.ObjectKey) (health.Result, error) {
	host := newHost()
	switch err := r.client.Get(ctx, key, host); {
	case apierrors.IsNotFound(err):
		return health.Result{Status: health.NotFound, Message: "there is no BareMetalHost of this name"}, nil
	case err != nil:
		return health.Result{}, err
	}
	return r.evaluator.Observe(ctx, r.history, host)
}

func newHost() *unstructured.Unstructured {
	host := &unstructured.Unstructured{}
	host.SetAPIVersion("metal3.io/v1alpha1")
	host.SetKind("BareMetalHost")
	return host
}
