package rollout

import (
	"maps"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/health"
)

const (
	// eventLife is how long an API server keeps an Event by default.
	eventLife = time.Hour
	// maxEntries bounds the ledger. When it is full it starts again, and what
	// still holds is told once more.
	maxEntries = 100_000
)

// ledger remembers, across reconciles, what each release was last told, and
// which windows are open. An object that is simply healthy has no entry.
type ledger struct {
	mu      sync.Mutex
	entries map[subject]entry
	swept   time.Time
}

// subject is one object of a release, or something else that it is told of.
type subject struct {
	owner  corev1.ObjectReference
	object identity.ID
	topic  string
}

type entry struct {
	// news is equal for verdicts that need not be told twice, and empty for one
	// that is worth telling only because it ends another.
	news   string
	told   time.Time
	window health.Reason
	closes time.Time
}

// note records e, and reports whether to tell it.
func (l *ledger) note(s subject, e entry) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if now.Sub(l.swept) >= eventLife {
		l.swept = now
		maps.DeleteFunc(l.entries, func(_ subject, e entry) bool { return now.Sub(e.told) >= 2*eventLife && now.After(e.closes) })
	}
	before := l.entries[s]
	tell := e.news != before.news || (e.news != "" && now.Sub(before.told) >= eventLife)
	if e.told = before.told; tell {
		e.told = now
	}
	if e.news == "" && e.window == "" {
		delete(l.entries, s)
		return tell
	}
	if l.entries == nil || len(l.entries) >= maxEntries {
		l.entries = map[subject]entry{}
	}
	l.entries[s] = e
	return tell
}

// openWindows counts the windows that were open at the last look, and have not run out.
func (l *ledger) openWindows(window health.Reason) (n int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	for _, e := range l.entries {
		if e.window == window && now.Before(e.closes) {
			n++
		}
	}
	return n
}
