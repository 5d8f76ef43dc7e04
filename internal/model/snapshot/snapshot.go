// Package snapshot finds causes among objects that are read once, as a stream.
// A cause can come before or after the object that it explains, so the stream is kept.
package snapshot

import (
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/celhealth/celhealth/internal/base/secret"
	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// maxIndexed is how many namespaced objects stay indexed from one namespace to the next.
const maxIndexed = 1000

// Stream judges objects as they come. The zero value is ready.
type Stream struct {
	// Complete, if it is set, is asked to [Stream.Keep] what the stream lacks for a
	// need, and returns why it cannot. Without it, a kind or namespace of which the
	// stream has no object at all was not read.
	Complete func(context.Context, health.Need) error

	nothing health.Related
	items   []bundle.Item
	// open holds the objects that others may have a say in, by namespace.
	open    map[string][]openItem
	store   store
	kinds   map[schema.GroupKind]map[string][]kept // by namespace
	indexed int
}

type kept struct {
	stored
	// isQuiet is true of an object that [health.Need.TroubleOnly] leaves out.
	isQuiet bool
}

type openItem struct {
	index int
	at    stored
}

// Add judges obj by itself, and keeps no reference to it.
func (s *Stream) Add(ctx context.Context, ev *health.Evaluator, obj *unstructured.Unstructured, opts bundle.Options) error {
	opts.Related = &s.nothing // to learn whether it needs anything
	item, err := bundle.Judge(ctx, ev, obj, opts)
	if err != nil {
		return err
	}
	isOpen := item.Status != health.Current || len(item.Needs) > 0
	at, err := s.keep(obj, !isOpen, !isOpen && len(item.Warnings) == 0)
	if item.Needs = nil; isOpen {
		if s.open == nil {
			s.open = map[string][]openItem{}
		}
		s.open[item.Namespace] = append(s.open[item.Namespace], openItem{len(s.items), at})
	}
	s.items = append(s.items, item)
	return err
}

// Keep adds objects that are not judged, but may explain those that are.
func (s *Stream) Keep(objects ...*unstructured.Unstructured) error {
	for _, obj := range objects {
		if _, err := s.keep(obj, true, false); err != nil {
			return err
		}
	}
	return nil
}

func (s *Stream) keep(obj *unstructured.Unstructured, onlyAsCause, isQuiet bool) (stored, error) {
	kind, object := obj.GroupVersionKind().GroupKind(), obj.Object
	switch {
	case related.IsEvent(kind):
		if kind.Group = ""; onlyAsCause && object["type"] != "Warning" {
			return stored{}, nil
		}
	case onlyAsCause && secret.Is(object):
		object = map[string]any{"metadata": object["metadata"]}
	}
	if s.kinds == nil {
		s.kinds = map[schema.GroupKind]map[string][]kept{}
	}
	if s.kinds[kind] == nil {
		s.kinds[kind] = map[string][]kept{}
	}
	at, err := s.store.put(object)
	s.kinds[kind][obj.GetNamespace()] = append(s.kinds[kind][obj.GetNamespace()], kept{at, isQuiet})
	return at, err
}

// Items returns the verdicts in the order of the stream, each with its causes.
func (s *Stream) Items(ctx context.Context, ev *health.Evaluator, opts bundle.Options) ([]bundle.Item, error) {
	for _, namespace := range slices.Sorted(maps.Keys(s.open)) {
		if opts.Related == nil || s.indexed > maxIndexed {
			opts.Related, s.indexed = new(health.Related), 0
		}
		for _, open := range s.open[namespace] {
			obj, item := &unstructured.Unstructured{}, &s.items[open.index]
			if err := utiljson.Unmarshal(s.store.get(open.at), &obj.Object); err != nil {
				return nil, err
			}
			if err := related.Resolve(ctx, opts.Related, s.list, func() (_ []health.Need, err error) {
				*item, err = bundle.Judge(ctx, ev, obj, opts)
				return item.Needs, err
			}); err != nil {
				return nil, err
			}
			item.Needs = nil
		}
	}
	return s.items, nil
}

// Assess is [bundle.Assess] with the causes that are among the set's live objects.
func Assess(ctx context.Context, ev *health.Evaluator, set bundle.Set, opts bundle.Options) (v bundle.Verdict, err error) {
	var s Stream
	if err := s.Keep(set.Live...); err != nil {
		return v, err
	}
	opts.Related = new(health.Related)
	err = related.Resolve(ctx, opts.Related, s.list, func() (_ []health.Need, err error) {
		v, err = bundle.Assess(ctx, ev, set, opts)
		return v.Needs, err
	})
	return v, err
}

func (s *Stream) list(ctx context.Context, needs []health.Need) (lists []related.List) {
	for _, need := range needs {
		l := related.List{Need: need}
		if s.Complete != nil {
			l.Err = s.Complete(ctx, need)
		}
		byNamespace := s.kinds[need.GroupKind()]
		places := slices.Concat(byNamespace[need.Namespace], byNamespace[""])
		switch {
		case need.Namespace == "":
			places = slices.Concat(slices.Collect(maps.Values(byNamespace))...)
		case len(byNamespace) == 1 && byNamespace[""] != nil:
			l.Namespace = "" // the kind has no namespaces, so one answer does for all
		}
		for _, at := range places {
			if !need.TroubleOnly || !at.isQuiet {
				l.JSON = append(l.JSON, s.store.get(at.stored))
			}
		}
		if l.Namespace != "" {
			s.indexed += len(l.JSON)
		}
		if len(places) > 0 || s.Complete != nil {
			lists = append(lists, l)
		}
	}
	return lists
}
