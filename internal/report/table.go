package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// maxObjectWidth keeps one long name from widening every row.
const maxObjectWidth = 72

// IsTerminal reports whether w is a terminal that takes escape sequences.
func IsTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb"
}

// Palette colours statuses, or does nothing.
type Palette bool

// PaletteFor colours only a terminal, and honours NO_COLOR.
func PaletteFor(w io.Writer) Palette { return Palette(IsTerminal(w) && os.Getenv("NO_COLOR") == "") }

// Status returns s in its colour, padded to width.
func (p Palette) Status(s health.Status, width int) string {
	padding := strings.Repeat(" ", max(width-len(s), 0))
	if !p {
		return string(s) + padding
	}
	colour := "33"
	switch s {
	case health.Current:
		colour = "32"
	case health.Failed:
		colour = "31"
	case health.Unknown:
		colour = "35"
	}
	return "\x1b[" + colour + "m" + string(s) + "\x1b[0m" + padding
}

// Table writes a row for each item, its explanation if it has one, a row for
// each problem, and the verdict on the set.
func Table(w io.Writer, v bundle.Verdict) error {
	palette, out := PaletteFor(w), bufio.NewWriter(w) // keeps the first write error for Flush
	objectWidth, statusWidth, reasonWidth := len("OBJECT"), len("STATUS"), len("REASON")
	rows := slices.Clip(v.Items)
	for _, p := range v.Problems {
		rows = append(rows, bundle.Item{
			Ref: bundle.Ref{Name: "(problem)"}, Result: health.Result{Status: p.Status(), Reason: "Reported", Message: p.Message},
		})
	}
	for _, i := range rows {
		objectWidth = max(objectWidth, min(utf8.RuneCountInString(i.Ref.String()), maxObjectWidth))
		statusWidth, reasonWidth = max(statusWidth, len(i.Status)), max(reasonWidth, len(i.Reason))
	}
	row := func(object, status string, reason health.Reason, message string) {
		_, _ = fmt.Fprintf(out, "%-*s  %-*s  %-*s  %s\n", objectWidth, object, statusWidth, status, reasonWidth, reason, message)
	}
	row("OBJECT", "STATUS", "REASON", "MESSAGE")
	for _, i := range rows {
		row(i.Ref.String(), palette.Status(i.Status, statusWidth), i.Reason, i.Message)
		if i.Explanation != nil {
			_, _ = out.WriteString(explain(i.Explanation))
		}
	}
	// The rows already hold the message of a lone object.
	if len(rows) != 1 || v.Status != rows[0].Status {
		_, _ = fmt.Fprintf(out, "\n%s: %s\n", palette.Status(v.Status, 0), v.Message)
	}
	return out.Flush()
}

func explain(e *health.Explanation) string {
	var b strings.Builder
	for i, r := range e.Rules {
		verb := "rule"
		if i > 0 {
			verb = "extended by"
		}
		fmt.Fprintf(&b, "  %s %s %s, from %s\n", verb, r.APIVersion, cmp.Or(r.Kind, "(any kind)"), r.Source)
	}
	for _, s := range e.Steps {
		outcome := "= " + s.Value
		if s.Error != "" {
			outcome = "failed: " + s.Error
		}
		fmt.Fprintf(&b, "  %s %s\n      %s\n", s.Key, outcome, s.Expression)
		for _, f := range s.Fields {
			fmt.Fprintf(&b, "        %s: %s\n", f.Path, cmp.Or(f.Value, "(absent)"))
		}
	}
	for _, note := range e.Notes {
		fmt.Fprintf(&b, "  %s\n", note)
	}
	return b.String()
}
