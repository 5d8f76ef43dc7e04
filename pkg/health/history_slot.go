package health

import (
	"container/heap"
	"time"
)

// slot is an entry in its place in a History.
type slot struct {
	entry
	key      entryKey
	restored bool

	index int     // in the evictionQueue
	due   instant // its rank there: at most entry.kept

	// The look at which HistoryStats.Changes last rose for it.
	noted        instant
	notedVersion digest
}

// timers is the part of an entry whose loss would change one reader's verdicts.
type timers struct {
	failing, waiting             run
	wellSince, healedSince, rose instant
	owed                         time.Duration
	wasFailing                   bool
	count                        int64
}

func (e *entry) timers(p policy) timers {
	t := timers{
		failing: e.failing.at(p.resetAfter), waiting: e.waiting.at(p.settle), wellSince: e.wellSince, healedSince: e.healedSince,
		owed: e.owed(p), wasFailing: e.wasFailing,
	}
	// While it is failing, a rise of the counter adds nothing.
	if !e.wasFailing {
		t.rose, t.count = e.rose, e.count
	}
	return t
}

// outdated reports whether a copy saved at the last change would take the time
// since then for a gap between looks, miss a rise of the counter, or be on its
// way to expiring.
func (s *slot) outdated(e *entry, p policy) bool {
	age, gap := e.seen.now.sub(s.noted), longGap
	if e.failing != nil && e.wellSince == never {
		gap = min(gap, p.resetAfter)
	}
	return e.count < s.count || age > 24*time.Hour || (age > gap && s.notedVersion != e.revision.version)
}

// evictionQueue is a heap of slots, with the one that may go first on top. Most
// looks only postpone that time, so a slot moves down only when it reaches the top.
type evictionQueue []*slot

// first returns a slot that may be evicted now, or nil.
func (q *evictionQueue) first(now instant) *slot {
	for len(*q) > 0 && (*q)[0].due <= now {
		s := (*q)[0]
		if s.due == s.kept {
			return s
		}
		s.due = s.kept
		heap.Fix(q, 0)
	}
	return nil
}

// update follows a change of the slot's entry.
func (q *evictionQueue) update(s *slot) {
	if s.kept < s.due {
		s.due = s.kept
		heap.Fix(q, s.index)
	}
}

func (q *evictionQueue) Len() int           { return len(*q) }
func (q *evictionQueue) Less(i, j int) bool { return (*q)[i].due < (*q)[j].due }

func (q *evictionQueue) Swap(i, j int) {
	s := *q
	s[i], s[j] = s[j], s[i]
	s[i].index, s[j].index = i, j
}

func (q *evictionQueue) Push(x any) {
	s, _ := x.(*slot)
	s.index, *q = len(*q), append(*q, s)
}

func (q *evictionQueue) Pop() any {
	last := len(*q) - 1
	s := (*q)[last]
	(*q)[last], *q = nil, (*q)[:last]
	return s
}
