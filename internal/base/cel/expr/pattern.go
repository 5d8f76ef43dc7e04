package expr

import (
	"regexp"
	"regexp/syntax"
	"strings"
	"unicode/utf8"

	"github.com/google/cel-go/common/functions"
	"github.com/google/cel-go/common/overloads"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/interpreter"
)

// Compiling an expression has no budget, so these bound the work on its
// constant patterns. Patterns past them are compiled, and charged, on each use.
const (
	maxPatternSteps = 100_000
	maxPatternBytes = 1 << 20
)

const bytesPerInstruction = 256

func constantPattern(function string, args []interpreter.Interpretable) (string, bool) {
	if function != overloads.Matches || len(args) < 2 {
		return "", false
	}
	constant, ok := args[1].(interpreter.InterpretableConst)
	if !ok {
		return "", false
	}
	pattern, ok := constant.Value().(types.String)
	return string(pattern), ok
}

// guardPattern compiles a constant pattern once. An invalid one fails the
// build, as it does in Flux.
func (g *guards) guardPattern(call *guardedCall, pattern string) (interpreter.Interpretable, error) {
	if g.patternSteps += parseSteps(pattern); g.patternSteps > maxPatternSteps {
		return call, nil
	}
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil, err
	}
	size := instructions(parsed)
	bytes := product(size, bytesPerInstruction)
	if g.patternBytes+bytes > maxPatternBytes {
		return call, nil
	}
	g.patternBytes += bytes
	compiled, err := regexp.Compile(pattern)
	if err != nil {
		return nil, err
	}
	// Like cel-go's own constant patterns, this accepts whatever holds a string.
	subject := func(args []ref.Val) (string, bool) {
		s, ok := args[0].Value().(string)
		return s, ok && len(args) == 2
	}
	call.charge = func(m *meter, args []ref.Val) {
		m.read(args[0])
		s, _ := subject(args)
		m.spend(matchSteps(size, s))
	}
	call.binding = &functions.Overload{Function: func(args ...ref.Val) ref.Val {
		if s, ok := subject(args); ok {
			return types.Bool(compiled.MatchString(s))
		}
		return types.NoSuchOverloadErr()
	}}
	return call, nil
}

func chargeMatches(m *meter, args []ref.Val) {
	pattern := textAt(args, 1)
	m.spend(2 * parseSteps(pattern))
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return
	}
	size := instructions(parsed)
	m.spend(product(size, 4))
	m.allocate(product(size, bytesPerInstruction))
	m.spend(matchSteps(size, textAt(args, 0)))
}

// matchSteps is the worst case: every instruction live at every byte.
func matchSteps(instructions int64, subject string) int64 {
	return product(instructions, int64(len(subject))+1) / 8
}

// parseSteps allows for Unicode classes, which are large tables, and for case
// folding, which visits each code point of a range.
func parseSteps(pattern string) int64 {
	steps := 32 + 4*int64(len(pattern))
	steps += 4000 * int64(strings.Count(pattern, `\p`)+strings.Count(pattern, `\P`))
	if strings.Contains(pattern, "(?") && (strings.Contains(pattern, `\x{`) || utf8.RuneCountInString(pattern) != len(pattern)) {
		steps += 50_000 * int64(strings.Count(pattern, "-"))
	}
	return steps
}

// instructions estimates the size of the compiled pattern without building it.
func instructions(re *syntax.Regexp) int64 {
	n := int64(1)
	if re.Op == syntax.OpLiteral {
		n = int64(len(re.Rune))
	} else {
		n += int64(len(re.Rune)) / 64
	}
	for _, sub := range re.Sub {
		n += instructions(sub)
	}
	if re.Op == syntax.OpRepeat {
		return product(n, int64(max(re.Min, re.Max, 1)))
	}
	return n
}
