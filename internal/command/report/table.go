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
