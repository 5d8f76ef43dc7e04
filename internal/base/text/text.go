// Package text makes strings from objects and files safe to show.
package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxMessage is the length of the longest message, in bytes.
const MaxMessage = 1024

const ellipsis = "..."

// Line returns s as one line of at most limit bytes that a terminal shows as
// text. Line breaks and tabs become one space; other control and formatting
// characters are written as escapes.
func Line(s string, limit int) string {
	if len(s) <= limit && !strings.ContainsFunc(s, needsEscape) {
		return s
	}
	var b strings.Builder
	fits, inBreak := 0, false
	for _, r := range s {
		switch {
		case r == '\n' || r == '\r' || r == '\t' || (inBreak && r == ' '):
			inBreak = true
			continue
		case inBreak && b.Len() > 0:
			b.WriteByte(' ')
		}
		inBreak = false
		if needsEscape(r) && r != utf8.RuneError {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
		if b.Len() > limit {
			return b.String()[:fits] + ellipsis
		}
		if b.Len() <= limit-len(ellipsis) {
			fits = b.Len()
		}
	}
	return b.String()
}

// Message is Line at the length of a message.
func Message(s string) string { return Line(s, MaxMessage) }

// Lines makes each line of s safe, and keeps the line breaks.
func Lines(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = Line(line, 4*MaxMessage)
	}
	return strings.Join(lines, "\n")
}

// Count returns "1 rule" or "2 rules".
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.FormatInt(int64(n), 10) + " " + noun + "s"
}

// needsEscape is also true of invalid UTF-8, whose raw bytes can be C1 controls.
func needsEscape(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7f
	}
	return r == utf8.RuneError || !unicode.IsGraphic(r)
}

// WithoutDigits keeps a count that moves, as of ready replicas, from being news.
func WithoutDigits(message string) string {
	return strings.Join(strings.FieldsFunc(message, unicode.IsDigit), "")
}
