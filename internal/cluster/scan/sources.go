package scan

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/health"
)

var (
	secretKind    = schema.GroupKind{Kind: "Secret"}
	configMapKind = schema.GroupKind{Kind: "ConfigMap"}
	crdType       = kube.Type{
		GroupVersionKind: schema.GroupVersionKind{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"},
		Resource:         "customresourcedefinitions",
	}
)

// crdPageSize is small because one CRD can be a megabyte of schema.
const crdPageSize = 20

// source is one kind to read.
type source struct {
	kube.Query
	// mayLackStatus is true of a custom resource with no status subresource and no
	// rule of its own. Some keep a status all the same, as Argo CD's do.
	mayLackStatus bool
}

// sources leaves out the kinds that cannot be unhealthy: Kubernetes' own that have
// neither a status nor a rule. Of Secrets it keeps only the metadata of Helm's records.
func (s *scanner) sources(resources []kube.Resource) []source {
	var sources []source
	for _, r := range resources {
		if (s.Namespace != "" && !r.Namespaced) || kube.IsMetrics(r.Group) {
			continue
		}
		q := kube.Query{Type: r.Type, Namespace: s.Namespace}
		kind, rules := r.GroupKind(), s.Evaluator.RulesFor(r.GroupKind())
		hasRule := slices.ContainsFunc(rules, func(rule health.Rule) bool { return !ruleformat.SelectorOf(rule.APIVersion, rule.Kind).IsCatchAll() })
		onlyHelms := !slices.ContainsFunc(rules, func(rule health.Rule) bool { return rule.Source.Pack != "helm" })
		switch {
		case !r.StatusSubresource && !hasRule && ruleformat.IsBuiltInGroup(r.Group):
			continue
		case kind == secretKind || (kind == configMapKind && onlyHelms):
			q.Selector, q.MetadataOnly = "owner=helm", true
		case kind == crdType.GroupKind():
			q.PageSize = crdPageSize
		}
		sources = append(sources, source{q, !r.StatusSubresource && !hasRule})
	}
	return sources
}

// lacksStatus is true only if the type's CRD shows that its objects have no status.
func (s *scanner) lacksStatus(ctx context.Context, t kube.Type) bool {
	crd, _ := s.client.Get(ctx, crdType, "", t.Name()) // without it, the objects are read
	if crd == nil {
		return false
	}
	field, _, _ := unstructured.NestedFieldNoCopy(crd.Object, "spec", "versions")
	versions, _ := field.([]any)
	return slices.ContainsFunc(versions, func(item any) bool {
		version, _ := item.(map[string]any)
		in := func(path ...string) any {
			value, _, _ := unstructured.NestedFieldNoCopy(version, append([]string{"schema", "openAPIV3Schema"}, path...)...)
			return value
		}
		return version["name"] == t.Version && in("properties") != nil && in("properties", "status") == nil && in("x-kubernetes-preserve-unknown-fields") != true
	})
}
