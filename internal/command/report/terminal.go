package report

import (
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/celhealth/celhealth/pkg/health"
)

// IsTerminal reports whether w is a terminal that takes escape sequences.
func IsTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb"
}

// widthOf is the number of columns of a terminal that tells it, and else zero.
func widthOf(w io.Writer) int {
	f, ok := w.(*os.File)
	if !ok || !IsTerminal(w) {
		return 0
	}
	width, _, _ := term.GetSize(int(f.Fd()))
	return width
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
	case health.Current, "True":
		colour = "32"
	case health.Failed, "False":
		colour = "31"
	case health.Unknown:
		colour = "35"
	}
	return "\x1b[" + colour + "m" + string(s) + "\x1b[0m" + padding
}
