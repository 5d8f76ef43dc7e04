package health

import "time"

const (
	// longGap is the time between looks after which a changed object may be in
	// another wait, or have had another kind of failure.
	longGap = time.Hour
	// retention is how long, beyond its rules' longest duration, an entry
	// outlives its last look. One whose trouble has not been seen to end stays
	// for troubleRetention, if there is room, so that weekly looks add up.
	retention        = 2 * time.Hour
	troubleRetention = 8 * 24 * time.Hour
)

// entry is what has been seen of one object under one rule. Readers with other
// durations share it, so it holds no conclusion that depends on one.
type entry struct {
	seen     clock
	revision revision

	failing   timer   // the episode, read with resetAfter
	wellSince instant // first look without a failure since the last with one
	waiting   timer   // the deadline's clock, read with settle
	// The earliest times that grace.since and deadline.since may claim.
	failingFloor, waitingFloor instant

	healedSince     instant  // start of the run of looks at which suppress.when holds
	rose            instant  // when the counter last rose
	failure, hidden recovery // from the last failure, and the last whose retry is hidden
	count           int64
	counted         bool
	wasFailing      bool // at the last look

	longest policy  // of all who have looked
	kept    instant // not evicted before this; never when no timer runs
	expires instant
}

// recovery is what has been seen since a failure.
type recovery struct {
	begun bool
	held  time.Duration // the longest finished run of suppress.when
}

// observe adds one look.
func (e *entry) observe(p policy, f facts, wall instant) {
	last := e.seen.now
	e.seen, e.longest = e.seen.advance(wall), e.longest.max(p)
	e.catchUp(f, last, wall)
	if f.status != Terminating {
		if f.suppresses {
			e.observeRecovery(f, last, wall)
		}
		if f.reason == ReasonSuspended {
			e.restart()
		} else {
			e.observeFailure(f, wall)
			e.observeWait(f, wall)
		}
	}
	e.failing, e.waiting = e.failing.trim(p.resetAfter), e.waiting.trim(p.settle)
	e.retain()
}

// catchUp accounts for what may have happened since the last look.
func (e *entry) catchUp(f facts, last, wall instant) {
	now, was := e.seen.now, e.revision
	if e.revision = f.revision; last == never {
		return
	}
	// A cause may have recovered unseen, unless its since still dates from before it was last seen well.
	if f.well() || (f.asCause && e.start(f.claim(f.failingSince, wall), never, wall) >= e.failingFloor) {
		e.failing = e.failing.renew(doubtGap)
	}
	if f.asCause {
		e.waiting = e.waiting.renew(doubtGap)
	}
	if gap := now.sub(last); was.changed(f.revision) {
		if e.wellSince == never {
			e.failing = e.failing.restartOnce(doubtGap, gap-1)
		}
		if gap > longGap {
			e.waiting = e.waiting.restartOnce(doubtGap, forever)
		}
	}
	switch {
	case was.edited(f.revision):
		e.restart()
	case was.generation != f.revision.generation:
		e.failing, e.waiting = e.failing.restartOnce(doubtRise, forever), e.waiting.restartOnce(doubtRise, forever)
		e.failingFloor, e.waitingFloor = now, now
	case was.status != f.revision.status:
		// So status writes do not raise this object's generation.
		e.failing, e.waiting = e.failing.renew(doubtRise), e.waiting.renew(doubtRise)
	}
}

// restart spares settling: a change of spec prompts the very retry that hides an error.
func (e *entry) restart() {
	e.failing, e.wellSince, e.waiting = nil, never, nil
	e.failingFloor, e.waitingFloor = e.seen.now, e.seen.now
}

func (e *entry) observeRecovery(f facts, last, wall instant) {
	now, rose := e.seen.now, f.counted && e.counted && f.count > e.count
	if f.counted {
		e.count, e.counted = f.count, true
	}
	if e.healedSince != never && (rose || !f.looksHealed) {
		e.failure, e.hidden, e.healedSince = e.failure.after(last.sub(e.healedSince)), e.hidden.after(last.sub(e.healedSince)), never
	}
	if f.failing || rose {
		// A rise out of sight is a failure of unknown kind, so its retry may be hidden.
		inSight := f.failing || (e.wasFailing && now.sub(last) <= longGap)
		if e.failure = (recovery{begun: true}); f.hiddenRetry || !inSight {
			e.hidden = e.failure
		}
	}
	if e.wasFailing = f.failing; rose {
		if e.rose = now; e.wellSince != never {
			e.failing, e.wellSince = e.failing.end(e.wellSince, now.sub(e.wellSince)), now
		}
	}
	if f.looksHealed && e.healedSince == never {
		// A claim that the last look contradicts is worth nothing.
		if e.healedSince = now; last != never && f.healedSince > last {
			e.healedSince = e.start(f.claim(f.healedSince, wall), never, wall)
		}
	}
}

func (r recovery) after(run time.Duration) recovery {
	if r.begun {
		r.held = max(r.held, run)
	}
	return r
}

func (e *entry) observeFailure(f facts, wall instant) {
	switch now := e.seen.now; {
	case f.failing:
		if e.wellSince != never {
			e.failing, e.wellSince = e.failing.end(e.wellSince, now.sub(e.wellSince)), never
		}
		e.failing = e.failing.start(e.start(f.claim(f.failingSince, wall), e.failingFloor, wall))
	case f.voided:
		// The look just before, which lacked that object, took this for a failure.
		e.failing, e.wellSince, e.failingFloor = nil, never, now
	case f.well():
		e.failingFloor = now
		if e.failing = e.failing.renew(doubtGap); e.failing != nil && e.wellSince == never {
			e.wellSince = now
		}
	}
}

func (e *entry) observeWait(f facts, wall instant) {
	now := e.seen.now
	if f.status == Current {
		e.waitingFloor = now
	}
	if e.longest.deadline == 0 {
		return
	}
	// The wait is over for the readers who have nothing left to settle.
	settled := time.Duration(-1)
	if f.status == Current && now >= e.rose.add(e.longest.leastSettle()) && e.settled(e.hidden) >= e.longest.hiddenSettle {
		settled = e.settled(e.failure)
	}
	if settled == forever {
		e.waiting = nil
	} else {
		e.waiting = e.waiting.start(e.start(f.claim(f.waitingSince, wall), e.waitingFloor, wall)).end(never, settled)
	}
}

// start is when a timer starts that this look finds running: now, or the object's own
// claim. A claim from before floor dates something else, as the time of a condition
// does when only its reason has changed.
func (e *entry) start(claim, floor, wall instant) instant {
	now := e.seen.now
	if claim == never || claim+(now-wall) < floor {
		return now
	}
	return claim + (now - wall)
}

// settling is when the present spell of settling began, if there is one.
func (e *entry) settling() instant {
	if e.healedSince != never {
		return e.healedSince
	}
	return e.rose
}

// settled is the longest settle that no longer holds the object back.
func (e *entry) settled(r recovery) time.Duration {
	if !r.begun || e.settling() == never {
		return forever
	}
	return max(r.held, e.seen.now.sub(e.settling()))
}

// owed is how long suppress.when has to hold, counted from the start of its run.
func (e *entry) owed(p policy) (settle time.Duration) {
	if e.failure.begun && e.failure.held < p.settle {
		settle = p.settle
	}
	if e.hidden.begun && e.hidden.held < p.hiddenSettle {
		settle = max(settle, p.hiddenSettle)
	}
	return settle
}

// retain decides how long the entry is needed, by the most patient of its readers.
func (e *entry) retain() {
	now, p := e.seen.now, e.longest
	e.kept, e.expires = never, now.add(retention).add(p.horizon())
	owed := e.owed(p)
	switch {
	case e.failing != nil && e.wellSince == never,
		e.waiting.at(p.settle).start != never,
		owed > 0 && (e.healedSince == never || now < e.healedSince.add(owed)),
		now < e.rose.add(p.leastSettle()):
		e.kept, e.expires = e.expires, now.add(troubleRetention).add(p.horizon())
	case e.failing != nil && now < e.wellSince.add(p.resetAfter):
		e.kept = e.wellSince.add(p.resetAfter)
	}
}

// running reports whether forgetting e would lose a timer.
func (e *entry) running() bool { return e.kept != never }
