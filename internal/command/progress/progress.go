// Package progress shows how a wait is going.
package progress

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/celhealth/celhealth/internal/command/report"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// View shows the verdicts of one wait. A write that fails is dropped: it must
// not end the wait.
type View interface {
	Update(bundle.Verdict)
	// Close leaves the output ready for other text.
	Close()
}

// New returns a view that redraws itself if w is a terminal, and otherwise one
// that writes a line for each change. timeout is zero if there is none.
func New(w io.Writer, timeout time.Duration) View {
	f, ok := w.(*os.File)
	if !ok || !report.IsTerminal(w) {
		return newLog(w, timeout)
	}
	return newScreen(w, timeout, func() (width, height int) {
		if width, height, _ = term.GetSize(int(f.Fd())); width == 0 || height == 0 {
			return 80, 24
		}
		return width, height
	})
}

// reading is what a view says until it has a verdict.
const reading = "reading the cluster"

func elapsed(since, timeout time.Duration) string {
	if since = since.Truncate(time.Second); timeout > 0 {
		return since.String() + " of " + timeout.String()
	}
	return since.String()
}

// Pending names what is not Current, worst first.
func Pending(v bundle.Verdict) string {
	const limit = 10
	items := pending(v)
	var lines []string
	for _, p := range v.Problems {
		lines = append(lines, "  "+p.Message)
	}
	for _, i := range items[:min(len(items), limit)] {
		lines = append(lines, "  "+i.String())
	}
	if len(items) > limit {
		lines = append(lines, fmt.Sprintf("  and %d more", len(items)-limit))
	}
	return strings.Join(lines, "\n")
}

func pending(v bundle.Verdict) []bundle.Item {
	var items []bundle.Item
	for _, status := range []health.Status{health.Failed, health.Unknown, health.InProgress, health.Terminating, health.NotFound} {
		items = append(items, slices.DeleteFunc(slices.Clone(v.Items), func(i bundle.Item) bool { return i.Status != status })...)
	}
	return items
}
