package health

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/secret"
)

// list is the answer to one Need, with an index for each way of searching it.
type list struct {
	kind    schema.GroupKind
	err     error
	partial bool

	byNamespace map[string][]*listed
	byName      map[identity.ID]*listed
	byOwner     map[ownerName][]owned
	// warnings are by the object that they are about, without its group.
	warnings map[identity.ID][]warning

	// These are filled in as searches ask.
	byLabel sync.Map // a label to map[string][]*listed
	crowds  sync.Map // crowdKey to *crowd
}

// listed is one object of a list, as a map or else as JSON.
type listed struct {
	id      identity.ID
	labels  objectLabels
	object  map[string]any
	encoded []byte
	// decoded is set once every search of the namespace would decode the object.
	decoded atomic.Pointer[map[string]any]
}

// ownerName has no namespace, since an ownerReference has none.
type ownerName struct{ kind, name string }

type owned struct {
	*listed
	ownerUID string
}

// add keeps data, if there is any, in place of the object.
func (l *list) add(object map[string]any, data []byte) {
	if l.kind == eventKind {
		if w, about, ok := warningOf(object); ok {
			l.warnings[about] = append(l.warnings[about], w)
		}
		return
	}
	o := &listed{id: identity.ID{Namespace: metadataText(object, "namespace"), Name: metadataText(object, "name"), GroupKind: l.kind}, labels: labelsOf(object)}
	switch {
	case l.kind == secretKind:
		o.object = secret.Redact(map[string]any{"apiVersion": "v1", "kind": secretKind.Kind, "metadata": object["metadata"]})
	case data != nil:
		o.encoded = data
	default:
		o.object = object
	}
	l.byNamespace[o.id.Namespace], l.byName[o.id] = append(l.byNamespace[o.id.Namespace], o), o
	owners, _ := field[[]any](object, "metadata", "ownerReferences")
	for _, item := range owners {
		ref, _ := item.(map[string]any)
		owner := ownerName{textAt(ref, "kind"), textAt(ref, "name")}
		l.byOwner[owner] = append(l.byOwner[owner], owned{o, textAt(ref, "uid")})
	}
}

func (o *listed) decode() map[string]any {
	if kept := o.decoded.Load(); kept != nil {
		return *kept
	}
	object := o.object
	if o.encoded != nil {
		_ = utiljson.Unmarshal(o.encoded, &object) // AddJSON has checked it
	}
	return object
}

// decodeForGood is decode, and keeps the result.
func (o *listed) decodeForGood() map[string]any {
	object := o.decode()
	o.decoded.Store(&object)
	return object
}

// decodeForIndex leaves out what add does not read, which is most of an object. It is nil for what is not one.
func (l *list) decodeForIndex(data []byte) (object map[string]any) {
	var head *struct {
		Metadata struct {
			Name            string         `json:"name"`
			Namespace       string         `json:"namespace"`
			Labels          map[string]any `json:"labels"`
			OwnerReferences []any          `json:"ownerReferences"`
		} `json:"metadata"`
	}
	if l.kind != eventKind && l.kind != secretKind && utiljson.Unmarshal(data, &head) == nil && head != nil {
		m := head.Metadata
		return map[string]any{"metadata": map[string]any{"name": m.Name, "namespace": m.Namespace, "labels": m.Labels, "ownerReferences": m.OwnerReferences}}
	}
	if utiljson.Unmarshal(data, &object) != nil {
		return nil
	}
	return object
}

// named also finds a cluster-scoped object, whatever namespace is asked for.
func (l *list) named(namespace, name string) *listed {
	id := identity.ID{Namespace: namespace, Name: name, GroupKind: l.kind}
	return cmp.Or(l.byName[id], l.byName[id.In("")])
}

// ownedBy goes by UID, so that it passes over what an earlier object of the same name left behind.
func (l *list) ownedBy(owner map[string]any) []*listed {
	var found []*listed
	namespace, uid := metadataText(owner, "namespace"), metadataText(owner, "uid")
	for _, o := range l.byOwner[ownerName{textAt(owner, "kind"), metadataText(owner, "name")}] {
		if (uid == "" || o.ownerUID == uid) && (namespace == "" || o.id.Namespace == namespace) {
			found = append(found, o.listed)
		}
	}
	return found
}

// matching searches a namespace and the cluster-scoped objects, or all for "".
func (l *list) matching(namespace string, selector labels.Selector) []*listed {
	requirements, _ := selector.Requirements()
	for _, r := range requirements {
		if value, ok := selector.RequiresExactMatch(r.Key()); ok {
			return selected(slices.DeleteFunc(slices.Clone(l.labelled(r.Key())[value]), func(o *listed) bool {
				return namespace != "" && o.id.Namespace != "" && o.id.Namespace != namespace
			}), selector)
		}
	}
	if namespace != "" {
		return selected(slices.Concat(l.byNamespace[namespace], l.byNamespace[""]), selector)
	}
	return selected(slices.Concat(slices.Collect(maps.Values(l.byNamespace))...), selector)
}

func (l *list) labelled(label string) map[string][]*listed {
	if index, ok := l.byLabel.Load(label); ok {
		return index.(map[string][]*listed)
	}
	index := map[string][]*listed{}
	for _, objects := range l.byNamespace {
		for _, o := range objects {
			if value, ok := o.labels.Lookup(label); ok {
				index[value] = append(index[value], o)
			}
		}
	}
	l.byLabel.Store(label, index)
	return index
}

// selected sorts what it keeps of candidates, which it overwrites.
func selected(candidates []*listed, selector labels.Selector) []*listed {
	found := slices.DeleteFunc(candidates, func(o *listed) bool { return !selector.Matches(o.labels) })
	slices.SortStableFunc(found, func(a, b *listed) int { return a.id.Compare(b.id) })
	return found
}
