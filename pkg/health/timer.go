package health

import (
	"math"
	"slices"
	"time"
)

// A timer says when a stretch of trouble began. The answer depends on how long
// a break has to be to end the stretch, and every reader of a History has its
// own duration for that. So a timer holds one run for each range of durations,
// in rising order; most need only one. It is immutable, and nil is stopped.
type timer []run

// run is a timer as read with a duration up to upTo, and above that of the run before.
type run struct {
	upTo       time.Duration
	start      instant // never while stopped
	breakStart instant // start of the break that ended the last stretch
	doubts     doubt   // those that have earned a restart
}

// A doubt is a reason to think that the trouble may be new. Each restarts the
// timer, but only once in a stretch.
type doubt uint8

const (
	doubtGap  doubt = 1 << iota // the object changed while nobody looked
	doubtRise                   // the generation rose, perhaps only for a status write
)

const (
	forever = time.Duration(math.MaxInt64)
	maxRuns = 16
)

var stopped = timer{{upTo: forever}}

// at reads the timer with one duration.
func (t timer) at(d time.Duration) run {
	for _, r := range t {
		if d <= r.upTo {
			r.upTo = 0
			return r
		}
	}
	return run{}
}

// update changes the timer for the readers whose duration is at most upTo.
func (t timer) update(upTo time.Duration, change func(run) run) timer {
	old := t
	if old == nil {
		old = stopped
	}
	runs, from := make(timer, 0, 8), time.Duration(-1)
	for _, r := range old {
		if from < upTo {
			runs = runs.extend(change(r), min(r.upTo, upTo))
		}
		if r.upTo > upTo {
			runs = runs.extend(r, r.upTo)
		}
		from = r.upTo
	}
	switch {
	case slices.Equal(runs, old):
		return t
	case slices.Equal(runs, stopped):
		return nil
	}
	return append(make(timer, 0, len(runs)), runs...)
}

// extend adds a run, or widens the last one if they say the same.
func (t timer) extend(r run, upTo time.Duration) timer {
	if last := len(t) - 1; last >= 0 {
		if r.upTo = t[last].upTo; r == t[last] {
			t = t[:last]
		}
	}
	r.upTo = upTo
	return append(t, r)
}

// start starts the timer if need be, and moves its start back to at.
func (t timer) start(at instant) timer {
	return t.update(forever, func(r run) run {
		r.start = earliest(r.start, at)
		return r
	})
}

// end stops the timer for the readers to whom a break that began at breakStart and
// lasted for length is long enough.
func (t timer) end(breakStart instant, length time.Duration) timer {
	return t.update(length, func(r run) run {
		if r.start == never {
			return run{breakStart: r.breakStart}
		}
		return run{breakStart: breakStart}
	})
}

// restartOnce stops the timer, unless that doubt has done so before.
func (t timer) restartOnce(why doubt, upTo time.Duration) timer {
	return t.update(upTo, func(r run) run {
		// Two doubts at one look share one restart.
		if (r.start != never || r.doubts != 0) && r.doubts&why == 0 {
			r.start, r.doubts = never, r.doubts|why
		}
		return r
	})
}

// renew lets a doubt restart the timer again.
func (t timer) renew(why doubt) timer {
	return t.update(forever, func(r run) run {
		r.doubts &^= why
		return r
	})
}

// trim bounds the size. The narrowest range that is not this reader's joins the next.
func (t timer) trim(reader time.Duration) timer {
	for len(t) > maxRuns {
		narrowest, least := 0, math.Inf(1)
		for i := 1; i < len(t)-1; i++ {
			from, to := t[i-1].upTo, t[i].upTo
			if width := float64(to) / float64(from); width < least && (reader <= from || reader > to) {
				narrowest, least = i, width
			}
		}
		t = slices.Concat(t[:narrowest], t[narrowest+1:])
	}
	return t
}
