package report

import (
	"fmt"
	"io"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/celhealth/celhealth/internal/authoring/replay"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Timeline prints the changes of a replay as a table, row by row, so that a
// watch can be piped in.
type Timeline struct {
	w           io.Writer
	palette     Palette
	objectWidth int
}

// NewTimeline returns a Timeline that writes to w.
func NewTimeline(w io.Writer) *Timeline { return &Timeline{w: w, palette: PaletteFor(w)} }

// Add writes the row for a look.
func (t *Timeline) Add(l replay.Look) error {
	const statusWidth, reasonWidth = len(health.Terminating), len(health.ReasonDeadlineExceeded)
	row := func(at, after, event, object, status string, reason health.Reason, message string) string {
		return fmt.Sprintf("%-20s  %-8s  %-5s  %-*s  %-*s  %-*s  %s\n", at, after, event, t.objectWidth, object, statusWidth, status, reasonWidth, reason, message)
	}
	first, out, event := t.objectWidth == 0, "", strconv.Itoa(l.Event)
	t.objectWidth = max(t.objectWidth, len("OBJECT"), min(utf8.RuneCountInString(l.Ref.String()), maxObjectWidth))
	if first {
		out = row("TIME", "AFTER", "EVENT", "OBJECT", "STATUS", "REASON", "MESSAGE")
	}
	if l.ByClock {
		event = "-"
	}
	out += row(l.At.Format(time.RFC3339), l.After.Truncate(time.Second).String(), event, l.Ref.String(), t.palette.Status(l.Status, statusWidth), l.Reason, l.Message)
	if l.Explanation != nil {
		out += explain(l.Explanation)
	}
	_, err := io.WriteString(t.w, out)
	return err
}

// End writes the final verdict.
func (t *Timeline) End(at time.Time, v bundle.Verdict) error {
	_, err := fmt.Fprintf(t.w, "\n%s at %s: %s\n", t.palette.Status(v.Status, 0), at.Format(time.RFC3339), v.Message)
	return err
}

// Replay is the JSON form of a replay: the final verdict, and how it came about.
type Replay struct {
	header
	At      time.Time `json:"at"`
	Items   []item    `json:"items"`
	Changes []change  `json:"changes"`
	Notes   []string  `json:"notes,omitempty"`
}

type change struct {
	At time.Time `json:"at"`
	// Event is absent for a change that time alone brought.
	Event int `json:"event,omitempty"`
	item
}

// Add appends a look to the changes.
func (r *Replay) Add(l replay.Look) {
	c := change{At: l.At, item: itemOf(l.Item)}
	if !l.ByClock {
		c.Event = l.Event
	}
	r.Changes = append(r.Changes, c)
}

// End sets the final verdict.
func (r *Replay) End(at time.Time, v bundle.Verdict) {
	r.header, r.At = headerOf(v), at
	for _, i := range v.Items {
		r.Items = append(r.Items, itemOf(i))
	}
}
