// Package replay judges a recording on a virtual clock, as a host would have:
// at each event, and whenever a window or deadline runs out between two.
package replay

import (
	"context"
	"slices"
	"sort"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/recording"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Look is one verdict on one object.
type Look struct {
	bundle.Item
	At time.Time
	// After is the time since the first event.
	After time.Duration
	// Event is the number of the latest event.
	Event int
	// ByClock is true if time alone prompted the look.
	ByClock bool
	// Changed is true unless the object's last look had the same status, reason and message.
	Changed bool
}

// Player plays one recording.
type Player struct {
	evaluator *health.Evaluator
	options   bundle.Options
	now       *time.Time
	see       func(Look) error

	start time.Time
	event int
	// failure is that of the latest event.
	failure string
	objects []*object // those of the set, in order of appearance
	byName  map[identity.ID]*object
	alarms  []alarm // the earliest first
	causes  causes
}

type object struct {
	// last is the latest state, even once the object is deleted.
	last    *unstructured.Unstructured
	deleted bool
	// order is its place in the set, from 1. It is 0 for an object that was recorded only as a cause.
	order int
	// inSet is the recording's word on it, if it has one.
	inSet *recording.InSet
	item  bundle.Item
	due   time.Time // of the next look, or zero
}

// An alarm is void once its object is due at another time.
type alarm struct {
	at     time.Time
	object *object
}

// New returns a Player with an empty History, which passes every look to see.
// The Player sets *now, which must be the evaluator's clock.
func New(evaluator *health.Evaluator, now *time.Time, options bundle.Options, see func(Look) error) *Player {
	options.History = new(health.History)
	return &Player{evaluator: evaluator, options: options, now: now, see: see, byName: map[identity.ID]*object{}}
}

// Play takes the looks that fall due before an event, and then applies it.
func (p *Player) Play(ctx context.Context, event recording.Event) error {
	if p.start.IsZero() {
		p.start = event.At
	}
	// A window that ends at the very time of a change sees the change first.
	if err := p.RunTo(ctx, event.At.Add(-time.Nanosecond)); err != nil {
		return err
	}
	*p.now, p.event, p.failure = event.At, event.Number, event.Failure
	for _, obj := range event.Objects {
		o := p.find(obj)
		// The deletion of one incarnation can be reported after the next is seen.
		if event.Deleted && o.last != nil && obj.GetUID() != "" && obj.GetUID() != o.last.GetUID() {
			continue
		}
		o.last, o.deleted = obj, event.Deleted
		if !event.Cause {
			if o.inSet = event.InSet; o.order == 0 {
				o.order, p.objects = len(p.objects)+1, append(p.objects, o)
			}
		}
		stale := p.causes.changed(o)
		if o.order > 0 && !slices.Contains(stale, o) {
			stale = slices.Insert(stale, 0, o)
		}
		for _, o := range stale {
			if err := p.look(ctx, o, false); err != nil {
				return err
			}
		}
	}
	return nil
}

// RunTo runs the clock on to t with the objects unchanged, and takes the looks
// that fall due until then.
func (p *Player) RunTo(ctx context.Context, t time.Time) error {
	for len(p.alarms) > 0 && !p.alarms[0].at.After(t) {
		next := p.alarms[0]
		if p.alarms = p.alarms[1:]; !next.at.Equal(next.object.due) {
			continue
		}
		*p.now = next.at
		if err := p.look(ctx, next.object, true); err != nil {
			return err
		}
	}
	*p.now = t
	return nil
}

func (p *Player) find(obj *unstructured.Unstructured) *object {
	key := identity.Of(obj)
	if p.byName[key] == nil {
		p.byName[key] = new(object)
	}
	return p.byName[key]
}

func (p *Player) look(ctx context.Context, o *object, byClock bool) error {
	item, err := p.judge(ctx, o)
	if err != nil {
		return err
	}
	was := o.item
	o.item = item
	p.schedule(o)
	return p.see(Look{
		Item: item, At: *p.now, After: p.now.Sub(p.start), Event: p.event, ByClock: byClock,
		Changed: item.Status != was.Status || item.Reason != was.Reason || item.Message != was.Message,
	})
}

func (p *Player) judge(ctx context.Context, o *object) (item bundle.Item, err error) {
	if o.deleted {
		item.Ref, item.Result = bundle.RefOf(o.last), health.Result{Status: health.NotFound, Reason: bundle.ReasonMissing, Message: "the object does not exist"}
	} else if item, err = p.causes.judge(ctx, p.evaluator, o, p.options); err != nil {
		return item, err
	}
	switch said := o.inSet; {
	case said == nil:
	case said.Reason != string(bundle.ReasonModified):
		item = bundle.Item{Ref: item.Ref, UID: item.UID, Result: health.Result{Status: health.Status(said.Status), Reason: health.Reason(said.Reason), Message: said.Message}}
	case item.Status == health.Current: // drift only holds back what the rules pass
		item.Status, item.Reason, item.Message = health.InProgress, bundle.ReasonModified, said.Message
	}
	return item, nil
}

func (p *Player) schedule(o *object) {
	if o.item.RequeueAfter <= 0 {
		o.due = time.Time{}
		return
	}
	if due := p.now.Add(o.item.RequeueAfter); !due.Equal(o.due) {
		o.due = due
		i := sort.Search(len(p.alarms), func(i int) bool { return p.alarms[i].at.After(due) })
		p.alarms = slices.Insert(p.alarms, i, alarm{due, o})
	}
}

// Verdict is the verdict on all the objects now. One that was deleted is
// NotFound, unless it had a controller and other objects remain: a rollout
// deletes the Pods that it replaces.
func (p *Player) Verdict() bundle.Verdict {
	anyRemains := slices.ContainsFunc(p.objects, func(o *object) bool { return !o.deleted })
	var items []bundle.Item
	for _, o := range p.objects {
		if o.deleted && anyRemains && metav1.GetControllerOfNoCopy(o.last) != nil {
			continue
		}
		item := o.item
		if !o.due.IsZero() {
			item.RequeueAfter = o.due.Sub(*p.now)
		}
		items = append(items, item)
	}
	if p.failure != "" {
		unread := health.Result{Status: health.Unknown, Reason: bundle.ReasonUnreadable, Message: text.Message("it ends with a failed read: " + p.failure)}
		items = append(items, bundle.Item{Ref: bundle.Ref{Name: "(recording)"}, Result: unread})
	}
	return bundle.Summarize(items)
}
