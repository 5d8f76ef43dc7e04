package health

import (
	"cmp"
	"container/heap"
	"crypto/sha256"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

const (
	defaultMaxEntries = 100_000
	sweepInterval     = 10 * time.Minute
)

// History remembers what was seen of the objects given to [Evaluator.Observe].
// Keep one for the life of the process: it can be shared by any number of
// evaluators, rules and clusters, and saved as JSON.
//
// An entry belongs to an object's identity and UID and to its rule's expressions,
// or to its pack, so that timers outlive an upgrade. Durations are applied when it is read, so rules that differ only
// in those share an entry and each get their own verdict. An entry expires when
// unseen for two hours plus the longest duration, or for eight days if the
// object was last seen in trouble. A healthy object has one only if its rule has
// a counter or a since.
//
// The zero value is ready, and safe for concurrent use. Do not copy a History.
type History struct {
	// MaxEntries bounds the size; the default is 100,000. Set it before first
	// use. A timer that was seen within two hours and its longest duration is
	// never dropped to make room: while the History is full of them, other
	// objects are judged as by [Evaluator.Evaluate].
	MaxEntries int

	mu    sync.Mutex
	slots map[entryKey]*slot
	queue evictionQueue
	swept instant
	stats HistoryStats
	// restored counts the slots that were loaded and have not been looked at since.
	restored int
}

// HistoryStats describes a History, for metrics and for deciding when to save it.
type HistoryStats struct {
	_ extensible

	// Entries is the size, and Timers how many entries had a running timer at
	// their last look.
	Entries, Timers int
	// Changes rises when a timer starts, moves or stops, and when a copy saved at
	// its last rise has grown too old to give the same verdicts. Polling an
	// object that stays as it is does not raise it more than once a day.
	Changes uint64
	// Lost counts the looks at which a timer could not start, and the timers that
	// were dropped, because the History was full.
	Lost uint64
}

// entryKey is a hash, so that entries are small and saved state names no object.
type entryKey [16]byte

// keyOf is part of the History format.
func keyOf(gk schema.GroupKind, object map[string]any, hash ruleHash) entryKey {
	buf := append(make([]byte, 0, 256), hash[:]...)
	buf = appendField(appendField(buf, gk.Group), gk.Kind)
	metadata, _ := object["metadata"].(map[string]any)
	for _, name := range []string{"namespace", "name", "uid"} {
		s, _ := metadata[name].(string)
		buf = appendField(buf, s)
	}
	sum := sha256.Sum256(buf)
	return entryKey(sum[:])
}

// Len returns the number of entries.
func (h *History) Len() int { return h.Stats().Entries }

// Stats returns the size and the counters. The counters are not saved.
func (h *History) Stats() HistoryStats {
	h.mu.Lock()
	defer h.mu.Unlock()
	stats := h.stats
	stats.Entries = len(h.slots)
	return stats
}

// record takes one look into account.
func (h *History) record(gk schema.GroupKind, name ruleName, p policy, f facts, object map[string]any, clock func() time.Time) verdict {
	key := keyOf(gk, object, name.hash)
	h.mu.Lock()
	defer h.mu.Unlock()
	// Read under the lock, or concurrent looks would seem to step back in time.
	now := instantOf(clock())
	if now >= h.swept.add(sweepInterval) {
		h.sweep(now)
	}

	s := h.slots[key]
	if s == nil && h.restored > 0 {
		s = h.rename(key, gk, object, name.former)
	}
	if s != nil && now >= s.expires {
		h.remove(s)
		s = nil
	}
	var before entry
	if s != nil {
		before = s.entry
	}
	// Digests cost more than all the rest, and only a running timer has a use for them.
	if before.running() {
		f.revision = revisionOf(object, before.revision)
	}
	after, v := advance(p, before, f, now)
	switch needed := after.running() || after.counted || f.hasSince; {
	case !needed:
		if s != nil {
			h.remove(s)
		}
		return v
	case s == nil && !h.makeRoom(now, after.running()):
		if after.running() {
			h.stats.Lost++
			v = withoutHistory(p, f, now)
			v.historyFull = true
		}
		return v
	case !after.running():
		after.revision = revision{generation: f.revision.generation}
	case !before.running():
		after.revision = revisionOf(object, revision{})
	}
	if s == nil {
		h.insert(key, &after)
	} else {
		h.replace(s, &after, p)
	}
	return v
}

// rename finds what an earlier release saved under another name of the rule.
func (h *History) rename(key entryKey, gk schema.GroupKind, object map[string]any, former []ruleHash) *slot {
	for _, hash := range former {
		if s := h.slots[keyOf(gk, object, hash)]; s != nil && s.restored {
			delete(h.slots, s.key)
			s.key, h.slots[key] = key, s
			return s
		}
	}
	return nil
}

func (h *History) insert(key entryKey, e *entry) *slot {
	if h.slots == nil {
		h.slots = map[entryKey]*slot{}
	}
	s := &slot{entry: *e, key: key, due: e.kept}
	h.slots[key] = s
	heap.Push(&h.queue, s)
	if s.running() {
		h.stats.Timers++
		h.noteChange(s)
	}
	return s
}

func (h *History) replace(s *slot, e *entry, p policy) {
	h.claim(s)
	changed := s.running() != e.running() || (e.running() && (s.timers(p) != e.timers(p) || s.outdated(e, p)))
	if s.running() {
		h.stats.Timers--
	}
	if s.entry = *e; s.running() {
		h.stats.Timers++
	}
	if changed {
		h.noteChange(s)
	}
	h.queue.update(s)
}

func (h *History) remove(s *slot) {
	heap.Remove(&h.queue, s.index)
	delete(h.slots, s.key)
	h.forget(s)
}

func (h *History) claim(s *slot) {
	if s.restored {
		s.restored = false
		h.restored--
	}
}

func (h *History) forget(s *slot) {
	h.claim(s)
	if s.running() {
		h.stats.Timers--
		h.stats.Changes++
	}
}

func (h *History) noteChange(s *slot) {
	h.stats.Changes++
	s.noted, s.notedVersion = s.seen.now, s.revision.version
}

// makeRoom reports whether another entry fits. Only a timer displaces an entry that has not
// expired. Under polling, evicting the least recently used would drop each timer just before it was due.
func (h *History) makeRoom(now instant, forTimer bool) bool {
	for len(h.slots) >= cmp.Or(max(h.MaxEntries, 0), defaultMaxEntries) {
		s := h.queue.first(now)
		if s == nil || (!forTimer && now < s.expires) {
			return false
		}
		if s.running() && s.wellSince == never && now < s.expires {
			h.stats.Lost++
		}
		h.remove(s)
	}
	return true
}

// sweep drops the expired entries.
func (h *History) sweep(now instant) {
	h.swept = now
	kept := h.queue[:0]
	for _, s := range h.queue {
		if now < s.expires {
			s.index, kept = len(kept), append(kept, s)
		} else {
			delete(h.slots, s.key)
			h.forget(s)
		}
	}
	if len(kept) == len(h.queue) {
		return
	}
	clear(h.queue[len(kept):])
	h.queue = kept
	heap.Init(&h.queue)
	// A Go map never gives its memory back.
	if len(kept) < cap(kept)/4 {
		h.queue, h.slots = append(evictionQueue(nil), kept...), make(map[entryKey]*slot, len(kept))
		for _, s := range kept {
			h.slots[s.key] = s
		}
	}
}
