package yamlfile

import (
	"iter"
	"regexp"
	"strings"
)

// Part is the text of one document of a longer file.
type Part struct {
	Text        string
	LinesBefore int
}

var separator = regexp.MustCompile(`^---(\s|$)`)

// Split cuts text at its document separators without parsing it, so that one
// document that is not YAML does not hide its neighbours.
func Split(text string) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		var start, end, linesBefore, lines int
		previous := ""
		for line := range strings.Lines(text) {
			// A %YAML directive belongs to the document after it.
			if end > start && separator.MatchString(line) && !strings.HasPrefix(previous, "%") {
				if !yield(Part{text[start:end], linesBefore}) {
					return
				}
				start, linesBefore = end, lines
			}
			end, lines, previous = end+len(line), lines+1, line
		}
		yield(Part{text[start:], linesBefore})
	}
}

// InPlace returns the part after as many empty lines as stand before it, so
// that a parser gives the line numbers of the file.
func (p Part) InPlace() []byte { return []byte(strings.Repeat("\n", p.LinesBefore) + p.Text) }
