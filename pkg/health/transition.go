package health

// facts is what one look shows, before time has a say.
type facts struct {
	status Status
	reason Reason

	failing    bool // failed holds and suppress.when does not
	suppressed bool // both hold
	over       bool // suppress.when holds, whether or not failed does
	terminal   bool // grace.unless holds
	counted    bool
	count      int64

	generation                          int64
	created, failingSince, waitingSince instant
}

// entry is what is remembered of one object under one rule.
type entry struct {
	seen, expires     instant
	generation, count int64

	failing instant // start of the open episode
	quiet   instant // first look since then without a failure
	waiting instant // start of the deadline's clock
	over    instant // start of the run of looks at which suppress.when holds
	rose    instant // when the counter last rose, until it has settled

	// The earliest times that grace.since and deadline.since may claim.
	failingFloor, waitingFloor instant

	counted   bool
	unsettled bool // a failure was seen, and suppress.when has not held long enough since
}

// verdict is a status with the clocks behind it.
type verdict struct {
	status Status
	reason Reason

	now, since, next instant
	// Each is set only while its clock counts for this look.
	failingSince, graceEnds, settleEnds, waitingSince, deadline instant
	rose                                                        bool
}

// advance is the whole of the time semantics: it returns the entry after a
// look, and the verdict. With remembered false the entry will be thrown away,
// so no clock can start now.
func advance(p policy, e entry, f facts, now instant, remembered bool) (entry, verdict) {
	e.catchUp(p, f, now)
	v := verdict{status: f.status, reason: f.reason, now: now}
	if f.status != Terminating {
		e.applySettle(p, f, &v)
		if f.reason == ReasonSuspended {
			e.clearClocks(now)
		} else {
			e.applyGrace(p, f, &v, remembered)
			e.applyDeadline(p, f, &v, remembered)
		}
	}
	return e, v
}

// catchUp accounts for what happened since the last look.
func (e *entry) catchUp(p policy, f facts, now instant) {
	// A clock that steps back takes every mark with it, so no elapsed time is lost.
	if back := e.seen - now; back > 0 {
		for _, mark := range []*instant{&e.failing, &e.quiet, &e.waiting, &e.over, &e.rose, &e.failingFloor, &e.waitingFloor} {
			if *mark != never {
				*mark -= back
			}
		}
	}
	// Settling outlives a generation: a change of spec prompts the very retry
	// that hides the error.
	if e.seen != never && e.generation != f.generation {
		e.clearClocks(now)
	}
	if end := e.quiet.add(p.resetAfter); e.quiet != never && now >= end {
		e.failing, e.quiet, e.failingFloor = never, never, end
	}
	e.seen, e.expires, e.generation = now, p.expiry(now), f.generation
}

func (e *entry) clearClocks(now instant) {
	e.failing, e.quiet, e.waiting = never, never, never
	e.failingFloor, e.waitingFloor = now, now
}

// applySettle holds back a verdict until a failure has looked over for long enough.
func (e *entry) applySettle(p policy, f facts, v *verdict) {
	now := v.now
	if f.counted {
		if e.counted && f.count > e.count {
			e.rose, e.over, e.unsettled = now, never, true
			if e.failing != never {
				e.quiet = now
			}
		}
		e.count, e.counted = f.count, true
	}
	if f.failing && p.settle > 0 {
		e.unsettled = true
	}
	switch {
	case !f.over:
		e.over = never
	case e.over == never:
		e.over = now
	}
	if e.over != never && now >= e.over.add(p.settle) {
		e.unsettled = false
	}
	if now >= e.rose.add(p.settle) {
		e.rose = never
	}

	switch {
	case f.suppressed && e.unsettled && f.status != Unknown:
		v.since = e.over
	case e.rose != never && f.status == Current:
		v.since = e.rose
	default:
		return
	}
	v.status, v.rose = InProgress, e.rose != never
	v.settleEnds = v.since.add(p.settle)
	v.next = v.settleEnds
	if f.reason != ReasonSuspended {
		v.reason = ReasonSettling
	}
}

func (e *entry) applyGrace(p policy, f facts, v *verdict, remembered bool) {
	if !f.failing {
		if e.failing != never && e.quiet == never && f.status != Unknown {
			e.quiet = v.now
		}
		return
	}
	e.quiet = never
	e.failing = clockStart(e.failing, f.failingSince, max(f.created, e.failingFloor), v.now, remembered)
	v.since, v.failingSince = e.failing, e.failing
	switch {
	case p.period == 0 || f.terminal:
	case e.failing == never:
		// A since in the future starts to count once it has passed.
		v.reason, v.next = ReasonNoWindow, f.failingSince
	default:
		if v.graceEnds = e.failing.add(p.period); v.now < v.graceEnds {
			v.status, v.reason, v.next = InProgress, ReasonGrace, v.graceEnds
		} else {
			v.reason = ReasonGraceExpired
		}
	}
}

func (e *entry) applyDeadline(p policy, f facts, v *verdict, remembered bool) {
	if v.status == Current {
		e.waiting, e.waitingFloor = never, v.now
		return
	}
	if p.deadline == 0 {
		e.waiting = never
		return
	}
	e.waiting = clockStart(e.waiting, f.waitingSince, max(f.created, e.waitingFloor), v.now, remembered)
	// An object that healed unobserved must not fail while it settles.
	if v.status == Failed || v.reason == ReasonSettling {
		return
	}
	if e.waiting == never {
		v.next = earliest(v.next, f.waitingSince)
		return
	}
	v.waitingSince, v.deadline = e.waiting, e.waiting.add(p.deadline)
	if v.now >= v.deadline {
		v.status, v.reason, v.since, v.next = Failed, ReasonDeadlineExceeded, e.waiting, never
		return
	}
	if v.next = earliest(v.next, v.deadline); v.since == never {
		v.since = e.waiting
	}
}

// clockStart starts a clock if need be. The object's own claim can move the
// start earlier, but not below floor; a claim in the future is ignored.
func clockStart(start, claim, floor, now instant, remembered bool) instant {
	if start == never && remembered {
		start = now
	}
	if claim != never && claim <= now {
		start = earliest(start, min(max(claim, floor), now))
	}
	return start
}

// running reports whether forgetting e would lose a timer.
func (e *entry) running() bool {
	return e.failing != never || e.waiting != never || e.rose != never || e.unsettled
}
