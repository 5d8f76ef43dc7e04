package flux_test

import (
	"context"
	"testing"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

var widgetKind = schema.GroupKind{Group: "example.com", Kind: "Widget"}

func check(apiVersion, kind, current, failed string) kustomize.CustomHealthCheck {
	return kustomize.CustomHealthCheck{
		APIVersion: apiVersion, Kind: kind,
		HealthCheckExpressions: kustomize.HealthCheckExpressions{Current: current, Failed: failed},
	}
}

func widgetChecks() []kustomize.CustomHealthCheck {
	c := check("example.com/v1", "Widget", "status.phase == 'Ready'", "status.phase == 'Broken'")
	c.InProgress = "has(status.busy)"
	return []kustomize.CustomHealthCheck{c}
}

func annotated(rules string) map[string]string {
	return map[string]string{health.RulesAnnotation: rules}
}

func decode(t testing.TB, manifest string) *unstructured.Unstructured {
	t.Helper()
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte(manifest), obj))
	return obj
}

func widget(t testing.TB, status string) *unstructured.Unstructured {
	t.Helper()
	return decode(t, "{apiVersion: example.com/v1, kind: Widget, metadata: {namespace: ns, name: a, generation: 2}, status: "+status+"}")
}

func mapper() meta.RESTMapper {
	kinds := []schema.GroupVersionKind{widgetKind.WithVersion("v1"), {Group: "apps", Version: "v1", Kind: "ReplicaSet"}}
	m := meta.NewDefaultRESTMapper([]schema.GroupVersion{kinds[0].GroupVersion(), kinds[1].GroupVersion()})
	for _, gvk := range kinds {
		m.Add(gvk, meta.RESTScopeNamespace)
	}
	return m
}

func newReader(t testing.TB, checks []kustomize.CustomHealthCheck, opts flux.Options) engine.StatusReader {
	t.Helper()
	build, err := flux.NewStatusReader(checks, opts)
	require.NoError(t, err)
	return build(mapper())
}

func read(t testing.TB, reader engine.StatusReader, obj *unstructured.Unstructured) *event.ResourceStatus {
	t.Helper()
	rs, err := reader.ReadStatusForObject(t.Context(), cluster{}, obj)
	require.NoError(t, err)
	return rs
}

// cluster answers every request with its object or its error. The end-to-end
// tests use a real one.
type cluster struct {
	engine.ClusterReader
	obj *unstructured.Unstructured
	err error
}

func (c cluster) Get(_ context.Context, _ client.ObjectKey, into *unstructured.Unstructured) error {
	if c.err == nil {
		c.obj.DeepCopyInto(into)
	}
	return c.err
}

func (c cluster) ListNamespaceScoped(context.Context, *unstructured.UnstructuredList, string, labels.Selector) error {
	return c.err
}
