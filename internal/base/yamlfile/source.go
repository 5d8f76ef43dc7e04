package yamlfile

import (
	"errors"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// source is YAML text: a whole file, or a string within one.
type source struct {
	file *File
	text string
	host *Node // the string, or nil for a whole file

	// Made on first use, to find the character at a line and column.
	runes      []rune
	lineStarts []int
}

// Embedded parses a string as YAML, and returns its documents. Their lines,
// faults and limits are those of the enclosing file.
func (n Node) Embedded() []Node {
	return (&source{file: n.source.file, text: n.Text(), host: &n}).parse()
}

// parse returns no documents if it records a fault.
func (s *source) parse() []Node {
	var documents []Node
	decoder := yaml.NewDecoder(strings.NewReader(s.text))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return documents
		}
		if err == nil {
			err = s.file.expansion.add(&document)
		}
		if err != nil {
			s.refuse(err)
			return nil
		}
		if root := s.node(document.Content[0], "", document.Content[0].Line); !root.IsNull() {
			documents = append(documents, root)
		}
	}
}

var needsQuotes = regexp.MustCompile(`\w: +(!|'.*' |\[.*\]\.|[^"'{\[].*: )`)

func (s *source) refuse(err error) {
	line, message := Describe(err)
	if lines := strings.Split(s.text, "\n"); line > 0 && line <= len(lines) && needsQuotes.MatchString(lines[line-1]) {
		message += `; put quotes around a value that starts with !, ' or [, or contains ": "`
	}
	s.file.fault(s.lineInFile(line), "", message+LikelyCause([]byte(s.text)))
}

// lineInFile gives the line of the host's key, unless the host is a literal
// block: no other kind of string keeps its lines.
func (s *source) lineInFile(line int) int {
	switch {
	case s.host == nil && line == 0:
		return 0
	case s.host == nil:
		return s.file.linesBefore + line
	case s.host.value.Style&yaml.LiteralStyle != 0:
		return s.file.linesBefore + s.host.value.Line + line
	}
	return s.host.Line
}

// hasBang reports whether a scalar is written with a ! before it. A lone ! is a
// tag that leaves no trace in the node.
func (s *source) hasBang(n *yaml.Node) bool {
	if s.lineStarts == nil {
		s.indexLines()
	}
	if n.Line > len(s.lineStarts) {
		return false
	}
	at := s.lineStarts[n.Line-1] + n.Column - 1
	if n.Anchor != "" && at < len(s.runes) && s.runes[at] == '&' {
		at += 1 + len(n.Anchor)
	}
	for at < len(s.runes) && (s.runes[at] == ' ' || s.runes[at] == '\t' || isBreak(s.runes[at])) {
		at++
	}
	return at < len(s.runes) && s.runes[at] == '!'
}

func (s *source) indexLines() {
	s.lineStarts = []int{0}
	if !strings.Contains(s.text, "!") {
		return
	}
	s.runes = []rune(strings.ReplaceAll(s.text, "\r\n", "\n"))
	for i, r := range s.runes {
		if isBreak(r) {
			s.lineStarts = append(s.lineStarts, i+1)
		}
	}
}

// lineBreaks are YAML 1.1's.
const lineBreaks = "\n\r\u0085\u2028\u2029"

func isBreak(r rune) bool { return strings.ContainsRune(lineBreaks, r) }
