package health

import (
	"cmp"
	"crypto/sha256"
	"maps"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

const (
	defaultMaxEntries = 100_000
	sweepInterval     = 10 * time.Minute
)

// History remembers the clocks of the objects given to [Evaluator.Observe].
// Keep one for the life of the process: it can be shared by any number of
// evaluators, rules and clusters, and saved as JSON.
//
// An entry belongs to an object's identity and UID and to its rule's
// expressions, so changing only a duration keeps the clocks. It expires when
// unseen for two hours plus the rule's longest duration. Rules without
// suppress, grace or deadline need no entry.
//
// The zero value is ready, and safe for concurrent use. Do not copy a History.
type History struct {
	// MaxEntries bounds the size; the default is 100,000. Set it before first
	// use. A running timer is never dropped to make room: while the History is
	// full of them, other objects are judged as by [Evaluator.Evaluate].
	MaxEntries int

	mu      sync.Mutex
	entries map[entryKey]*entry
	idle    int // entries with no running timer
	peak    int // most entries since the map was made
	swept   instant
	expiry  instant // no entry expires before this
}

// entryKey is a hash, so that entries are small and saved state names no object.
type entryKey [16]byte

// keyOf is part of the History format.
func keyOf(gk schema.GroupKind, object map[string]any, rule *compiled) entryKey {
	buf := append(make([]byte, 0, 256), rule.hash[:]...)
	for _, s := range []string{gk.Group, gk.Kind, metadataText(object, "namespace"), metadataText(object, "name"), metadataText(object, "uid")} {
		buf = appendField(buf, s)
	}
	sum := sha256.Sum256(buf)
	return entryKey(sum[:])
}

// Len returns the number of entries.
func (h *History) Len() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.entries)
}

// record takes one look into account. h may be nil.
func (h *History) record(key entryKey, p policy, f facts, clock func() time.Time) verdict {
	if h == nil {
		_, v := advance(p, entry{}, f, instantOf(clock()), false)
		return v
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	// Read under the lock, or concurrent looks would seem to step back in time.
	now := instantOf(clock())
	if now >= h.swept.add(sweepInterval) || now < h.swept {
		h.sweep(now, 0)
	}

	stored := h.entries[key]
	var before entry
	if stored != nil && now < stored.expires {
		before = *stored
	}
	after, v := advance(p, before, f, now, true)
	switch {
	case stored != nil:
		h.idle -= idleCount(stored)
		*stored = after
		h.idle += idleCount(stored)
		h.expiry = min(h.expiry, after.expires)
	case h.makeRoom(now, after.running()):
		h.insert(key, new(after))
	default:
		_, v = advance(p, entry{}, f, now, false)
	}
	return v
}

func idleCount(e *entry) int {
	if e.running() {
		return 0
	}
	return 1
}

func (h *History) insert(key entryKey, e *entry) {
	if h.entries == nil {
		h.entries = map[entryKey]*entry{}
	}
	h.entries[key] = e
	h.idle += idleCount(e)
	h.peak, h.expiry = max(h.peak, len(h.entries)), earliest(h.expiry, e.expires)
}

// makeRoom reports whether another entry fits. Only a timer displaces idle
// entries, and it drops a batch of them so that the sweep is not repeated at once.
func (h *History) makeRoom(now instant, forTimer bool) bool {
	capacity := cmp.Or(max(h.MaxEntries, 0), defaultMaxEntries)
	if len(h.entries) >= capacity && now >= h.expiry {
		h.sweep(now, 0)
	}
	if len(h.entries) >= capacity && forTimer && h.idle > 0 {
		h.sweep(now, len(h.entries)-capacity+1+capacity/64)
	}
	return len(h.entries) < capacity
}

// sweep drops the expired entries, and up to evict idle ones.
func (h *History) sweep(now instant, evict int) {
	h.swept, h.expiry = now, never
	for key, e := range h.entries {
		if now < e.expires {
			if evict == 0 || e.running() {
				h.expiry = earliest(h.expiry, e.expires)
				continue
			}
			evict--
		}
		h.idle -= idleCount(e)
		delete(h.entries, key)
	}
	// A Go map never gives its memory back.
	if len(h.entries) < h.peak/2 {
		smaller := make(map[entryKey]*entry, len(h.entries))
		maps.Copy(smaller, h.entries)
		h.entries, h.peak = smaller, len(smaller)
	}
}
