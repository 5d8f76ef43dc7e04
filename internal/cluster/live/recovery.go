package live

import (
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// recovery tells the failures that are older than a wait from those that begin during it.
type recovery struct {
	began time.Time
	// old holds the items and causes that were Failed at the first look, until they recover.
	old map[incarnation]oldFailure
	// judged holds the items that have had their first look. It is nil once a
	// look has read everything: an outage at the start only puts the first look off.
	judged map[identity.ID]bool
}

type incarnation struct {
	id  identity.ID
	uid types.UID
}

func incarnationOf(item bundle.Item) incarnation {
	return incarnation{identity.OfRef(item.Ref), item.UID}
}

type oldFailure struct {
	// item is the one of the set that it showed in. A cause is not seen to recover, but that is.
	item incarnation
	// lapsed is true once it has been seen neither Failed nor Current.
	lapsed bool
}

func newRecovery() *recovery {
	return &recovery{began: time.Now(), old: map[incarnation]oldFailure{}, judged: map[identity.ID]bool{}}
}

// observe takes a look's verdict, and the states between it and the last.
func (r *recovery) observe(v bundle.Verdict, between []bundle.Item) {
	recovered := map[incarnation]bool{}
	for _, item := range slices.Concat(between, v.Items) {
		if item.Status == health.Current {
			recovered[incarnationOf(item)] = true
		}
	}
	maps.DeleteFunc(r.old, func(key incarnation, f oldFailure) bool { return recovered[key] || recovered[f.item] })

	readAll := true
	for _, item := range v.Items {
		if item.Reason == bundle.ReasonUnreadable {
			readAll = false
			continue
		}
		key := incarnationOf(item)
		first := r.judged != nil && !r.judged[key.id]
		if first {
			r.judged[key.id] = true
		}
		r.note(item, key, first)
	}
	if readAll {
		r.judged = nil
	}
}

func (r *recovery) note(item bundle.Item, in incarnation, first bool) {
	key := incarnationOf(item)
	switch f, isOld := r.old[key]; {
	case first && item.Status == health.Failed:
		r.old[key] = oldFailure{item: in}
	case isOld && item.Status != health.Failed && item.Status != health.Unknown:
		f.lapsed = true
		r.old[key] = f
	}
	for _, cause := range item.Causes {
		r.note(cause, in, first)
	}
}

// isOld judges a Failed item. After a lapse a failure is the same one only if its
// clock is, as in a crash loop. One that comes from causes is as old as they are.
func (r *recovery) isOld(item bundle.Item) bool {
	f, wasFailed := r.old[incarnationOf(item)]
	if item.Reason != health.ReasonCauseFailed {
		return wasFailed && (!f.lapsed || !item.Since.IsZero() && item.Since.Before(r.began))
	}
	roots := rootFailures(item)
	// One cause stands for all that are similar, so an unknown one need not be new.
	isNew := func(root bundle.Item) bool { return root.Since.After(r.began) }
	return slices.ContainsFunc(roots, r.isOld) || wasFailed && !f.lapsed && !slices.ContainsFunc(roots, isNew)
}

// rootFailures are the causes of item that are Failed by their own rule.
func rootFailures(item bundle.Item) (roots []bundle.Item) {
	for _, cause := range item.Causes {
		if cause.Reason == health.ReasonCauseFailed {
			roots = append(roots, rootFailures(cause)...)
		} else if cause.Status == health.Failed {
			roots = append(roots, cause)
		}
	}
	return roots
}

// mark says in a Failed verdict which failures are old, and reports whether all are.
func (r *recovery) mark(v bundle.Verdict) (_ bundle.Verdict, allOld bool) {
	allOld = !slices.ContainsFunc(v.Problems, func(p bundle.Problem) bool { return p.Terminal })
	items := slices.Clone(v.Items)
	for i, item := range items {
		switch {
		case item.Status != health.Failed:
		case r.isOld(item):
			items[i].Message = text.Message("from before the wait: " + item.Message)
		default:
			allOld = false
		}
	}
	return bundle.Summarize(items, v.Problems...), allOld
}
