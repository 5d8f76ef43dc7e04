package statusreader

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/internal/model/window"
	"github.com/celhealth/celhealth/pkg/health"
)

// explain adds the cause to a verdict, and looks behind one that a rule calls Current. Only the rules in
// force can change its status, and never one that the host reached.
func (r *Reader[I, C, S]) explain(ctx context.Context, cluster C, l *look[S]) error {
	own := l.Result
	if r.rules.explainer == nil || (own.Status == health.Current && !l.ByRule()) || l.base.Object == nil || own.Reason == health.ReasonUnreadable {
		return nil
	}
	last, known := r.memory.lastOf(l.ID), &health.Related{Narrow: true, SkipWarnings: true}
	f := &fetching{
		memory: r.memory, fetch: r.fetcher(cluster), notBefore: last.notBefore(l.base.Object, l.Deadline),
		generated: map[health.Need][]*unstructured.Unstructured{},
	}
	r.addGenerated(f, l.base)
	defer func() { l.listFailed = f.failed }()
	if l.ByRule() {
		d, err := r.diagnose(ctx, r.evaluator(l.ID.GroupKind), l, known, f)
		// An old list may explain, but only a new one changes a status.
		if err == nil && f.used && d.Status != health.InProgress && (d.Status == health.Current || d.Status != last.status) {
			known, f.notBefore = &health.Related{Narrow: true, SkipWarnings: true}, later(f.notBefore, time.Now().Add(-decidingAge))
			d, err = r.diagnose(ctx, r.evaluator(l.ID.GroupKind), l, known, f)
		}
		l.Result, l.CauseInGrace = d.Result, d.Status == health.InProgress && inGraceUntil(d.Causes, d.FailsAt)
		if err == nil && d.Reason == health.ReasonHeld {
			single, err := r.evaluator(l.ID.GroupKind).Diagnose(ctx, nil, l.base.Object, known)
			if l.OnlySettling = err == nil && single.Status == health.Current; l.OnlySettling {
				l.Result.Settle = d.RequeueAfter
			}
		}
		if err != nil || d.Reason != own.Reason || own.Status == health.Current {
			return err
		}
	}
	explainer, err := r.rules.explainer()
	if err != nil {
		return err
	}
	d, err := r.diagnose(ctx, explainer, l, known, f)
	if err != nil || d.Status == health.Current {
		return err
	}
	words := d.CauseMessage
	// The trouble is in the object itself, and a rule has more to say of it than the host.
	if !l.ByRule() && d.Reason != health.ReasonNoRule && !slices.ContainsFunc(d.Causes, isObject) {
		if subject := strings.TrimSuffix(d.Message, "; "+words); !repeats(subject, own.Message) {
			words = d.Message
		}
	}
	l.Result.Message = own.Message
	switch {
	case strings.Contains(own.Message, words):
	case strings.Contains(words, strings.TrimSuffix(own.Message, ".")):
		l.Result.Message = words
	default:
		l.Result.Message = strings.TrimSuffix(text.Line(own.Message, max(text.MaxMessage-len(words), 128)), ".") + "; " + words
	}
	return nil
}

func isObject(f health.Finding) bool { return f.Kind != "Event" }

func inGraceUntil(causes []health.Finding, end time.Time) bool {
	return slices.ContainsFunc(causes, func(f health.Finding) bool {
		return (window.IsOpen(f.Result, f.UID) && f.FailsAt.Equal(end)) || inGraceUntil(f.Causes, end)
	})
}

// diagnose reads Events only where the tree of causes ends, since a message names no others.
func (r *Reader[I, C, S]) diagnose(ctx context.Context, evaluator *health.Evaluator, l *look[S], known *health.Related, f *fetching) (d health.Diagnosis, _ error) {
	err := related.Resolve(ctx, known, f.list, func() (_ []health.Need, err error) {
		d, err = evaluator.Diagnose(l.bounded(ctx), r.rules.history, l.base.Object, known)
		f.eventsOf = map[string]bool{}
		if !slices.ContainsFunc(d.Needs, func(need health.Need) bool { return !related.IsEvent(need.GroupKind()) }) {
			addLeaves(f.eventsOf, health.Finding{Name: l.ID.Name, Causes: d.Causes})
		}
		return d.Needs, err
	})
	return d, err
}

func addLeaves(names map[string]bool, f health.Finding) {
	if !slices.ContainsFunc(f.Causes, isObject) {
		names[f.Name] = true
	}
	for _, cause := range f.Causes {
		addLeaves(names, cause)
	}
}

// repeats reports whether a rule's words say only what the host's do, as "0 of 2
// replicas available" does after "Available: 0/2".
func repeats(ours, theirs string) bool {
	numbers := func(s string) []string {
		return strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsDigit(r) })
	}
	words := func(s string) []string {
		return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	const labels = 3 // so many words only say what is counted
	added := slices.DeleteFunc(words(ours), func(word string) bool { return slices.Contains(words(theirs), word) })
	return len(added) == 0 || (len(added) <= labels && len(numbers(ours)) > 0 && slices.Equal(numbers(ours), numbers(theirs)))
}
