package health

import (
	"cmp"
	"slices"

	"github.com/celhealth/celhealth/internal/base/text"
)

// inquiry is the part of a look that other objects have a say in, and what it
// tells the search beside the Result.
type inquiry struct {
	search *search
	place  place
	runs   map[int]*entryRun

	// subject is the message without its times.
	subject string
	leads   []lead
	// remarks are the messages of entries that explain.
	remarks []string
	// unread is why something that holds the object could not be read.
	unread  error
	tooDeep bool
}

// follows is false for a look that is no part of a search, and at the depth limit.
func (q *inquiry) follows() bool { return q != nil && q.place.depth < maxCauseDepth }

// run runs an entry, once.
func (q *inquiry) run(j *judge, index int) *entryRun {
	if r := q.runs[index]; r != nil {
		return r
	}
	j.hideSecret()
	r := &entryRun{judge: *j, search: q.search, entry: &j.rule.causes[index], index: index}
	if j.trace != nil {
		defer func(from int) {
			r.steps, j.trace.Steps = slices.Clone(j.trace.Steps[from:]), j.trace.Steps[:from]
		}(len(j.trace.Steps))
	}
	var err error
	if r.found, err = r.leads(); err != nil {
		r.unread = err
		q.search.note(err.Error())
	}
	if q.runs == nil {
		q.runs = map[int]*entryRun{}
	}
	q.runs[index] = r
	return r
}

// excuse comes before time has a say, so that no deadline runs for an object that
// is meant to wait.
func (j *judge) excuse(subject string) string {
	f := &j.facts
	if !j.inquiry.follows() || f.status != InProgress || (f.reason != ReasonNoMatch && f.reason != ReasonMatched) {
		return subject
	}
	found := j.firstFound(EffectExcuse)
	if found == nil {
		return subject
	}
	f.status, f.reason, f.retrying = Current, ReasonExcused, false
	return withCause(subject, "that is expected, given "+text.Line(found.id.String(), maxNote))
}

// inquire gives the search its leads, once the object's own verdict is known.
func (j *judge) inquire(v verdict, subject string) {
	q := j.inquiry
	q.subject = text.Line(subject, maxSubject)
	switch {
	case !q.follows():
		q.tooDeep = len(j.rule.causes) > 0 && v.status != Current
	case v.status != Current:
		// What is not met matters only once the object is otherwise healthy.
		q.leads = slices.DeleteFunc(j.leads(EffectExplain, EffectFail, EffectExcuse, EffectHold), func(l lead) bool { return l.words != "" })
	case v.reason == ReasonExcused:
		j.leads(EffectExplain, EffectFail) // an explanation shows what they would have found
	default:
		j.lookBehind()
	}
	for i := range j.rule.causes {
		if r := q.runs[i]; r != nil && j.trace != nil {
			j.trace.Steps = append(j.trace.Steps, r.steps...)
		}
	}
}

// lookBehind runs the entries that hold or warn.
func (j *judge) lookBehind() {
	q := j.inquiry
	if q.leads = j.leads(EffectHold); q.place.warns {
		q.leads = append(q.leads, j.leads(EffectWarn)...)
	}
	isWaived := slices.ContainsFunc(q.leads, lead.isGap) && j.firstFound(EffectExcuse) != nil
	mayBeWaived := false
	for _, r := range q.runs {
		mayBeWaived = mayBeWaived || (r.entry.Effect == EffectExcuse && r.unanswered)
	}
	q.leads = q.leads[:0]
	for i := range j.rule.causes {
		r := q.runs[i]
		if r == nil || !r.entry.looksBehind() {
			continue
		}
		if isWaived {
			r.found = slices.DeleteFunc(r.found, lead.isGap)
		}
		if r.entry.Effect == EffectHold {
			if q.unread = cmp.Or(q.unread, r.unread); !r.unanswered && !mayBeWaived {
				j.timeGaps(r)
			}
		}
		q.leads = append(q.leads, r.found...)
	}
}

// timeGaps keeps one clock for all that an entry finds missing. Without a History
// nothing shows for how long, so the object only waits.
func (j *judge) timeGaps(r *entryRun) {
	history := r.search.history
	if history == nil || r.entry.window == 0 {
		return
	}
	f := facts{status: Current, asCause: j.facts.asCause, revision: revision{generation: generationOf(j.object)}}
	if f.failing = slices.ContainsFunc(r.found, lead.isGap); f.failing {
		f.status = Failed
	}
	gk, _ := groupKindOf(j.object)
	v := history.record(gk, r.entry.name, policy{period: r.entry.window, resetAfter: minResetAfter}, f, j.object, r.search.evaluator.now)
	for i := range r.found {
		r.found[i].gap = v
	}
}
