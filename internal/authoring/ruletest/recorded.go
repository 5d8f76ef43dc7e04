package ruletest

import (
	"context"
	"fmt"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/celhealth/celhealth/internal/authoring/replay"
	"github.com/celhealth/celhealth/internal/base/recording"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// runRecorded replays a test's recording, and returns what its spans do not allow.
func (r *Runner) runRecorded(ctx context.Context, t Test) ([]Failure, error) {
	looks := map[string][]replay.Look{}
	player := replay.New(r.evaluator, &r.now, bundle.Options{Explain: true}, func(l replay.Look) error {
		if l.Explanation != nil {
			r.coverage.record(*l.Explanation)
			l.Explanation = nil
		}
		looks[l.Ref.String()] = append(looks[l.Ref.String()], l)
		return nil
	})
	for _, event := range t.Recording {
		if err := player.Play(ctx, event); err != nil {
			return nil, err
		}
	}
	ends := []time.Time{t.lastEvent().At}
	for _, s := range t.Spans {
		ends = append(ends, t.endOf(s))
	}
	if err := player.RunTo(ctx, slices.MaxFunc(ends, time.Time.Compare)); err != nil {
		return nil, err
	}
	var failures []Failure
	for i, s := range t.Spans {
		for _, f := range t.check(s, t.during(s, looks[s.Object])) {
			f.File, f.Line, f.Step, f.inSpan = r.file.Path, s.Line, i+1, true
			failures = append(failures, f)
		}
	}
	return failures, nil
}

func (t *Test) endOf(s Span) time.Time {
	if s.Before != nil {
		return t.timeOf(*s.Before)
	}
	return slices.MaxFunc([]time.Time{t.lastEvent().At, t.timeOf(s.From)}, time.Time.Compare)
}

// during returns the looks whose verdict stands at some moment of the span: a
// verdict stands until the next look.
func (t *Test) during(s Span, looks []replay.Look) []replay.Look {
	countBefore := func(m recording.Mark) int {
		return sort.Search(len(looks), func(i int) bool {
			if m.Event > 0 {
				return looks[i].Event >= m.Event
			}
			return !looks[i].At.Before(m.Time(t.Start))
		})
	}
	first := countBefore(s.From)
	if first > 0 && (first == len(looks) || !t.isAt(looks[first], s.From)) {
		first--
	}
	end := sort.Search(len(looks), func(i int) bool { return looks[i].At.After(t.endOf(s)) })
	if s.Before != nil {
		end = countBefore(*s.Before)
	}
	return looks[min(first, end):end]
}

func (t *Test) isAt(l replay.Look, m recording.Mark) bool {
	if m.Event > 0 {
		return l.Event == m.Event && !l.ByClock
	}
	return l.At.Equal(m.Time(t.Start))
}

// check gives at most one failure for each of the span's demands.
func (t *Test) check(s Span, looks []replay.Look) []Failure {
	start := t.timeOf(s.From).Sub(t.Start)
	if len(looks) == 0 {
		return []Failure{{At: start.String(), Want: "a verdict on " + s.Object, Got: "none: the object is first seen after the span"}}
	}
	var failures []Failure
	fail := func(l replay.Look, word string, verdicts []Expect) {
		wanted := make([]string, len(verdicts))
		for i, e := range verdicts {
			wanted[i] = e.String()
		}
		failures = append(failures, Failure{
			At: fmt.Sprintf("%s (event %d)", max(l.After, start), l.Event), Want: word + " " + strings.Join(wanted, " or "), Got: describe(l.Result, Expect{}),
		})
	}
	fits := func(verdicts []Expect, want bool) func(replay.Look) bool {
		return func(l replay.Look) bool {
			return want == slices.ContainsFunc(verdicts, func(e Expect) bool { return e.metBy(l.Result) })
		}
	}
	if i := slices.IndexFunc(looks, fits(s.Always, false)); i >= 0 && len(s.Always) > 0 {
		fail(looks[i], "always", s.Always)
	}
	if i := slices.IndexFunc(looks, fits(s.Never, true)); i >= 0 {
		fail(looks[i], "never", s.Never)
	}
	if len(s.Eventually) > 0 && !slices.ContainsFunc(looks, fits(s.Eventually, true)) {
		fail(looks[len(looks)-1], "eventually", s.Eventually)
	}
	return failures
}
