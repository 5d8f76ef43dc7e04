// Package snapshot finds causes among objects that are read once, as a stream.
// A cause can come before or after the object that it explains, so the stream
// is kept, but only as much of it as the search can use.
package snapshot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// maxCurrent is how many Current objects of one kind are kept. They only show
// that a named object exists, or excuse another; past it, neither is concluded.
const maxCurrent = 500

var eventKind = schema.GroupKind{Kind: "Event"}

// ErrInStream says that the stream has all the objects that a need asks for, even if that is none.
var ErrInStream = errors.New("the objects are in the stream")

// Stream judges objects as they come. The zero value is ready.
type Stream struct {
	// Fetch, if it is set, answers the needs of [Stream.Items]. It gives add the
	// objects from elsewhere, or returns why there are none, or ErrInStream.
	Fetch func(need health.Need, add func([]*unstructured.Unstructured)) error

	items []bundle.Item
	// open holds the objects that are not Current, by namespace, until the stream has ended.
	open  map[string][]openItem
	kinds map[schema.GroupKind]*kind
}

type openItem struct {
	index  int
	object packed
}

// kind is what is kept of one kind's objects.
type kind struct {
	byNamespace map[string][]packed
	current     int
}

// packed is an object as JSON, a fraction of the size of its maps.
type packed = []byte

// Add judges obj by itself, and keeps no reference to it.
func (s *Stream) Add(ctx context.Context, ev *health.Evaluator, obj *unstructured.Unstructured, opts bundle.Options) error {
	item, err := bundle.Judge(ctx, ev, obj, opts)
	if err != nil {
		return err
	}
	s.items = append(s.items, item)
	object, err := s.keep(obj, item.Status == health.Current)
	if item.Status != health.Current {
		if s.open == nil {
			s.open = map[string][]openItem{}
		}
		s.open[item.Namespace] = append(s.open[item.Namespace], openItem{len(s.items) - 1, object})
	}
	return err
}

func (s *Stream) keep(obj *unstructured.Unstructured, isCurrent bool) (packed, error) {
	gk := obj.GroupVersionKind().GroupKind()
	isEvent := gk.Kind == eventKind.Kind && (gk.Group == "" || gk.Group == "events.k8s.io")
	if isEvent {
		gk = eventKind
	}
	if s.kinds == nil {
		s.kinds = map[schema.GroupKind]*kind{}
	}
	if s.kinds[gk] == nil {
		s.kinds[gk] = &kind{byNamespace: map[string][]packed{}}
	}
	k := s.kinds[gk]
	if isCurrent && isEvent && obj.Object["type"] != "Warning" {
		return nil, nil
	}
	if isCurrent && !isEvent {
		if k.current++; k.current > maxCurrent {
			return nil, nil
		}
	}
	object, err := json.Marshal(obj.Object)
	k.byNamespace[obj.GetNamespace()] = append(k.byNamespace[obj.GetNamespace()], object)
	return object, err
}

// Items returns the verdicts in the order of the stream, each with its causes.
func (s *Stream) Items(ctx context.Context, ev *health.Evaluator, opts bundle.Options) ([]bundle.Item, error) {
	// One namespace at a time, so that only its objects are indexed at once.
	for _, namespace := range slices.Sorted(maps.Keys(s.open)) {
		opts.Related = new(health.Related)
		for _, open := range s.open[namespace] {
			obj, item := &unstructured.Unstructured{}, &s.items[open.index]
			err := utiljson.Unmarshal(open.object, &obj.Object)
			for again := err == nil; again; again = err == nil && s.answer(item.Needs, opts.Related) {
				*item, err = bundle.Judge(ctx, ev, obj, opts)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return s.items, nil
}

// Assess is [bundle.Assess] with the causes that are among the set's live objects.
func Assess(ctx context.Context, ev *health.Evaluator, set bundle.Set, opts bundle.Options) (bundle.Verdict, error) {
	var s Stream
	for _, obj := range set.Live {
		if _, err := s.keep(obj, false); err != nil {
			return bundle.Verdict{}, err
		}
	}
	opts.Related = new(health.Related)
	for {
		verdict, err := bundle.Assess(ctx, ev, set, opts)
		if err != nil || !s.answer(verdict.Needs, opts.Related) {
			return verdict, err
		}
	}
}

// answer adds to related what it has for needs, and reports whether that was
// anything. A kind or namespace of which the stream has no object at all was not
// read, so its need stays unanswered and nothing is reported as missing.
func (s *Stream) answer(needs []health.Need, related *health.Related) (answered bool) {
	for _, need := range needs {
		objects, err := s.fetch(need)
		if errors.Is(err, ErrInStream) {
			if objects, err = s.kinds[need.GroupKind()].in(need.Namespace); len(objects) == 0 && s.Fetch == nil {
				continue
			}
		}
		related.AddJSON(need, objects, err)
		answered = true
	}
	return answered
}

func (s *Stream) fetch(need health.Need) (objects []packed, err error) {
	if s.Fetch == nil {
		return nil, ErrInStream
	}
	var packErr error
	err = s.Fetch(need, func(page []*unstructured.Unstructured) {
		for _, obj := range page {
			object, err := json.Marshal(obj.Object)
			objects, packErr = append(objects, object), cmp.Or(packErr, err)
		}
	})
	return objects, cmp.Or(err, packErr)
}

// in returns the objects of a namespace and those that have none, and
// health.ErrPartial if some were not kept. k may be nil.
func (k *kind) in(namespace string) (objects []packed, partial error) {
	if k == nil {
		return nil, nil
	}
	if k.current > maxCurrent {
		partial = health.ErrPartial
	}
	if namespace != "" {
		return slices.Concat(k.byNamespace[namespace], k.byNamespace[""]), partial
	}
	return slices.Concat(slices.Collect(maps.Values(k.byNamespace))...), partial
}
