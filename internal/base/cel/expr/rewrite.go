package expr

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/cel-go/common/ast"
)

// A getter computes a value from the Scope alone. A failure is a *types.Err.
type getter func(*Scope) any

// getterPrefix and an index make the name of a getter, which no expression can
// spell. With looseScopes, a loop variable's own name follows.
const getterPrefix = "@"

// cutGetter splits a name that starts with a getter's into its index and the rest.
func cutGetter(name string) (index int, rest string, ok bool) {
	if rest, ok = strings.CutPrefix(name, getterPrefix); !ok {
		return 0, "", false
	}
	for ; rest != "" && rest[0] >= '0' && rest[0] <= '9'; rest = rest[1:] {
		index = 10*index + int(rest[0]-'0')
	}
	return index, rest, true
}

// rewriter replaces the macros, variables and loop variables in a tree with
// names, which the Scope resolves by running a getter. A macro with a computed
// argument becomes a call of nonNullFunction or conditionFunction.
type rewriter struct {
	env          *environment
	info         *ast.SourceInfo
	factory      ast.ExprFactory
	nextID       int64
	hasVariables bool

	getters   []getter
	variables []string
	bytes     int // held by the getters
	err       error
}

// place is what surrounds a node.
type place struct {
	bound         []string // loop variables
	anyGeneration bool
}

func newRewriter(env *environment, tree *ast.AST, hasVariables bool) *rewriter {
	return &rewriter{env: env, info: tree.SourceInfo(), factory: ast.NewExprFactory(), nextID: ast.MaxID(tree), hasVariables: hasVariables}
}

func (r *rewriter) rewrite(e ast.Expr, at place) {
	if name, ok := r.variableName(e); ok {
		e.SetKindCase(r.name(r.variable(name)))
		return
	}
	if over, name, body, ok := loopParts(e); ok {
		r.rewrite(over, at)
		if at.bound = append(slices.Clip(at.bound), name); r.hasVariables && name == VariablesName {
			r.fail(e, 0, "a loop variable cannot be named %s", VariablesName)
		}
		for _, part := range body {
			r.rewrite(part, at)
		}
		return
	}
	if r.rewriteLocal(e, at) {
		return
	}
	operands := Children(e)
	switch {
	case isMacro(e):
		r.rewriteMacro(e, at)
		return
	case r.hasVariables && e.AsIdent() == VariablesName:
		r.fail(e, 0, "write a variable as %s.NAME, without has(), ? or brackets", VariablesName)
	case e.Kind() == ast.ComprehensionKind:
		r.fail(e, 0, "this version of cel-go has a loop that celhealth cannot meter")
	case r.isQualifiedCall(e):
		operands = operands[1:]
	}
	for _, child := range operands {
		r.rewrite(child, at)
	}
}

// isQualifiedCall is true of sets.contains(a, b), even in a loop whose variable is sets.
func (r *rewriter) isQualifiedCall(e ast.Expr) bool {
	call := e.AsCall()
	return call.IsMemberFunction() && call.Target().Kind() == ast.IdentKind && r.env.bindings[call.Target().AsIdent()+"."+call.FunctionName()] != nil
}

func (r *rewriter) rewriteLocal(e ast.Expr, at place) bool {
	name := e.AsIdent()
	if r.env.looseScopes {
		name = strings.TrimPrefix(name, ".")
	}
	get, ok := local(name, at)
	if !ok {
		return false
	}
	if e.SetKindCase(r.name(get)); r.env.looseScopes {
		e.SetKindCase(r.factory.NewIdent(0, e.AsIdent()+name))
	}
	return true
}

// local returns a getter for the innermost loop variable with that name.
func local(name string, at place) (getter, bool) {
	for depth, bound := range slices.Backward(at.bound) {
		if bound == name {
			return func(s *Scope) any { return s.locals[s.frame.firstLocal+depth] }, true
		}
	}
	return nil, false
}

// variableName returns the x of variables.x.
func (r *rewriter) variableName(e ast.Expr) (string, bool) {
	if !r.hasVariables || e.Kind() != ast.SelectKind || e.AsSelect().IsTestOnly() {
		return "", false
	}
	return e.AsSelect().FieldName(), e.AsSelect().Operand().AsIdent() == VariablesName
}

func (r *rewriter) variable(name string) getter {
	if !slices.Contains(r.variables, name) {
		r.variables = append(r.variables, name)
	}
	name = shared(name)
	return func(s *Scope) any { return s.variable(name) }
}

// name returns a name that stands for get.
func (r *rewriter) name(get getter) ast.Expr {
	const bytesPerGetter = 256
	r.getters = append(r.getters, get)
	r.bytes += bytesPerGetter
	return r.factory.NewIdent(r.id(), getterPrefix+strconv.Itoa(len(r.getters)-1))
}

func (r *rewriter) id() int64 {
	r.nextID++
	return r.nextID
}

// fail keeps the first fault. It starts back columns before e's own position,
// which for a call is its parenthesis.
func (r *rewriter) fail(e ast.Expr, back int, format string, args ...any) {
	if r.err != nil {
		return
	}
	fault := &SyntaxError{Message: fmt.Sprintf(format, args...)}
	if at := r.info.GetStartLocation(e.ID()); at.Line() > 0 {
		fault.Line, fault.Column = at.Line(), max(at.Column()-back, 0)+1
	}
	r.err = fault
}
