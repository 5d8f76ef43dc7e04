package live

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/cluster"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// absentTypes holds the error for each kind that the server does not have.
type absentTypes map[schema.GroupVersionKind]error

// explain says why the objects of those kinds are missing.
func (a absentTypes) explain(items []bundle.Item) {
	for i, item := range items {
		if err := a[item.GroupVersionKind()]; err != nil && item.Reason == bundle.ReasonMissing {
			items[i] = missing(item.Ref, err.Error())
		}
	}
}

// fill finds the set's desired objects, with one query for each kind and namespace.
func (l *look) fill(set *bundle.Set) absentTypes {
	types, typeErrs := map[schema.GroupVersionKind]cluster.Type{}, map[schema.GroupVersionKind]error{}
	clusterScoped := map[schema.GroupKind]bool{}
	for _, ref := range set.Refs() {
		gvk := ref.GroupVersionKind()
		if _, done := types[gvk]; !done {
			if types[gvk], typeErrs[gvk] = l.reader.TypeOf(gvk); typeErrs[gvk] == nil {
				clusterScoped[gvk.GroupKind()] = !types[gvk].Namespaced
			}
		}
	}
	set.ClusterScoped = func(kind schema.GroupKind) bool { return clusterScoped[kind] }

	absent := absentTypes{}
	fail := func(ref bundle.Ref, err error) {
		if errors.Is(err, cluster.ErrNoType) {
			absent[ref.GroupVersionKind()] = err
		} else if err != nil {
			set.Unreadable[ref] = err
		}
	}
	if set.Unreadable == nil {
		set.Unreadable = map[bundle.Ref]error{}
	}
	names := map[bundle.Ref][]string{} // by kind and namespace
	for _, ref := range set.Refs() {
		if err := typeErrs[ref.GroupVersionKind()]; err != nil {
			fail(ref, err)
			continue
		}
		name := ref.Name
		ref.Name = ""
		names[ref] = append(names[ref], name)
	}
	var queries []cluster.Query
	for ref, names := range names {
		slices.Sort(names)
		queries = append(queries, cluster.Query{Type: types[ref.GroupVersionKind()], Namespace: ref.Namespace, Names: names})
	}
	for i, listing := range l.read(queries...) {
		set.Live = slices.AppendSeq(set.Live, maps.Values(listing.Objects))
		for _, name := range queries[i].Names {
			fail(refTo(queries[i], name), cmp.Or(listing.Err, listing.Errs[name]))
		}
	}
	set.Autoscalers, set.AutoscalersErr = l.autoscalers(set.AutoscalerNamespaces())
	return absent
}

func (l *look) autoscalers(namespaces []string) (found []*unstructured.Unstructured, err error) {
	if len(namespaces) == 0 {
		return nil, nil
	}
	hpa, err := l.reader.TypeOf(schema.GroupVersionKind{Group: "autoscaling", Kind: "HorizontalPodAutoscaler"})
	if errors.Is(err, cluster.ErrNoType) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	queries := make([]cluster.Query, len(namespaces))
	for i, namespace := range namespaces {
		queries[i] = cluster.Query{Type: hpa, Namespace: namespace}
	}
	for _, listing := range l.reader.Read(queries...) {
		found, err = slices.AppendSeq(found, maps.Values(listing.Objects)), cmp.Or(err, listing.Err)
	}
	return found, err
}
