package live

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/helm"
)

var (
	secrets    = storage("Secret", "secrets")
	configMaps = storage("ConfigMap", "configmaps")
)

func storage(kind, resource string) kube.Type {
	return kube.Type{GroupVersionKind: schema.GroupVersionKind{Version: "v1", Kind: kind}, Resource: resource, Namespaced: true}
}

// Release is the newest revision of a Helm release.
type Release struct {
	name, namespace string
	storage         []kube.Type

	// The last record decoded, and what came of it.
	record  *unstructured.Unstructured
	decoded *helm.Release
	err     error
}

// NewRelease takes driver as Helm takes HELM_DRIVER. With none it looks in
// Secrets and, if they hold no record, in ConfigMaps.
func NewRelease(name, namespace, driver string) (*Release, error) {
	if name == "" || len(validation.IsValidLabelValue(name)) > 0 {
		return nil, fmt.Errorf("%q is not a valid name for a Helm release", name)
	}
	r := &Release{name: name, namespace: namespace}
	switch strings.ToLower(driver) {
	case "":
		r.storage = []kube.Type{secrets, configMaps}
	case "secret", "secrets":
		r.storage = []kube.Type{secrets}
	case "configmap", "configmaps":
		r.storage = []kube.Type{configMaps}
	default:
		return nil, fmt.Errorf("cannot read the Helm driver %q: set --driver or HELM_DRIVER to secret or configmap", driver)
	}
	return r, nil
}

func (r *Release) assess(ctx context.Context, l *look) (bundle.Verdict, error) {
	ref := bundle.Ref{Kind: "Release", Namespace: r.namespace, Name: r.name}
	release, err := r.newest(l.reader)
	switch {
	case err != nil:
		return l.decide(ctx, bundle.Set{Unreadable: map[bundle.Ref]error{ref: err}}, bundle.Assess)
	case release == nil:
		return l.decide(ctx, bundle.Set{Absent: map[bundle.Ref]string{ref: "Helm has no record of this release"}}, bundle.Assess)
	default:
		return l.assessSet(ctx, release.Set(), release.Assess)
	}
}

// newest is nil if there is no record.
func (r *Release) newest(reader *kube.Reader) (*helm.Release, error) {
	for _, typ := range r.storage {
		listing := reader.Read(kube.Query{Type: typ, Namespace: r.namespace, Selector: helm.Selector(r.name)})[0]
		if listing.Err != nil {
			return nil, listing.Err
		}
		record := helm.Newest(r.name, slices.Collect(maps.Values(listing.Objects)))
		if record == nil {
			continue
		}
		if record != r.record {
			r.record = record
			r.decoded, r.err = helm.Decode(record)
		}
		return r.decoded, r.err
	}
	return nil, nil
}
