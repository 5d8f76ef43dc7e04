package recording

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/celhealth/celhealth/internal/base/yamlfile"
)

// Mark is a place in a recording: an event, a time, or a time since the first
// event. The zero Mark is the first event's time.
type Mark struct {
	// Event is 0 unless the mark names one.
	Event int

	at    time.Time
	after time.Duration
}

// ParseMark reads "event 12", an RFC 3339 time, or a duration.
func ParseMark(s string) (Mark, error) {
	if number, ok := strings.CutPrefix(s, "event "); ok {
		if n, err := strconv.Atoi(number); err == nil && n > 0 {
			return Mark{Event: n}, nil
		}
	}
	if at, err := yamlfile.ParseTime(s); err == nil {
		return Mark{at: at.UTC()}, nil
	}
	if after, err := time.ParseDuration(s); err == nil && after >= 0 {
		return Mark{after: after}, nil
	}
	return Mark{}, fmt.Errorf("%q is no place in a recording; write a time since its start (90s), an event (event 12) or a time (2026-06-09T17:00:00Z)", s)
}

// Time is the time of a mark that names no event, in a recording that begins at start.
func (m Mark) Time(start time.Time) time.Time {
	if m.at.IsZero() {
		return start.Add(m.after)
	}
	return m.at
}

func (m Mark) String() string {
	switch {
	case m.Event > 0:
		return "event " + strconv.Itoa(m.Event)
	case m.at.IsZero():
		return m.after.String()
	}
	return m.at.Format(time.RFC3339Nano)
}
