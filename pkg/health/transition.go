package health

import "time"

// facts is what one look shows, before time has a say.
type facts struct {
	status Status
	reason Reason

	failing     bool // failed holds and suppress.when does not
	suppressed  bool // both hold
	voided      bool // another object shows that what failed finds is no failure
	looksHealed bool // suppress.when holds, whether or not failed does
	terminal    bool // grace.unless holds
	retrying    bool // grace.retrying holds
	suppresses  bool // the rule has suppress.when
	hasSince    bool // the rule has a since, which a later look has to check against this one
	hiddenRetry bool // suppress.hiddenRetry.when holds
	asCause     bool // it is looked at only while another object is not Current, so its recovery is not seen
	counted     bool
	count       int64

	revision                 revision
	created, edited, expires instant
	// What the rule's since expressions claim.
	failingSince, waitingSince, healedSince instant
}

// well reports whether the look shows that the object is not failing.
func (f facts) well() bool {
	return !f.failing && !f.retrying && f.status != Unknown && f.status != Terminating
}

// claim returns what a since is worth. One in the future is ignored. None is
// older than this spec: a pivot copies old times, and an edit earns a new window.
func (f facts) claim(since, wall instant) instant {
	if since == never || since > wall {
		return never
	}
	return min(max(since, f.created, f.edited), wall)
}

// verdict is a status with the clocks behind it.
type verdict struct {
	status Status
	reason Reason

	// now is on the entry's clock, as are the other times but expires.
	now, wall   instant
	since, next instant
	// Each is set only while its clock counts for this look.
	failingSince, graceEnds, settleEnds, waitingSince, deadline, expires instant

	settle      time.Duration // the whole of the settling that is owed
	rose        bool          // settling follows a rise of the counter
	young       bool          // only the object's age puts it inside its window
	restarted   bool          // a gap between looks restarted the window
	historyFull bool          // a timer could not start, since the History is full
}

// advance is the whole of the time semantics: it adds a look to the entry, then
// reads the entry with the rule's durations.
func advance(p policy, e entry, f facts, wall instant) (entry, verdict) {
	e.observe(p, f, wall)
	return e, e.read(p, f, wall)
}

// withoutHistory is advance without memory: only the object's own claims start a timer.
func withoutHistory(p policy, f facts, wall instant) verdict {
	e := entry{seen: clock{now: wall}}
	e.failing, e.waiting = e.failing.start(f.claim(f.failingSince, wall)), e.waiting.start(f.claim(f.waitingSince, wall))
	return e.read(p, f, wall)
}

func (e *entry) read(p policy, f facts, wall instant) verdict {
	v := verdict{status: f.status, reason: f.reason, now: e.seen.now, wall: wall}
	if f.status == Terminating {
		return v
	}
	e.applySettle(p, f, &v)
	if f.reason != ReasonSuspended {
		e.applyGrace(p, f, &v)
		e.applyDeadline(p, f, &v)
	}
	v.applyExpiry(f)
	return v
}

// applySettle holds back a verdict until a failure has looked over for long enough.
func (e *entry) applySettle(p policy, f facts, v *verdict) {
	since, owed := e.settling(), e.owed(p)
	// Whatever suppress.since says, the look that sees a rise is not Current.
	ends := max(since.add(owed), e.rose.add(p.leastSettle()))
	if e.healedSince == never && f.status != Current {
		v.settle = owed
	}
	if v.now >= ends || f.status == Unknown || (f.status != Current && !f.suppressed) {
		return
	}
	v.status, v.since, v.settleEnds, v.next, v.settle = InProgress, since, ends, ends, ends.sub(since)
	v.rose = v.now < e.rose.add(owed)
	if f.reason != ReasonSuspended {
		v.reason = ReasonSettling
	}
}

func (e *entry) applyGrace(p policy, f facts, v *verdict) {
	if !f.failing {
		return
	}
	episode := e.failing.at(p.resetAfter)
	if episode.start != never {
		v.since = max(episode.start, episode.breakStart.add(p.resetAfter))
	}
	if p.period == 0 || f.terminal {
		return
	}
	if v.since == never {
		// A since in the future starts to count once it has passed.
		v.next = f.failingSince
		// No object has failed for longer than it has existed.
		if v.young = v.now < f.created.add(p.period); !v.young {
			v.reason = ReasonNoWindow
			return
		}
		v.since = f.created
	}
	v.failingSince, v.graceEnds, v.restarted = v.since, v.since.add(p.period), episode.doubts&doubtGap != 0
	if v.now < v.graceEnds {
		v.status, v.reason, v.next = InProgress, ReasonGrace, earliest(v.next, v.graceEnds)
	} else {
		v.reason = ReasonGraceExpired
	}
}

func (e *entry) applyDeadline(p policy, f facts, v *verdict) {
	// An object that healed, or may have healed, unobserved must not fail for that time.
	if p.deadline == 0 || v.status == Current || v.status == Failed || v.reason == ReasonSettling || v.restarted {
		return
	}
	if v.waitingSince = e.waiting.at(p.settle).start; v.waitingSince == never {
		v.next = earliest(v.next, f.waitingSince)
		return
	}
	if v.deadline = v.waitingSince.add(p.deadline); v.now >= v.deadline {
		v.status, v.reason, v.since, v.next = Failed, ReasonDeadlineExceeded, v.waitingSince, never
		return
	}
	if v.next = earliest(v.next, v.deadline); v.since == never {
		v.since = v.waitingSince
	}
}

// applyExpiry goes by the wall clock: an expiry is a date, not a timer.
func (v *verdict) applyExpiry(f facts) {
	switch {
	case f.expires == never:
	case v.wall < f.expires:
		v.expires, v.next = f.expires, earliest(v.next, f.expires+(v.now-v.wall))
	case f.reason == ReasonSuspended:
		*v = verdict{status: InProgress, reason: ReasonSuspended, now: v.now, wall: v.wall, expires: f.expires}
	default:
		*v = verdict{status: Failed, reason: ReasonExpired, now: v.now, wall: v.wall, expires: f.expires, since: f.expires}
	}
}

func (v *verdict) expired() bool { return v.expires != never && v.wall >= v.expires }

// failsAt is the wall time at which the object, left as it is, turns Failed.
func (v *verdict) failsAt() instant {
	if v.status == Failed || v.reason == ReasonSuspended {
		return never
	}
	at := earliest(v.graceEnds, v.deadline)
	if at != never {
		at -= v.now - v.wall
	}
	return earliest(at, v.expires)
}
