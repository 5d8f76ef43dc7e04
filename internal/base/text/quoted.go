package text

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf16"

	"go.yaml.in/yaml/v3"
)

// EscapeJSON returns encoded JSON with the same meaning, and only characters
// that a terminal shows as text.
func EscapeJSON(encoded string) string {
	return escapeEach(encoded, func(r rune) string {
		if high, low := utf16.EncodeRune(r); r > 0xffff {
			return fmt.Sprintf(`\u%04x\u%04x`, high, low)
		}
		return fmt.Sprintf(`\u%04x`, r)
	})
}

// WriteYAML writes a document with only characters that a terminal shows as
// text. It quotes the strings that have others, so that they can be escaped.
func WriteYAML(w io.Writer, document *yaml.Node) error {
	quoteUnsafe(document)
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	if err := encoder.Encode(document); err != nil {
		return err
	}
	if err := encoder.Close(); err != nil {
		return err
	}
	_, err := io.WriteString(w, escapeEach(out.String(), func(r rune) string {
		if r > 0xffff {
			return fmt.Sprintf(`\U%08X`, r)
		}
		return fmt.Sprintf(`\u%04X`, r)
	}))
	return err
}

func quoteUnsafe(n *yaml.Node) {
	if n.Kind == yaml.ScalarNode && !IsSafe(n.Value) {
		n.Style = yaml.DoubleQuotedStyle
	}
	for _, child := range n.Content {
		quoteUnsafe(child)
	}
}

// IsSafe reports whether a terminal shows every line of s as text.
func IsSafe(s string) bool { return !strings.ContainsFunc(s, isUnsafe) }

func isUnsafe(r rune) bool { return r != '\n' && needsEscape(r) }

func escapeEach(s string, escape func(rune) string) string {
	if IsSafe(s) {
		return s
	}
	var b strings.Builder
	for _, r := range s {
		if isUnsafe(r) {
			b.WriteString(escape(r))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
