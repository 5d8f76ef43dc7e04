package report

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mitchellh/go-wordwrap"
)

const (
	// maxObjectWidth keeps one long name from widening every row.
	maxObjectWidth = 72
	// minMessageWidth is the narrowest column that a message is wrapped into.
	minMessageWidth = 40
	gutter          = "  "
)

// columns lays out rows of an object, some cells and a message. On a terminal it
// wraps them, and never cuts: the cause is often a message's last words.
type columns struct {
	out *bufio.Writer // keeps the first write error for Flush
	// width is the terminal's, or zero for whole lines. cells includes the gutter before each.
	width, object, cells int
}

func (c *columns) measure(object string) {
	c.object = max(c.object, min(utf8.RuneCountInString(object), maxObjectWidth))
}

// isStacked is true if messages go below their rows, for lack of room beside them.
func (c *columns) isStacked() bool {
	return c.width > 0 && c.width-c.object-c.cells-len(gutter) < minMessageWidth
}

func (c *columns) heading(cells, message string) {
	if c.isStacked() && cells != "" {
		message = ""
	}
	c.row("OBJECT", cells, message, "")
}

// row starts its further lines with guide, the branches that pass it on their way down.
func (c *columns) row(object, cells, message, guide string) {
	if c.width == 0 {
		_, _ = fmt.Fprintf(c.out, "%-*s%s%s%s\n", c.object, object, cells, gutter, message)
		return
	}
	objectWidth, depth := max(min(c.object, c.width-c.cells), 0), utf8.RuneCountInString(guideTo(object)+"│  ")
	if utf8.RuneCountInString(object) > objectWidth {
		c.name(object)
		object = guide
	}
	first, rest := fmt.Sprintf("%-*s%s", objectWidth, object, cells), fmt.Sprintf("%-*s", objectWidth+c.cells, guide)
	if c.isStacked() {
		if cells != "" || object != guide {
			c.line(first)
		}
		if message == "" {
			return
		}
		rest = fmt.Sprintf("%-*s", min(depth, c.width/2), guide)
		first = rest
	}
	for _, line := range wrap(message, c.width-utf8.RuneCountInString(rest)-len(gutter)) {
		c.line(first + gutter + line)
		first = rest
	}
}

// name writes an object on lines of its own.
func (c *columns) name(object string) {
	for _, line := range chop(object, c.width) {
		c.line(line)
	}
}

func (c *columns) line(s string) { _, _ = c.out.WriteString(strings.TrimRight(s, " ") + "\n") }

// wrap breaks s between words where it can. With no width it returns s whole.
func wrap(s string, width int) (lines []string) {
	if width <= 0 {
		return []string{s}
	}
	for line := range strings.SplitSeq(wordwrap.WrapString(s, uint(width)), "\n") {
		lines = append(lines, chop(line, width)...)
	}
	return lines
}

func chop(s string, width int) (lines []string) {
	if width <= 0 || s == "" {
		return []string{s}
	}
	for line := range slices.Chunk([]rune(s), width) {
		lines = append(lines, string(line))
	}
	return lines
}
