package report

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// maxObjectWidth keeps one long name from widening every row.
const maxObjectWidth = 72

// Table writes a row for each item, its explanation and its causes if it has
// them, a row for each problem, and the verdict on the set.
func Table(w io.Writer, v bundle.Verdict) error {
	palette, out := PaletteFor(w), bufio.NewWriter(w) // keeps the first write error for Flush
	objectWidth, statusWidth, reasonWidth := len("OBJECT"), len("STATUS"), len("REASON")
	items := slices.Clip(v.Items)
	for _, p := range v.Problems {
		items = append(items, bundle.Item{
			Ref: bundle.Ref{Name: "(problem)"}, Result: health.Result{Status: p.Status(), Reason: "Reported", Message: p.Message},
		})
	}
	for _, item := range items {
		for _, r := range Tree(item) {
			objectWidth = max(objectWidth, min(utf8.RuneCountInString(r.Object), maxObjectWidth))
			statusWidth, reasonWidth = max(statusWidth, len(r.Status)), max(reasonWidth, len(r.Reason))
		}
	}
	row := func(object, status string, reason health.Reason, message string) {
		_, _ = fmt.Fprintf(out, "%-*s  %-*s  %-*s  %s\n", objectWidth, object, statusWidth, status, reasonWidth, reason, message)
	}
	row("OBJECT", "STATUS", "REASON", "MESSAGE")
	for _, item := range items {
		for _, r := range Tree(item) {
			row(r.Object, palette.Status(r.Status, statusWidth), r.Reason, r.Message)
			if r.Explanation != nil {
				_, _ = out.WriteString(explain(r.Explanation))
			}
		}
	}
	// The rows already hold the message of a lone object.
	if len(items) != 1 || v.Status != items[0].Status {
		_, _ = fmt.Fprintf(out, "\n%s: %s\n", palette.Status(v.Status, 0), v.Message)
	}
	return out.Flush()
}
