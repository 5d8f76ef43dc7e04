package syntax

import (
	"slices"
	"strings"
)

const (
	layoutWidth  = 88
	layoutIndent = "  "
)

// layout breaks a long expression into lines at its loosest operators, and
// indents what is nested. A macro call stays whole, and one that reads a
// condition, being long once expanded, gets a line to itself.
func (ts tokens) layout(out *strings.Builder, indent string) {
	if line := ts.oneLine(); len(indent)+len(line) <= layoutWidth && !ts.readsCondition() {
		out.WriteString(line)
		return
	}
	if parts := ts.splitLoosest(); len(parts) > 1 {
		for i, part := range parts {
			inner := indent
			if i > 0 {
				out.WriteString("\n" + indent + part[0].text + " ")
				part = part[1:]
			}
			if len(part.splitLoosest()) > 1 {
				inner += layoutIndent
			}
			part.layout(out, inner)
		}
		return
	}
	open, end := ts.widestGroup()
	if open < 0 {
		out.WriteString(ts.oneLine())
		return
	}
	// A loop's variable stays beside its function.
	if open+2 < end && ts[open+1].identifier && ts[open+2].text == "," {
		open += 2
	}
	out.WriteString(ts[:open+1].oneLine() + "\n" + indent + layoutIndent)
	ts[open+1:end].unwrapped().layout(out, indent+layoutIndent)
	out.WriteString("\n" + indent + ts[end:].oneLine())
}

// unwrapped drops the parentheses that enclose all of ts, as inlining leaves them.
func (ts tokens) unwrapped() tokens {
	for len(ts) > 2 && ts[0].text == "(" && ts.closing(0) == len(ts)-1 {
		ts = ts[1 : len(ts)-1]
	}
	return ts
}

func (ts tokens) oneLine() string {
	var out strings.Builder
	for i, t := range ts {
		if i > 0 && t.space != "" && !ts[i-1].opens() && t.depth >= ts[i-1].depth {
			out.WriteByte(' ')
		}
		out.WriteString(t.text)
	}
	return out.String()
}

// splitLoosest cuts ts before each of its outermost, loosest operators.
func (ts tokens) splitLoosest() []tokens {
	for _, operators := range [][2]string{{"?", ":"}, {"||"}, {"&&"}} {
		var parts []tokens
		start := 0
		for i := 1; i < len(ts); i++ {
			if t := ts[i]; t.depth == ts[0].depth && (t.text == operators[0] || t.text == operators[1]) && ts[i-1].text != "." {
				parts, start = append(parts, ts[start:i]), i
			}
		}
		if start > 0 {
			return append(parts, ts[start:])
		}
	}
	return nil
}

// widestGroup finds the outermost parentheses that hold the most, of those with
// an operator to break at, or -1.
func (ts tokens) widestGroup() (open, end int) {
	open, end = -1, 0
	for i := 0; i < len(ts); i++ {
		if _, j, isMacro := ts.macroCall(i); isMacro {
			i = j
			continue
		}
		j := ts.closing(i)
		if ts[i].text == "(" && j-i > end-open && slices.ContainsFunc(ts[i:j], token.joins) {
			open, end = i, j
		}
		i = max(i, j)
	}
	return open, end
}

func (t token) joins() bool { return t.text == "&&" || t.text == "||" || t.text == ":" }
