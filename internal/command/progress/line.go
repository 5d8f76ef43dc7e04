package progress

import (
	"io"

	"github.com/celhealth/celhealth/internal/command/report"
)

// Line returns a function that shows a text in place of the last one, if w is a
// terminal. The empty text erases it.
func Line(w io.Writer, prefix string) func(string) {
	if !report.IsTerminal(w) {
		return func(string) {}
	}
	return func(text string) {
		if text != "" {
			text = wrapOff + prefix + text + wrapOn
		}
		_, _ = io.WriteString(w, "\r"+eraseRow+text)
	}
}
