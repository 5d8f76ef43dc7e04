package expr

import (
	"slices"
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

func isMacro(e ast.Expr) bool {
	return e.Kind() == ast.CallKind && !e.AsCall().IsMemberFunction() && slices.Contains(Macros, e.AsCall().FunctionName())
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

func (r *rewriter) field(name, key string) ast.Expr {
	return r.factory.NewSelect(r.id(), r.factory.NewIdent(r.id(), name), key)
}
