package health

import (
	"cmp"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/identity"
)

// ErrPartial is the error to give [Related.Add] with a list that was cut short.
// Its objects are used, and one that it lacks is not reported as missing.
var ErrPartial = errors.New("the list is partial")

// Related holds the objects among which [Evaluator.Diagnose] finds causes. Use a
// new one whenever they may have changed.
//
// The zero value is empty. It may be shared as long as nothing is being added.
type Related struct {
	// Narrow makes each Need ask for as few objects as it can. That costs more
	// requests and less reading: set it to judge a few objects in a large namespace.
	Narrow bool
	// SkipWarnings passes over the entries with the effect Warn, which change no status.
	SkipWarnings bool

	lists map[Need]*list
	adds  int
}

// Add answers a need, in place of any earlier answer. One for all namespaces
// answers the needs in each, and one for a whole kind the narrow ones. The
// objects are kept, so leave them unchanged.
//
// err is why the list could not be read; the verdicts then carry a note. A kind
// that the cluster does not serve has no objects and no error.
func (r *Related) Add(need Need, objects []*unstructured.Unstructured, err error) {
	l := r.newList(need, err)
	for _, obj := range objects {
		if obj != nil {
			l.add(obj.Object, nil)
		}
	}
}

// AddJSON is Add for very long lists. The objects stay as JSON, which is far smaller
// than maps, and each is decoded when a search reaches it. If one is not a JSON
// object, the list counts as unreadable.
func (r *Related) AddJSON(need Need, objects [][]byte, err error) {
	l := r.newList(need, err)
	for _, data := range objects {
		object := l.decodeForIndex(data)
		if object == nil {
			// The decoder's own error could quote a Secret.
			l.err = cmp.Or(l.err, errors.New("one of them is not a JSON object"))
			return
		}
		l.add(object, data)
	}
}

func (r *Related) newList(need Need, err error) *list {
	l := &list{
		kind: need.GroupKind(), err: err, byNamespace: map[string][]*listed{}, byName: map[identity.ID]*listed{},
		byOwner: map[ownerName][]owned{}, warnings: map[identity.ID][]warning{},
	}
	if errors.Is(err, ErrPartial) {
		l.err, l.partial = nil, true
	}
	if r.lists == nil {
		r.lists = map[Need]*list{}
	}
	r.lists[need.key()] = l
	r.adds++
	return l
}

// answer returns nil for a need that has none yet. r may be nil.
func (r *Related) answer(need Need) *list {
	if r == nil {
		return nil
	}
	key := need.key()
	everywhere := key.whole()
	everywhere.Namespace = ""
	return cmp.Or(r.lists[key], r.lists[key.whole()], r.lists[everywhere],
		r.lists[Need{APIVersion: key.APIVersion, Kind: key.Kind, Namespace: key.Namespace}], r.lists[Need{APIVersion: key.APIVersion, Kind: key.Kind}])
}

func (r *Related) isNarrow() bool { return r != nil && r.Narrow }
