package harness

import (
	"bytes"
	"strings"
	"sync"
)

// Log can be read while a process writes to it.
type Log struct {
	mu      sync.Mutex
	data    bytes.Buffer
	skipped int
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.data.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.data.String()
}

// SkipPast reports whether text was written after what it last found.
func (l *Log) SkipPast(text string) bool {
	i := strings.Index(l.String()[l.skipped:], text)
	if i >= 0 {
		l.skipped += i + len(text)
	}
	return i >= 0
}
