package health

import (
	"cmp"
	"errors"
	"time"
)

// savedEntry is an entry in version 2 of the format.
type savedEntry struct {
	Key      string    `json:"key"`
	Seen     savedTime `json:"seen"`
	SeenHigh savedTime `json:"seenHigh,omitempty"` // when it is not Seen
	SeenLow  savedTime `json:"seenLow,omitempty"`
	Kept     savedTime `json:"kept,omitempty"`
	Expires  savedTime `json:"expires"`

	Generation int64      `json:"generation,omitempty"`
	Digests    [3]digest  `json:"digests,omitzero"`
	Longest    savedRules `json:"longest,omitzero"`

	Failing      []savedRun `json:"failing,omitempty"`
	Quiet        savedTime  `json:"quiet,omitempty"`
	Waiting      []savedRun `json:"waiting,omitempty"`
	FailingFloor savedTime  `json:"failingFloor,omitempty"`
	WaitingFloor savedTime  `json:"waitingFloor,omitempty"`

	Count      *int64         `json:"count,omitempty"`
	WasFailing bool           `json:"wasFailing,omitempty"`
	Over       savedTime      `json:"over,omitempty"`
	Rose       savedTime      `json:"rose,omitempty"`
	Held       *savedDuration `json:"held,omitempty"`
	HiddenHeld *savedDuration `json:"hiddenHeld,omitempty"`
}

type savedRules struct {
	Period       savedDuration `json:"period,omitempty"`
	ResetAfter   savedDuration `json:"resetAfter,omitempty"`
	Settle       savedDuration `json:"settle,omitempty"`
	HiddenSettle savedDuration `json:"hiddenSettle,omitempty"`
	Deadline     savedDuration `json:"deadline,omitempty"`
}

type savedRun struct {
	UpTo    *savedDuration `json:"upTo,omitempty"` // absent from the last
	Start   savedTime      `json:"start,omitempty"`
	Lull    savedTime      `json:"breakStart,omitempty"`
	Excused doubt          `json:"excused,omitempty"`
}

func save(key string, e *entry) savedEntry {
	p, r := e.longest, e.revision
	s := savedEntry{
		Key: key, Seen: savedTime(e.seen.now), SeenLow: savedTime(e.seen.low), Kept: savedTime(e.kept), Expires: savedTime(e.expires),
		Generation: r.generation, Digests: [3]digest{r.version, r.spec, r.status},
		Longest: savedRules{
			savedDuration(p.period), savedDuration(p.resetAfter), savedDuration(p.settle), savedDuration(p.hiddenSettle), savedDuration(p.deadline),
		},
		Failing: saveTimer(e.failing), Quiet: savedTime(e.wellSince), Waiting: saveTimer(e.waiting),
		FailingFloor: savedTime(e.failingFloor), WaitingFloor: savedTime(e.waitingFloor),
		Over: savedTime(e.healedSince), Rose: savedTime(e.rose),
		Held: when(e.failure.begun, savedDuration(e.failure.held)), HiddenHeld: when(e.hidden.begun, savedDuration(e.hidden.held)),
		Count: when(e.counted, e.count), WasFailing: e.wasFailing,
	}
	if e.seen.high != e.seen.now {
		s.SeenHigh = savedTime(e.seen.high)
	}
	return s
}

func when[T any](present bool, value T) *T {
	if !present {
		return nil
	}
	return new(value)
}

func (s savedEntry) restore() (string, *entry, error) {
	failing, failingErr := restoreTimer(s.Failing)
	waiting, waitingErr := restoreTimer(s.Waiting)
	p := s.Longest
	return s.Key, &entry{
		seen: clock{now: instant(s.Seen), high: instant(cmp.Or(s.SeenHigh, s.Seen)), low: instant(s.SeenLow)},
		kept: instant(s.Kept), expires: instant(s.Expires),
		revision: revision{generation: s.Generation, version: s.Digests[0], spec: s.Digests[1], status: s.Digests[2]},
		longest: policy{
			period: time.Duration(p.Period), resetAfter: time.Duration(p.ResetAfter), deadline: time.Duration(p.Deadline),
			settle: time.Duration(p.Settle), hiddenSettle: time.Duration(p.HiddenSettle),
		},
		failing: failing, wellSince: instant(s.Quiet), waiting: waiting,
		failingFloor: instant(s.FailingFloor), waitingFloor: instant(s.WaitingFloor),
		healedSince: instant(s.Over), rose: instant(s.Rose),
		failure: recovery{s.Held != nil, time.Duration(orZero(s.Held))},
		hidden:  recovery{s.HiddenHeld != nil, time.Duration(orZero(s.HiddenHeld))},
		count:   orZero(s.Count), counted: s.Count != nil, wasFailing: s.WasFailing,
	}, cmp.Or(failingErr, waitingErr)
}

func saveTimer(t timer) (saved []savedRun) {
	for _, r := range t {
		saved = append(saved, savedRun{when(r.upTo != forever, savedDuration(r.upTo)), savedTime(r.start), savedTime(r.breakStart), r.doubts})
	}
	return saved
}

func restoreTimer(saved []savedRun) (t timer, err error) {
	for i, s := range saved {
		r := run{upTo: forever, start: instant(s.Start), breakStart: instant(s.Lull), doubts: s.Excused}
		if s.UpTo != nil {
			r.upTo = time.Duration(*s.UpTo)
		}
		if i == maxRuns || (i > 0 && r.upTo <= t[i-1].upTo) || (i == len(saved)-1) != (r.upTo == forever) {
			return nil, errors.New("a timer's ranges are out of order, or too many")
		}
		t = append(t, r)
	}
	return t, nil
}

// savedEntryV1 is an entry in version 1, which kept one set of clocks for all readers.
type savedEntryV1 struct {
	Key          string    `json:"key"`
	Seen         savedTime `json:"seen"`
	Expires      savedTime `json:"expires"`
	Generation   int64     `json:"generation,omitempty"`
	Count        *int64    `json:"count,omitempty"`
	Failing      savedTime `json:"failing,omitempty"`
	Quiet        savedTime `json:"quiet,omitempty"`
	Waiting      savedTime `json:"waiting,omitempty"`
	Over         savedTime `json:"over,omitempty"`
	Rose         savedTime `json:"rose,omitempty"`
	FailingFloor savedTime `json:"failingFloor,omitempty"`
	WaitingFloor savedTime `json:"waitingFloor,omitempty"`
	Unsettled    bool      `json:"unsettled,omitempty"`
}

func (s savedEntryV1) restore() (string, *entry, error) { //nolint:unparam // it is a restorer
	e := &entry{
		seen: clock{now: instant(s.Seen), high: instant(s.Seen)}, expires: instant(s.Expires),
		revision: revision{generation: s.Generation},
		failing:  timer(nil).start(instant(s.Failing)), wellSince: instant(s.Quiet), waiting: timer(nil).start(instant(s.Waiting)),
		failingFloor: instant(s.FailingFloor), waitingFloor: instant(s.WaitingFloor),
		healedSince: instant(s.Over), rose: instant(s.Rose), failure: recovery{begun: s.Unsettled || s.Rose != 0},
		count: orZero(s.Count), counted: s.Count != nil,
	}
	if e.failing != nil || e.waiting != nil || e.failure.begun {
		e.kept = e.expires
	}
	return s.Key, e, nil
}

// savedTime is written in RFC 3339.
type savedTime instant

var (
	firstSavable = instantOf(time.Date(0, time.January, 1, 0, 0, 0, 0, time.UTC))
	lastSavable  = instantOf(time.Date(9999, time.December, 31, 23, 59, 59, 0, time.UTC))
)

func (t savedTime) MarshalText() ([]byte, error) {
	return min(max(instant(t), firstSavable), lastSavable).time().MarshalText()
}

func (t *savedTime) UnmarshalText(data []byte) error {
	var parsed time.Time
	err := parsed.UnmarshalText(data)
	*t = savedTime(instantOf(parsed))
	return err
}

// savedDuration is written like "1m30s".
type savedDuration time.Duration

func (d savedDuration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

func (d *savedDuration) UnmarshalText(data []byte) error {
	parsed, err := time.ParseDuration(string(data))
	if *d = savedDuration(parsed); err == nil && parsed < 0 {
		return errors.New("a duration is negative")
	}
	return err
}
