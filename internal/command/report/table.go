package report

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Table writes a row for each item, its explanation and its causes if it has
// them, a row for each problem, and the verdict on the set.
func Table(w io.Writer, v bundle.Verdict) error {
	items := slices.Clip(v.Items)
	for _, p := range v.Problems {
		items = append(items, bundle.Item{
			Ref: bundle.Ref{Name: "(problem)"}, Result: health.Result{Status: p.Status(), Reason: "Reported", Message: p.Message},
		})
	}
	err := writeTrees(w, widthOf(w), items, Tree)
	// The rows already hold the message of a lone object.
	if err == nil && (len(items) != 1 || v.Status != items[0].Status) {
		_, err = fmt.Fprintf(w, "\n%s: %s\n", PaletteFor(w).Status(v.Status, 0), v.Message)
	}
	return err
}

// writeTrees gives a row without a status only its name. width is zero for whole lines.
func writeTrees[T any](w io.Writer, width int, trees []T, rowsOf func(T) []Row) error {
	palette, c := PaletteFor(w), columns{out: bufio.NewWriter(w), width: width, object: len("OBJECT")}
	statusWidth, reasonWidth := len("STATUS"), len("REASON")
	for _, tree := range trees {
		for _, r := range rowsOf(tree) {
			c.measure(r.Object)
			statusWidth, reasonWidth = max(statusWidth, len(r.Status)), max(reasonWidth, len(r.Reason))
		}
	}
	cells := func(status string, reason health.Reason) string {
		return fmt.Sprintf("%s%-*s%s%-*s", gutter, statusWidth, status, gutter, reasonWidth, reason)
	}
	c.cells = len(cells("", ""))
	c.heading(cells("STATUS", "REASON"), "MESSAGE")
	for _, tree := range trees {
		rows := rowsOf(tree)
		for i, r := range rows {
			if r.Status == "" {
				c.name(r.Object)
				continue
			}
			guide := ""
			if i+1 < len(rows) {
				guide = guideTo(rows[i+1].Object)
			}
			c.row(r.Object, cells(palette.Status(r.Status, statusWidth), r.Reason), r.Message, guide)
			if r.Explanation != nil {
				_, _ = c.out.WriteString(explain(r.Explanation))
			}
		}
	}
	return c.out.Flush()
}
