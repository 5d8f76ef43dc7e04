package expr

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
)

// The macros that do not read a condition.
const (
	ValueOr       = "valueOr"
	AnyGeneration = "anyGeneration"
)

// Macros are the functions that rules have and Flux lacks.
var Macros = []string{"isTrue", "isFalse", "reasonOf", "messageOf", "sinceOf", ValueOr, AnyGeneration}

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

func isMacro(e ast.Expr) bool {
	return e.Kind() == ast.CallKind && !e.AsCall().IsMemberFunction() && slices.Contains(Macros, e.AsCall().FunctionName())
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

func (r *rewriter) rewriteMacro(e ast.Expr, at place) {
	name, args := e.AsCall().FunctionName(), e.AsCall().Args()
	switch {
	case name == AnyGeneration && len(args) == 1:
		at.anyGeneration = true
		r.rewrite(args[0], at)
		e.SetKindCase(args[0])
	case name == AnyGeneration:
		r.fail(e, len(name), "%[1]s() takes one expression, as in %[1]s(isTrue('Ready'))", name)
	case name == ValueOr && len(args) == 2 && firstStep(args[0]) != nil:
		e.SetKindCase(r.valueOr(args[0], args[1], at))
	case name == ValueOr:
		r.fail(e, len(name), "%[1]s() takes a field and a default, as in %[1]s(status.phase, '')", name)
	case len(args) == 1:
		e.SetKindCase(r.condition(name, r.field("status", "conditions"), args[0], at))
	case len(args) == 2:
		e.SetKindCase(r.condition(name, args[0], args[1], at))
	default:
		r.fail(e, len(name), "%[1]s() takes a condition type, or a list and a type, as in %[1]s('Ready')", name)
	}
}

func (r *rewriter) valueOr(path, fallback ast.Expr, at place) ast.Expr {
	field, direct := r.finder(path, at)
	if constant, ok := constantOf(fallback); ok && direct {
		return r.name(func(s *Scope) any {
			if v, _ := field.find(s); v != nil {
				return v
			}
			return constant
		})
	}
	var found ast.Expr
	if direct {
		found = r.name(func(s *Scope) any { v, _ := field.find(s); return optionalOf(v, v != nil) })
	} else {
		found = r.factory.NewCall(r.id(), nonNullFunction, r.optional(path, at))
	}
	r.rewrite(fallback, at)
	return r.factory.NewMemberCall(r.id(), "orValue", found, fallback)
}

func (r *rewriter) condition(name string, list, conditionType ast.Expr, at place) ast.Expr {
	call := &conditionCall{conditionMacro: conditionMacros[name], anyGeneration: at.anyGeneration}
	call.generation, _ = r.finder(r.field("metadata", "generation"), at)
	var directList, directType bool
	call.list, directList = r.finder(list, at)
	if text, ok := StringLiteral(conditionType); ok {
		call.constantType, directType = shared(text), true
		r.bytes += len(text)
	} else {
		call.localType, directType = local(conditionType.AsIdent(), at)
	}
	if directList && directType {
		return r.name(call.get)
	}

	if firstStep(list) != nil {
		list = r.valueOr(list, r.factory.NewLiteral(r.id(), types.NullValue), at)
	} else {
		r.rewrite(list, at)
	}
	r.rewrite(conditionType, at)
	generation := r.name(func(s *Scope) any { return optionalOf(call.findGeneration(s)) })
	return r.factory.NewCall(r.id(), conditionFunction, r.factory.NewLiteral(r.id(), types.String(name)), list, conditionType, generation)
}

// finder returns a finder for e, if it is a name followed by constant keys.
func (r *rewriter) finder(e ast.Expr, at place) (finder, bool) {
	first := firstStep(e)
	if first == nil {
		return finder{}, false
	}
	path, constant := pathOf(e)
	if !constant {
		return finder{}, false
	}
	for _, key := range path {
		r.bytes += len(key) + 16
	}
	if name, ok := r.variableName(first); ok {
		return newFinder(r.variable(name), "", path[2:]), true
	}
	if get, ok := local(path[0], at); ok {
		return newFinder(get, "", path[1:]), true
	}
	// An absent field that shares its name with a type reads as that type.
	if _, isType := r.env.CELTypeProvider().FindIdent(path[0]); isType || (r.hasVariables && path[0] == VariablesName) {
		return finder{}, false
	}
	return newFinder(nil, path[0], path[1:]), true
}

// optional turns the path a.b.c into a.?b.c, which no absent field fails.
func (r *rewriter) optional(path ast.Expr, at place) ast.Expr {
	r.rewrite(path, at)
	first := firstStep(path)
	if r.err != nil {
		return path
	}
	if first.Kind() == ast.SelectKind {
		key := r.factory.NewLiteral(r.id(), types.String(first.AsSelect().FieldName()))
		first.SetKindCase(r.factory.NewCall(0, operators.OptSelect, first.AsSelect().Operand(), key))
	} else {
		first.SetKindCase(r.factory.NewCall(0, operators.OptIndex, first.AsCall().Args()...))
	}
	return path
}

// firstStep returns the a.b of a.b.c[d], or nil if e is not a name followed by
// fields and indexes.
func firstStep(e ast.Expr) ast.Expr {
	var operand ast.Expr
	switch {
	case e.Kind() == ast.SelectKind && !e.AsSelect().IsTestOnly():
		operand = e.AsSelect().Operand()
	case e.Kind() == ast.CallKind && e.AsCall().FunctionName() == operators.Index:
		operand = e.AsCall().Args()[0]
	default:
		return nil
	}
	if operand.Kind() == ast.IdentKind && !strings.HasPrefix(operand.AsIdent(), ".") {
		return e
	}
	return firstStep(operand)
}

var emptyList = newList([]any{})

// constantOf returns the value of a scalar literal, [] or {}.
func constantOf(e ast.Expr) (any, bool) {
	switch {
	case e.Kind() == ast.LiteralKind:
		return e.AsLiteral(), true
	case e.Kind() == ast.ListKind && e.AsList().Size() == 0:
		return emptyList, true
	case e.Kind() == ast.MapKind && e.AsMap().Size() == 0:
		return emptyMap, true
	}
	return nil, false
}

// optionalOf passes a failure on.
func optionalOf(v any, present bool) ref.Val {
	if !present {
		return types.OptionalNone
	}
	value := valueOf(v)
	if types.IsError(value) {
		return value
	}
	return types.OptionalOf(value)
}

func valueOf(v any) ref.Val {
	switch v := v.(type) {
	case types.Bool:
		return v
	case string:
		return types.String(v)
	case []any:
		return newList(v)
	case ref.Val:
		return v
	}
	return types.DefaultTypeAdapter.NativeToValue(v)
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

func (r *rewriter) field(name, key string) ast.Expr {
	return r.factory.NewSelect(r.id(), r.factory.NewIdent(r.id(), name), key)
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
