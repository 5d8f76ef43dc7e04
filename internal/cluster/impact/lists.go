package impact

import (
	"cmp"
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/origin"
	"github.com/celhealth/celhealth/internal/cluster/kube"
)

// lists gathers what the releases ask for, so that they share requests.
type lists struct {
	reader   *kube.Reader
	queries  map[listKey]kube.Query
	listings map[listKey]kube.Listing
}

type listKey struct {
	kind schema.GroupKind
	// namespace is for objects asked for by name, and label for those that carry it.
	namespace, label string
}

func newLists(reader *kube.Reader) *lists {
	return &lists{reader, map[listKey]kube.Query{}, map[listKey]kube.Listing{}}
}

func (l *lists) ask(key listKey, names ...string) {
	typ, err := l.reader.TypeOf(key.kind.WithVersion("")) // Flux reads the preferred version
	if err == nil {
		l.queries[key] = kube.Query{Type: typ, Namespace: key.namespace, Selector: key.label, Names: append(l.queries[key].Names, names...)}
	} else if !errors.Is(err, kube.ErrNoType) {
		l.listings[key] = kube.Listing{Err: err}
	}
}

func (l *lists) read() {
	var (
		keys    []listKey
		queries []kube.Query
	)
	for key, q := range l.queries {
		slices.Sort(q.Names)
		q.Names = slices.Compact(q.Names)
		keys, queries = append(keys, key), append(queries, q)
	}
	for i, listing := range l.reader.Read(queries...) {
		l.listings[keys[i]] = listing
	}
}

func keyOf(id identity.ID) listKey {
	return listKey{kind: id.GroupKind, namespace: id.Namespace}
}

// labelled gives a list for each kind that a rule covers, if the release has no
// inventory. Flux labels all that it applies.
func (r *comparison) labelled(l *lists) (keys []listKey) {
	if !r.byLabel {
		return nil
	}
	resources, unavailable, _ := l.reader.Resources() // discovery has worked, since the release was read
	for group, err := range unavailable {
		if !kube.IsMetrics(group) {
			r.Errors = append(r.Errors, cannotRead(group, err))
		}
	}
	for _, resource := range resources {
		if r.covers(resource.GroupKind()) {
			keys = append(keys, listKey{kind: resource.GroupKind(), label: origin.NameLabel(r.GroupVersionKind())})
		}
	}
	return keys
}

func (r *comparison) ask(l *lists) {
	r.waitsFor = slices.DeleteFunc(r.waitsFor, func(id identity.ID) bool { return !r.reads(id.GroupKind) })
	for _, id := range r.waitsFor {
		if typ, _ := l.reader.TypeOf(id.GroupKind.WithVersion("")); typ.Namespaced && id.Namespace == "" {
			r.Errors = append(r.Errors, id.String()+" is named without a namespace, so Flux cannot find it")
		} else {
			l.ask(keyOf(id), id.Name)
		}
	}
	for _, key := range r.labelled(l) {
		l.ask(key)
	}
}

// collect passes over an object that does not exist: both would wait for it.
func (r *comparison) collect(l *lists) {
	for _, id := range r.waitsFor {
		listing := l.listings[keyOf(id)]
		found := cmp.Or(listing.Objects[types.NamespacedName{Namespace: id.Namespace, Name: id.Name}], listing.Objects[types.NamespacedName{Name: id.Name}])
		if err := cmp.Or(listing.Err, listing.Errs[id.Name]); err != nil {
			r.Errors = append(r.Errors, cannotRead(id.GroupKind.Kind, err))
		} else if found != nil && r.source.Exempts(found) == "" {
			r.objects = append(r.objects, found)
		}
	}
	name := types.NamespacedName{Namespace: r.Namespace, Name: r.Name}
	for _, key := range r.labelled(l) {
		if err := l.listings[key].Err; err != nil {
			r.Errors = append(r.Errors, cannotRead(key.kind.Kind, err))
		}
		for _, obj := range l.listings[key].Objects {
			// Operators copy labels to the objects that they make, which Flux does not wait for.
			if origin.Flux(obj, r.GroupVersionKind()) == name && metav1.GetControllerOfNoCopy(obj) == nil && r.source.Exempts(obj) == "" {
				r.objects = append(r.objects, obj)
			}
		}
	}
}
