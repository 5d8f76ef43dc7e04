package progress

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/command/report"
	"github.com/celhealth/celhealth/pkg/bundle"
)

const (
	frameInterval = 200 * time.Millisecond
	maxRows       = 20
	maxExtraRows  = 3
	// maxCountdown leaves out the packs' deadlines and the dates of expiry, which are hours or months away.
	maxCountdown = 55 * time.Minute
	// branchCharacters start the row of a cause.
	branchCharacters = "├└│─ "
	// With wrapping off a line takes one row, whatever the width of its characters.
	wrapOff, wrapOn = "\x1b[?7l", "\x1b[?7h"
	// Rows are erased one by one: tmux copies an erased screen to its history.
	eraseRow, up = "\x1b[2K", "\x1b[A"
)

// screen redraws what is not Current yet in place, and erases it on Close.
type screen struct {
	w       io.Writer
	palette report.Palette
	size    func() (width, height int)
	started time.Time
	timeout time.Duration
	stop    chan struct{}
	drawing sync.WaitGroup
	drawn   string

	mu      sync.Mutex
	total   int
	pending int
	rows    []report.Row // of the first items that are pending, with their causes
	judged  time.Time
}

func newScreen(w io.Writer, timeout time.Duration, size func() (width, height int)) *screen {
	s := &screen{w: w, palette: report.PaletteFor(w), size: size, started: time.Now(), timeout: timeout, stop: make(chan struct{})}
	s.drawing.Go(func() {
		for {
			select {
			case <-s.stop:
				s.draw("")
				return
			case now := <-time.After(frameInterval):
				s.draw(s.frame(now))
			}
		}
	})
	return s
}

func (s *screen) Update(v bundle.Verdict) {
	s.mu.Lock()
	defer s.mu.Unlock()
	items := pending(v)
	s.total, s.pending, s.rows, s.judged = len(v.Items), len(items), nil, time.Now()
	for _, item := range items[:min(len(items), maxRows)] {
		s.rows = append(s.rows, report.Tree(item)...)
	}
}

func (s *screen) Close() {
	close(s.stop)
	s.drawing.Wait()
}

func (s *screen) draw(frame string) {
	if frame == s.drawn {
		return
	}
	erase := "\r" + eraseRow + strings.Repeat(up+eraseRow, strings.Count(s.drawn, "\n"))
	_, _ = io.WriteString(s.w, erase+wrapOff+frame+wrapOn)
	s.drawn = frame
}

func (s *screen) frame(now time.Time) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	width, height := s.size()
	var b strings.Builder
	b.WriteString(clip(s.heading(now), width) + "\n")

	room := min(maxRows, max(height-3, 0))
	shown, more := s.rows[:min(len(s.rows), room)], s.pending
	spare := room - len(shown)
	objectWidth, statusWidth := 0, 0
	for _, row := range shown {
		objectWidth = max(objectWidth, min(utf8.RuneCountInString(row.Object), width/2))
		statusWidth = max(statusWidth, len(row.Status))
	}
	indent := objectWidth + statusWidth + 6
	for _, row := range shown {
		message := row.Message
		if left := row.RequeueAfter - now.Sub(s.judged); left > 0 && left <= maxCountdown {
			message = fmt.Sprintf("[%s left] %s", left.Round(time.Second), message)
		}
		name := strings.TrimLeft(row.Object, branchCharacters)
		branch := strings.TrimSuffix(row.Object, name)
		// A cause is what the reader came for, so its message gets the rows that are left.
		extra := min(spare, maxExtraRows)
		if branch == "" {
			more, extra = more-1, 0
		}
		lines := wrap(message, width-indent, extra)
		spare -= len(lines) - 1
		_, _ = fmt.Fprintf(&b, "  %-*s  %s  %s\n", objectWidth, branch+clipStart(name, objectWidth-utf8.RuneCountInString(branch)),
			s.palette.Status(row.Status, statusWidth), strings.Join(lines, "\n"+strings.Repeat(" ", indent)))
	}
	if more > 0 {
		_, _ = fmt.Fprintf(&b, "  and %d more\n", more)
	}
	return b.String()
}

func (s *screen) heading(now time.Time) string {
	clock := elapsed(now.Sub(s.started), s.timeout)
	if s.judged.IsZero() {
		return "Waiting " + clock + ": " + reading
	}
	return fmt.Sprintf("Waiting %s: %d of %s current", clock, s.total-s.pending, text.Count(s.total, "object"))
}

// clipStart keeps the end of an object's name, which is what tells it from the others.
func clipStart(s string, width int) string {
	if runes := []rune(s); len(runes) > width {
		return "…" + string(runes[len(runes)-max(width-1, 0):])
	}
	return s
}

// wrap breaks s at the width, at most extra times, and clips the rest.
func wrap(s string, width, extra int) (lines []string) {
	runes := []rune(s)
	for ; extra > 0 && width > 0 && len(runes) > width; extra-- {
		lines, runes = append(lines, string(runes[:width])), runes[width:]
	}
	return append(lines, clip(string(runes), width))
}

func clip(s string, width int) string {
	if runes := []rune(s); len(runes) > width {
		return string(runes[:max(width-1, 0)]) + "…"
	}
	return s
}
