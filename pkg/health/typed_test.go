package health_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/health"
)

func ExampleFromTyped() {
	scheme := runtime.NewScheme() // the manager's, in a controller
	if err := appsv1.AddToScheme(scheme); err != nil {
		log.Fatal(err)
	}
	evaluator, err := health.New([]health.Rule{{APIVersion: "apps/v1", Kind: "Deployment", Current: "status.readyReplicas >= 2"}}, health.Options{})
	if err != nil {
		log.Fatal(err)
	}

	// As a client returns it: with no apiVersion or kind.
	deployment := &appsv1.Deployment{Status: appsv1.DeploymentStatus{ReadyReplicas: 1}}
	obj, err := health.FromTyped(deployment, scheme)
	if err != nil {
		log.Fatal(err)
	}
	result, err := evaluator.Evaluate(context.Background(), obj)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, result.Message)
	// Output: InProgress current is not yet true: status.readyReplicas >= 2 (status.readyReplicas = 1)
}

func TestFromTyped(t *testing.T) {
	registered := func(groupVersions ...schema.GroupVersion) *runtime.Scheme {
		scheme := runtime.NewScheme()
		for _, gv := range groupVersions {
			scheme.AddKnownTypes(gv, &appsv1.Deployment{})
		}
		return scheme
	}
	apps := appsv1.SchemeGroupVersion
	stale := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Generation: 2}, Status: appsv1.DeploymentStatus{ObservedGeneration: 1}}
	named := stale.DeepCopy()
	named.SetGroupVersionKind(apps.WithKind("Deployment"))
	converted, err := health.FromTyped(named, nil)
	require.NoError(t, err)
	evaluator, err := health.New([]health.Rule{{APIVersion: "apps/v1", Kind: "Deployment", Current: "true"}}, health.Options{})
	require.NoError(t, err)

	for name, tc := range map[string]struct {
		obj    runtime.Object
		scheme *runtime.Scheme
		err    string
	}{
		"kind from the scheme": {obj: stale, scheme: registered(apps)},
		"two versions":         {obj: stale, scheme: registered(apps, schema.GroupVersion{Group: "apps", Version: "v2"})},
		"its own kind":         {obj: named},
		"unstructured":         {obj: converted},
		"two groups":           {obj: stale, scheme: registered(apps, schema.GroupVersion{Group: "a.io", Version: "v1"}), err: "as both"},
		"not in the scheme":    {obj: stale, scheme: registered(), err: "no kind is registered"},
		"no scheme":            {obj: stale, err: "no scheme"},
		"unstructured, empty":  {obj: &unstructured.Unstructured{}, scheme: registered(apps), err: "missing"},
		"nil":                  {err: "is nil"},
		"nil pointer":          {obj: (*appsv1.Deployment)(nil), err: "is nil"},
	} {
		t.Run(name, func(t *testing.T) {
			obj, err := health.FromTyped(tc.obj, tc.scheme)
			if tc.err != "" {
				require.ErrorContains(t, err, tc.err)
				return
			}
			require.NoError(t, err)
			result, err := evaluator.Evaluate(t.Context(), obj)
			require.NoError(t, err)
			assert.Equal(t, health.ReasonStaleGeneration, result.Reason)
			assert.Empty(t, stale.Kind, "the object was modified")
		})
	}
}
