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
	items := slices.Clip(v.Items)
	for _, p := range v.Problems {
		items = append(items, bundle.Item{
			Ref: bundle.Ref{Name: "(problem)"}, Result: health.Result{Status: p.Status(), Reason: "Reported", Message: p.Message},
		})
	}
	err := writeTrees(w, items)
	// The rows already hold the message of a lone object.
	if err == nil && (len(items) != 1 || v.Status != items[0].Status) {
		_, err = fmt.Fprintf(w, "\n%s: %s\n", PaletteFor(w).Status(v.Status, 0), v.Message)
	}
	return err
}

// writeTrees gives an item without a status only its name.
func writeTrees(w io.Writer, items []bundle.Item) error {
	palette, out := PaletteFor(w), bufio.NewWriter(w) // keeps the first write error for Flush
	objectWidth, statusWidth, reasonWidth := len("OBJECT"), len("STATUS"), len("REASON")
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
			if r.Status == "" {
				_, _ = fmt.Fprintln(out, r.Object)
				continue
			}
			row(r.Object, palette.Status(r.Status, statusWidth), r.Reason, r.Message)
			if r.Explanation != nil {
				_, _ = out.WriteString(explain(r.Explanation))
			}
		}
	}
	return out.Flush()
}
