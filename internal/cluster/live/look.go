// Package live judges what is in a cluster, in one look or until it is Current.
package live

import (
	"context"
	"slices"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Subject is what to judge: a [Selection], a [Manifest] or a [Release].
type Subject interface {
	// assess reports trouble with the cluster in the verdict. Its error is for bad input.
	assess(context.Context, *look) (bundle.Verdict, error)
}

// Judge is how to judge.
type Judge struct {
	Evaluator *health.Evaluator
	Options   bundle.Options
}

// Status takes one look at subject.
func Status(ctx context.Context, client *kube.Client, subject Subject, judge Judge) (bundle.Verdict, error) {
	return subject.assess(ctx, &look{Judge: judge, reader: client.Snapshot(ctx), seen: sightings{}})
}

// look is what a Subject is assessed with.
type look struct {
	Judge
	reader *kube.Reader
	// waiting is true if there will be more looks.
	waiting bool
	// seen is shared by the looks of a wait.
	seen sightings
	// deletion is nil unless the wait is for the objects to go.
	deletion *deletion
	// gate is nil unless the wait asks for stability, or awaits a recovery.
	gate *gate
	// record may be nil.
	record func(events []kube.Event, ofCauses bool)
}

// read is Reader.Read for the subject's own objects, which it remembers.
func (l *look) read(queries ...kube.Query) []kube.Listing {
	listings := l.watch(queries...)
	events := eventsOf(listings)
	l.seen.record(events)
	if l.record != nil {
		l.record(events, false)
	}
	return listings
}

func eventsOf(listings []kube.Listing) (events []kube.Event) {
	for _, listing := range listings {
		events = append(events, listing.Events...)
	}
	slices.SortStableFunc(events, func(a, b kube.Event) int { return a.At.Compare(b.At) })
	return events
}

type assessFunc func(context.Context, *health.Evaluator, bundle.Set, bundle.Options) (bundle.Verdict, error)

// decide gives the verdict on a set that has been read. It reads the causes of
// what is not Current, a level at a time.
func (l *look) decide(ctx context.Context, set bundle.Set, assess assessFunc) (v bundle.Verdict, err error) {
	if l.deletion != nil {
		return l.deletion.assess(set), nil
	}
	opts := l.Options
	judge := func() (_ []health.Need, err error) {
		v, err = assess(ctx, l.Evaluator, set, opts)
		return v.Needs, err
	}
	// Warnings change no status, so a wait reads them only for a verdict that may end it.
	opts.Related = &health.Related{SkipWarnings: l.waiting}
	if err = related.Resolve(ctx, opts.Related, l.list, judge); err == nil && l.waiting && IsFinal(v) {
		opts.Related.SkipWarnings = false
		err = related.Resolve(ctx, opts.Related, l.list, judge)
	}
	return v, err
}

// RefTo names one object of a query or, with no name, the query itself.
func RefTo(q kube.Query, name string) bundle.Ref {
	ref := bundle.Ref{APIVersion: q.Type.GroupVersion().String(), Kind: q.Type.Kind, Name: name}
	if q.Type.Namespaced {
		ref.Namespace = q.Namespace
	}
	return ref
}
