package syntax

import (
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
)

// Inliner writes a rule's variables out in place. The zero value has none.
type Inliner struct {
	texts map[string]inlined
}

type inlined struct {
	text  string
	names []string // the top-level names that it reads
	err   error    // counts only if the variable is used
}

// Add defines a variable, which may use those added before it.
func (in *Inliner) Add(name, source string) {
	if in.texts == nil {
		in.texts = map[string]inlined{}
	}
	in.texts[name] = in.define(source)
}

func (in *Inliner) define(source string) inlined {
	program, err := expr.CompileIn(source, true)
	if err != nil {
		return inlined{err: err}
	}
	var v inlined
	for _, path := range program.Reads().Fields {
		v.names = append(v.names, path[0])
	}
	for _, name := range program.Variables() {
		v.names = append(v.names, in.texts[name].names...)
	}
	slices.Sort(v.names)
	v.names = slices.Compact(v.names)
	if source, v.err = in.Inline(source); v.err != nil {
		return v
	}
	all := tokenize(source)
	if v.text = all.oneLine(); !all.isOperand() {
		v.text = "(" + v.text + ")"
	}
	return v
}

// Inline returns source without variables. Macros stay as they are written,
// unless a variable within them would change their meaning. An error is a *expr.SyntaxError.
func (in *Inliner) Inline(source string) (string, error) {
	if in.texts == nil || !strings.Contains(source, expr.VariablesName) {
		return source, nil
	}
	source, err := expansion{hasVariables: true, onlyAroundVariables: true}.of(tokenize(source))
	if err != nil {
		return "", err
	}
	all, err := in.avoidCapture(tokenize(source))
	if err != nil {
		return "", err
	}
	var out strings.Builder
	for i := 0; i < len(all); i++ {
		t := all[i]
		if !all.isName(i, expr.VariablesName) {
			out.WriteString(t.space + t.text)
			continue
		}
		v, known := in.texts[all.variableAt(i)]
		switch {
		case !known:
			return "", t.errorf("write a variable as %s.NAME, with the name of one that the rule has", expr.VariablesName)
		case v.err != nil:
			return "", v.err
		case out.Len()+len(v.text) > maxExpanded:
			return "", t.errorf("the expression exceeds %d bytes once its variables are written out", maxExpanded)
		}
		out.WriteString(t.space + v.text)
		i += 2
	}
	return out.String(), nil
}

// avoidCapture renames each loop variable that hides a field which a variable
// within the loop reads.
func (in *Inliner) avoidCapture(all tokens) (tokens, error) {
	for i := 1; i+3 < len(all); i++ {
		if all[i-1].text != "." || !slices.Contains(expr.Loops, all[i].text) || all[i+1].text != "(" || all[i+3].text != "," {
			continue
		}
		name, end := all[i+2].text, all.closing(i+1)
		if end < 0 || !slices.Contains(in.namesRead(all[i+2:end]), name) {
			continue
		}
		// A condition macro reads status and metadata without spelling them.
		text, err := expansion{hasVariables: true}.of(all[i+2 : end])
		if err != nil {
			return nil, err
		}
		body := tokenize(text)
		fresh := unusedName(name, func(n string) bool { return body.has(n) || slices.Contains(in.namesRead(body), n) })
		for j := range body {
			if body.isName(j, name) {
				body[j].text = fresh
			}
		}
		all = tokenize(all[:i+2].String() + body.String() + all[end:].String())
	}
	return all, nil
}

func (in *Inliner) namesRead(ts tokens) []string {
	var names []string
	for i := range ts {
		names = append(names, in.texts[ts.variableAt(i)].names...)
	}
	return names
}

// variableAt returns the x of a variables.x that starts at i, or "".
func (ts tokens) variableAt(i int) string {
	if i+2 < len(ts) && ts.isName(i, expr.VariablesName) && ts[i+1].text == "." && ts[i+2].identifier {
		return ts[i+2].text
	}
	return ""
}
