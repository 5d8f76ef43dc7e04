package expr

import (
	"fmt"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/interpreter"
)

const (
	// MaxSource is the length of the longest expression, in bytes.
	MaxSource = 16 << 10
	// maxSize bounds a plan, which grows with the square of the length of a path.
	maxSize = 4 << 20
)

// Program is a compiled expression. It is immutable and safe for concurrent use.
type Program struct {
	text
	root      interpreter.Interpretable
	getters   []getter
	variables []string
	size      int

	// The syntax tree is not kept: few programs are ever asked what they read.
	readsOnce sync.Once
	reads     Reads
}

// text is all that decides what an expression means.
type text struct {
	source       string
	hasVariables bool
}

// Variables returns the names of the variables that p itself reads.
func (p *Program) Variables() []string { return p.variables }

// Source returns the expression as it was written.
func (p *Program) Source() string { return p.source }

// Size estimates the bytes that p holds. The time to compile it is in proportion.
func (p *Program) Size() int { return p.size }

// SyntaxError is a fault found when compiling. Line and Column count from 1
// within the expression, and are 0 when the fault has no one position.
type SyntaxError struct {
	Line, Column int
	Message      string
	// Size stands for the work done before the fault was found, as [Program.Size] does.
	Size int
}

func (e *SyntaxError) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("at %d:%d of the expression: %s", e.Line, e.Column, e.Message)
}

// Compile returns the program for source, from a process-wide cache when it can.
// A fault in source is a *SyntaxError.
func Compile(source string) (*Program, error) { return CompileIn(source, false) }

// CompileIn is Compile for a rule that may have variables. Without them, the name
// "variables" is a top-level field like any other, as it is in Flux.
func CompileIn(source string, hasVariables bool) (*Program, error) {
	key := text{source, hasVariables && strings.Contains(source, VariablesName)}
	if p, ok := programs.get(key); ok {
		return p, nil
	}
	if len(source) > MaxSource {
		return nil, &SyntaxError{Message: fmt.Sprintf("the expression has %d bytes; the limit is %d", len(source), MaxSource)}
	}
	env, err := sharedEnv()
	if err != nil {
		return nil, err
	}
	tree, err := Parse(env.Env, source)
	if err != nil {
		return nil, err
	}
	macros := newRewriter(env, tree.NativeRep(), key.hasVariables)
	if macros.rewrite(tree.NativeRep().Expr(), place{}); macros.err != nil {
		return nil, macros.err
	}
	guards := newGuards(env, tree.NativeRep(), macros.getters)
	refuse := func(format string, args ...any) (*Program, error) {
		return nil, &SyntaxError{Message: fmt.Sprintf(format, args...), Size: min(guards.retained(), maxSize)}
	}
	if guards.deepest > maxLoops {
		return refuse("loops are nested %d deep; the limit is %d", guards.deepest, maxLoops)
	}
	if guards.retained() > maxSize {
		return refuse("compiled, the expression would exceed the limit of %d MiB", maxSize>>20)
	}
	// Only the planned root is kept: in older cel-go each cel.Program holds its
	// own copy of the function table, several times the size of a plan.
	if _, err := guards.planner.Program(tree, cel.EvalOptions(cel.OptOptimize), cel.CustomDecorator(guards.decorate)); err != nil {
		return refuse("%v", err)
	}
	p := &Program{
		text: key, root: guards.last, getters: macros.getters, variables: macros.variables,
		size: len(source) + guards.retained() + macros.bytes,
	}
	programs.put(p)
	return p, nil
}

// Parse reports only the first fault, as a *SyntaxError: the parser's later ones
// follow from it.
func Parse(env *cel.Env, source string) (*cel.Ast, error) {
	tree, issues := env.Parse(source)
	if faults := issues.Errors(); len(faults) > 0 {
		e := &SyntaxError{Message: faults[0].Message}
		if at := faults[0].Location; at != nil && at.Line() > 0 {
			e.Line, e.Column = at.Line(), at.Column()+1
		}
		return nil, e
	}
	return tree, nil
}
