package health

import (
	"cmp"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/celhealth/celhealth/internal/safe/secret"
)

// Need asks for the objects of one kind in one namespace, so that many failing
// objects share a few requests. A Need will always be usable as a map key.
type Need struct {
	// APIVersion names the group. Its version is a hint, and may be empty.
	APIVersion string
	Kind       string
	// Namespace is empty for all namespaces. Ignore it for a cluster-scoped kind.
	Namespace string
}

// GroupKind returns the kind to list.
func (n Need) GroupKind() schema.GroupKind {
	return schema.FromAPIVersionAndKind(n.APIVersion, n.Kind).GroupKind()
}

// MetadataOnly reports whether only the objects' metadata is read. That is so for
// Secrets, so list them as PartialObjectMetadata to keep their data out of memory.
func (n Need) MetadataOnly() bool { return n.GroupKind() == secretKind }

// FieldSelector is a field selector that makes the list shorter, or empty. The
// verdict is the same without it.
func (n Need) FieldSelector() string {
	if n.GroupKind() == eventKind {
		return "type=Warning"
	}
	return ""
}

var (
	secretKind = schema.GroupKind{Kind: "Secret"}
	eventKind  = schema.GroupKind{Kind: "Event"}
)

// ErrPartial is the error to give [Related.Add] with a list that was cut short.
// Its objects are used, and one that it lacks is not reported as missing.
var ErrPartial = errors.New("the list is partial")

// Related holds the objects among which [Evaluator.Diagnose] finds causes. Use a
// new one whenever they may have changed.
//
// The zero value is empty. Diagnose only reads it, so it may be shared as long
// as nothing is being added.
type Related struct {
	lists map[listKey]*list
}

type listKey struct {
	schema.GroupKind
	namespace string
}

func (n Need) key() listKey { return listKey{n.GroupKind(), n.Namespace} }

// list is the answer to one Need, with an index for each way of searching it.
type list struct {
	err     error
	partial bool

	byNamespace map[string][]*unstructured.Unstructured
	byName      map[objectName]*unstructured.Unstructured
	byOwner     map[ownerName][]owned
	warnings    map[objectName][]warning
	// encoded holds the JSON of the objects that are indexed by their metadata alone.
	encoded map[*unstructured.Unstructured][]byte
}

type objectName struct{ kind, namespace, name string }

// ownerName has no namespace, since an ownerReference has none.
type ownerName struct{ kind, name string }

type owned struct {
	obj      *unstructured.Unstructured
	ownerUID string
}

// Add answers a need, in place of any earlier answer. One for all namespaces
// answers the needs in each. The objects are kept, so leave them unchanged.
//
// err is why the list could not be read; the verdicts then carry a note. A kind
// that the cluster does not serve has no objects and no error.
func (r *Related) Add(need Need, objects []*unstructured.Unstructured, err error) {
	l := r.newList(need, err)
	for _, obj := range objects {
		if obj != nil {
			l.add(need, obj.Object, nil)
		}
	}
}

// AddJSON is Add for very long lists. The objects stay as JSON, which is far smaller
// than maps, and each is decoded when a search reaches it. If one is not a JSON
// object, the list counts as unreadable.
func (r *Related) AddJSON(need Need, objects [][]byte, err error) {
	l := r.newList(need, err)
	for _, data := range objects {
		var object map[string]any
		if utiljson.Unmarshal(data, &object) != nil || object == nil {
			// The decoder's own error could quote a Secret.
			l.err = cmp.Or(l.err, errors.New("one of them is not a JSON object"))
			return
		}
		l.add(need, object, data)
	}
}

func (r *Related) newList(need Need, err error) *list {
	l := &list{
		err: err, byNamespace: map[string][]*unstructured.Unstructured{}, byName: map[objectName]*unstructured.Unstructured{},
		byOwner: map[ownerName][]owned{}, warnings: map[objectName][]warning{}, encoded: map[*unstructured.Unstructured][]byte{},
	}
	if errors.Is(err, ErrPartial) {
		l.err, l.partial = nil, true
	}
	if r.lists == nil {
		r.lists = map[listKey]*list{}
	}
	r.lists[need.key()] = l
	return l
}

// add keeps data, if there is any, in place of the object.
func (l *list) add(need Need, object map[string]any, data []byte) {
	kept := &unstructured.Unstructured{Object: object}
	switch {
	case need.GroupKind() == eventKind:
		if w, about, ok := warningOf(object); ok {
			l.warnings[about] = append(l.warnings[about], w)
		}
		return
	case need.MetadataOnly():
		kept.Object = secret.Redact(map[string]any{"apiVersion": "v1", "kind": need.Kind, "metadata": object["metadata"]})
	case data != nil:
		metadata, _ := object["metadata"].(map[string]any)
		kept.Object = map[string]any{"metadata": map[string]any{"namespace": metadata["namespace"], "labels": metadata["labels"]}}
		l.encoded[kept] = data
	}
	l.index(need.Kind, object, kept)
}

// whole returns the object that an index holds, or nil for nil.
func (l *list) whole(obj *unstructured.Unstructured) *unstructured.Unstructured {
	if data := l.encoded[obj]; data != nil {
		obj = &unstructured.Unstructured{}
		_ = utiljson.Unmarshal(data, &obj.Object) // AddJSON has decoded it before
	}
	return obj
}

func (l *list) index(kind string, object map[string]any, obj *unstructured.Unstructured) {
	namespace := metadataText(object, "namespace")
	l.byNamespace[namespace] = append(l.byNamespace[namespace], obj)
	l.byName[objectName{kind, namespace, metadataText(object, "name")}] = obj
	owners, _ := field[[]any](object, "metadata", "ownerReferences")
	for _, item := range owners {
		ref, _ := item.(map[string]any)
		owner := ownerName{textAt(ref, "kind"), textAt(ref, "name")}
		l.byOwner[owner] = append(l.byOwner[owner], owned{obj, textAt(ref, "uid")})
	}
}

// answer returns nil for a need that has none yet. r may be nil.
func (r *Related) answer(key listKey) *list {
	if r == nil {
		return nil
	}
	if l := r.lists[key]; l != nil {
		return l
	}
	return r.lists[listKey{GroupKind: key.GroupKind}]
}

// named also finds a cluster-scoped object, whatever namespace is asked for.
func (l *list) named(kind, namespace, name string) *unstructured.Unstructured {
	if obj := l.byName[objectName{kind, namespace, name}]; obj != nil {
		return l.whole(obj)
	}
	return l.whole(l.byName[objectName{kind, "", name}])
}

// ownedBy goes by UID, so that it passes over what an earlier object of the same name left behind.
func (l *list) ownedBy(owner map[string]any) []*unstructured.Unstructured {
	var found []*unstructured.Unstructured
	namespace, uid := metadataText(owner, "namespace"), metadataText(owner, "uid")
	for _, o := range l.byOwner[ownerName{textAt(owner, "kind"), metadataText(owner, "name")}] {
		if (uid == "" || o.ownerUID == uid) && (namespace == "" || metadataText(o.obj.Object, "namespace") == namespace) {
			found = append(found, o.obj)
		}
	}
	return found
}

// in returns the objects of a namespace and the cluster-scoped ones, or all for "".
func (l *list) in(namespace string) []*unstructured.Unstructured {
	var found []*unstructured.Unstructured
	if namespace != "" {
		return append(append(found, l.byNamespace[namespace]...), l.byNamespace[""]...)
	}
	for _, objects := range l.byNamespace {
		found = append(found, objects...)
	}
	return found
}

func textAt(mapping map[string]any, key string) string {
	s, _ := mapping[key].(string)
	return s
}
