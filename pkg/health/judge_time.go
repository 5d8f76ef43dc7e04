package health

import (
	"time"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

// gatherClocks reads what only matters over time. Errors here are ignored: each
// leaves the verdict as it would be without that key.
func (j *judge) gatherClocks() {
	f, programs := &j.facts, &j.rule.programs
	f.revision.generation = generationOf(j.object)
	f.suppresses = programs[ruleformat.SuppressWhen] != nil
	f.hasSince = programs[ruleformat.DeadlineSince] != nil || programs[ruleformat.GraceSince] != nil
	if !f.failing && !f.suppressed {
		f.looksHealed, _ = j.test(ruleformat.SuppressWhen)
	}
	waiting := f.status != Current && f.reason != ReasonSuspended
	if f.failing {
		f.hiddenRetry, _ = j.test(ruleformat.HiddenRetryWhen)
	}
	if waiting && f.failing {
		f.terminal, _ = j.test(ruleformat.GraceUnless)
	}
	if waiting && !f.failing {
		f.retrying, _ = j.test(ruleformat.GraceRetrying)
	}
	j.hideSecret()
	if p := programs[ruleformat.SuppressCounter]; p != nil {
		count, err := p.Int(j.scope)
		f.count, f.counted = count, err == nil
		traceValue(j, ruleformat.SuppressCounter, count, err)
	}
	if f.looksHealed {
		f.healedSince = j.time(ruleformat.SuppressSince)
	}
	if !waiting {
		return
	}
	if f.failing {
		f.failingSince = j.time(ruleformat.GraceSince)
	}
	// A stale status dates an earlier wait, not this generation's.
	if f.reason != ReasonStaleGeneration {
		f.waitingSince = j.time(ruleformat.DeadlineSince)
	}
	if f.failing || f.waitingSince != never {
		f.created = createdAt(j.object)
	}
	if f.failingSince != never || f.waitingSince != never {
		f.edited = editedAt(j.object)
	}
}

// gatherExpiry passes over a stale status, whose expiry must not fail the edit
// that mends it, and over Go's zero time, which is how some controllers say "none".
func (j *judge) gatherExpiry() {
	if j.rule.programs[ruleformat.Expires] == nil || j.facts.reason == ReasonStaleGeneration {
		return
	}
	j.hideSecret()
	if expires := j.time(ruleformat.Expires); expires != instantOf(time.Time{}) {
		j.facts.expires = expires
	}
}

func (j *judge) time(k key) instant {
	p := j.rule.programs[k]
	if p == nil {
		return never
	}
	t, err := p.Time(j.scope)
	traceValue(j, k, t, err)
	if err != nil {
		return never
	}
	return instantOf(t)
}
