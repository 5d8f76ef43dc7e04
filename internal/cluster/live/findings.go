package live

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// findings is a set, as one look fills it in.
type findings struct{ bundle.Set }

func newFindings(set bundle.Set) *findings {
	set.Unreadable, set.Absent = map[bundle.Ref]error{}, map[bundle.Ref]string{}
	return &findings{set}
}

// fail records why ref was not read. err may be nil.
func (f *findings) fail(ref bundle.Ref, err error) {
	if errors.Is(err, kube.ErrNoType) {
		f.Absent[ref] = err.Error()
	} else if err != nil {
		f.Unreadable[ref] = err
	}
}

// findDesired reads the desired objects, with one query for each kind and namespace.
func (l *look) findDesired(found *findings) {
	types, typeErrs := map[schema.GroupVersionKind]kube.Type{}, map[schema.GroupVersionKind]error{}
	clusterScoped := map[schema.GroupKind]bool{}
	for _, ref := range found.Refs() {
		gvk := ref.GroupVersionKind()
		if _, done := types[gvk]; !done {
			if types[gvk], typeErrs[gvk] = l.reader.TypeOf(gvk); typeErrs[gvk] == nil {
				clusterScoped[gvk.GroupKind()] = !types[gvk].Namespaced
			}
		}
	}
	found.ClusterScoped = func(kind schema.GroupKind) bool { return clusterScoped[kind] }

	var lists []bundle.Ref // each a kind and namespace
	names := map[bundle.Ref][]string{}
	for _, ref := range found.Refs() {
		if err := typeErrs[ref.GroupVersionKind()]; err != nil {
			found.fail(ref, err)
			continue
		}
		name := ref.Name
		ref.Name = ""
		if names[ref] = append(names[ref], name); len(names[ref]) == 1 {
			lists = append(lists, ref)
		}
	}
	var queries []kube.Query
	for _, ref := range lists {
		slices.Sort(names[ref])
		queries = append(queries, kube.Query{Type: types[ref.GroupVersionKind()], Namespace: ref.Namespace, Names: names[ref]})
	}
	for i, listing := range l.read(queries...) {
		found.Live = slices.AppendSeq(found.Live, maps.Values(listing.Objects))
		for _, name := range queries[i].Names {
			found.fail(RefTo(queries[i], name), cmp.Or(listing.Err, listing.Errs[name]))
		}
	}
	for _, ref := range found.Refs() {
		found.Earlier = append(found.Earlier, l.seen[identity.OfRef(ref)]...)
	}
	if l.deletion == nil {
		found.Autoscalers, found.AutoscalersErr = l.autoscalers(found.AutoscalerNamespaces())
	}
}

func (l *look) autoscalers(namespaces []string) (found []*unstructured.Unstructured, err error) {
	if len(namespaces) == 0 {
		return nil, nil
	}
	hpa, err := l.reader.TypeOf(schema.GroupVersionKind{Group: "autoscaling", Kind: "HorizontalPodAutoscaler"})
	if errors.Is(err, kube.ErrNoType) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	queries := make([]kube.Query, len(namespaces))
	for i, namespace := range namespaces {
		queries[i] = kube.Query{Type: hpa, Namespace: namespace}
	}
	for _, listing := range l.reader.Read(queries...) {
		found, err = slices.AppendSeq(found, maps.Values(listing.Objects)), cmp.Or(err, listing.Err)
	}
	return found, err
}
