package live

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// gate holds the conditions of a wait that no single look can judge. Either may be nil.
type gate struct {
	stability *stability
	recovery  *recovery
	// events are the changes of the subject's objects since the last look.
	events []kube.Event
}

// liveObjects are the objects of a set, as one look read them.
type liveObjects map[identity.ID]*unstructured.Unstructured

// watch is Reader.Read for objects whose states between two looks count.
func (l *look) watch(queries ...kube.Query) []kube.Listing {
	listings := l.reader.Read(queries...)
	if l.gate != nil {
		l.gate.events = append(l.gate.events, eventsOf(listings)...)
	}
	return listings
}

// conclude gives the verdict on a set that has been read, in the light of earlier looks.
func (l *look) conclude(ctx context.Context, set bundle.Set, assess assessFunc) (bundle.Verdict, error) {
	v, err := l.decide(ctx, set, assess)
	if err != nil || l.gate == nil {
		return v, err
	}
	objects := make(liveObjects, len(set.Live))
	for _, obj := range set.Live {
		objects[identity.Of(obj)] = obj
	}
	between, err := l.judgeBetween(ctx, objects)
	if err != nil {
		return v, err
	}
	if r := l.gate.recovery; r != nil {
		r.observe(v, between)
	}
	if s := l.gate.stability; s != nil {
		v = s.hold(v, objects, between, l.podsBehind(ctx, v.Items, objects))
	}
	return v, nil
}

// judgeBetween judges the states that came and went since the last look. It
// leaves the History alone, which already holds a later state.
func (l *look) judgeBetween(ctx context.Context, objects liveObjects) (items []bundle.Item, err error) {
	events := l.gate.events
	l.gate.events = nil
	for _, event := range events {
		if objects[identity.Of(event.Object)] == event.Object {
			continue
		}
		item, err := bundle.Judge(ctx, l.Evaluator, event.Object, bundle.Options{BeforeJudge: l.Options.BeforeJudge})
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}
