package bundle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
)

// member is all that a set holds about one object.
type member struct {
	ref                           Ref
	desired, hooks, live, earlier []*unstructured.Unstructured
	unreadable                    error
	// whyAbsent is from Set.Absent.
	whyAbsent string
}

// members groups the set by identity: the desired objects in their order, then
// the other live ones in theirs, then the rest.
func (s Set) members() ([]*member, error) {
	if slices.Contains(slices.Concat(s.Desired, s.Live, s.Earlier, s.Autoscalers), nil) {
		return nil, errNilObject
	}
	var members []*member
	index := map[identity.ID]*member{}
	memberAt := func(ref Ref) *member {
		m := index[ref.id()]
		if m == nil {
			m = &member{ref: ref}
			members, index[ref.id()] = append(members, m), m
		}
		return m
	}
	namespaces := s.liveNamespaces()
	for _, obj := range s.Desired {
		ref, err := s.locate(obj, namespaces)
		if err != nil {
			return nil, err
		}
		if m := memberAt(ref); hookOf(obj).exists() {
			m.hooks = append(m.hooks, obj)
		} else {
			m.desired = append(m.desired, obj)
		}
	}
	for _, obj := range s.Live {
		m := memberAt(RefOf(obj))
		m.live = append(m.live, obj)
	}
	for _, ref := range slices.SortedFunc(maps.Keys(s.Unreadable), Ref.compare) {
		if err := s.Unreadable[ref]; err != nil {
			memberAt(ref).unreadable = err
			if ref.Name == "" {
				markListed(members, ref, err)
			}
		}
	}
	failedReads := slices.ContainsFunc(members, func(m *member) bool { return m.unreadable != nil })
	for _, ref := range slices.SortedFunc(maps.Keys(s.Absent), Ref.compare) {
		memberAt(ref).whyAbsent = cmp.Or(text.Message(s.Absent[ref]), doesNotExist)
	}
	for _, obj := range s.Earlier {
		// A failed read may be all that hides an object that nothing else names.
		if ref := RefOf(obj); index[ref.id()] != nil || !failedReads {
			m := memberAt(ref)
			m.earlier = append(m.earlier, obj)
		}
	}
	return members, nil
}

// markListed keeps what a failed list would have shown from reading as missing.
func markListed(members []*member, list Ref, err error) {
	for _, m := range members {
		if m.ref.id().GroupKind == list.id().GroupKind && (list.Namespace == "" || list.Namespace == m.ref.Namespace) {
			m.unreadable = err
		}
	}
}

// liveNamespaces maps a kind and name to the namespaces in which it was found.
func (s Set) liveNamespaces() map[identity.ID][]string {
	namespaces := map[identity.ID][]string{}
	for _, obj := range s.Live {
		id := RefOf(obj).id()
		namespaces[id.In("")] = append(namespaces[id.In("")], id.Namespace)
	}
	for id, found := range namespaces {
		slices.Sort(found)
		namespaces[id] = slices.Compact(found)
	}
	return namespaces
}

// locate is refOf, with the live objects settling what the caller left open.
func (s Set) locate(obj *unstructured.Unstructured, namespaces map[identity.ID][]string) (Ref, error) {
	ref := s.refOf(obj)
	for _, key := range []string{"name", "namespace"} {
		// Such a namespace would read as none, and match an object in another.
		value, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "metadata", key)
		if _, isString := value.(string); value != nil && !isString {
			return ref, fmt.Errorf("the %s of the desired %s is not a string: put it in quotes", key, RefOf(obj))
		}
	}
	if ref.Name == "" && ref.id().GroupKind.Group == "kustomize.config.k8s.io" {
		return ref, fmt.Errorf("the desired objects include a %s of kustomize: pass the output of kustomize build instead", RefOf(obj))
	}
	if ref.Name == "" && !hookOf(obj).exists() {
		return ref, fmt.Errorf("the desired %s has no name, so it cannot be found", ref)
	}
	found := namespaces[ref.id().In("")]
	_, exact := slices.BinarySearch(found, ref.Namespace)
	switch {
	case exact || len(found) == 0:
	case found[0] == "" && s.ClusterScoped == nil:
		ref.Namespace = ""
	case ref.Namespace == "" && len(found) == 1:
		ref.Namespace = found[0]
	case ref.Namespace == "":
		return ref, fmt.Errorf("the desired %s names no namespace, and exists in several (%s): say which", ref, text.Message(strings.Join(found, ", ")))
	}
	return ref, nil
}
