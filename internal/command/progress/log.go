package progress

import (
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// heartbeat is the longest that a log stays silent: CI systems end a job that does.
const heartbeat = time.Minute

// log writes one line for each change. What is Current from the start is no change.
type log struct {
	w       io.Writer
	started time.Time
	timeout time.Duration

	mu      sync.Mutex
	silence *time.Timer // nil once closed
	last    map[string]bundle.Item
	summary string
}

func newLog(w io.Writer, timeout time.Duration) *log {
	l := &log{w: w, started: time.Now(), timeout: timeout, summary: reading}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.silence = time.AfterFunc(heartbeat, l.beat)
	return l
}

func (l *log) beat() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.silence != nil {
		l.write([]string{"still waiting after " + elapsed(time.Since(l.started), l.timeout) + ": " + l.summary})
	}
}

func (l *log) write(lines []string) {
	if len(lines) > 0 {
		stamp := time.Now().UTC().Format(time.RFC3339) + " "
		_, _ = io.WriteString(l.w, stamp+strings.Join(lines, "\n"+stamp)+"\n")
		l.silence.Reset(heartbeat)
	}
}

func (l *log) Update(v bundle.Verdict) {
	l.mu.Lock()
	defer l.mu.Unlock()
	var lines []string
	next := make(map[string]bundle.Item, len(v.Items))
	for _, i := range v.Items {
		key := i.Ref.String() + " " + i.APIVersion
		next[key] = i
		was := l.last[key]
		changed := was.Status != i.Status || was.Reason != i.Reason || was.Message != i.Message
		if changed && (l.last != nil || i.Status != health.Current) {
			lines = append(lines, i.String())
		}
	}
	// An outage hides objects without removing them.
	if v.Status != health.Unknown {
		for _, key := range slices.Sorted(maps.Keys(l.last)) {
			if _, kept := next[key]; !kept && l.last[key].UID != "" {
				lines = append(lines, l.last[key].Ref.String()+" is no longer in the set")
			}
		}
	}
	l.last, l.summary = next, v.Message
	l.write(lines)
}

func (l *log) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.silence.Stop()
	l.silence = nil
}
