package expr

import (
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
)

// pathOf returns the path that e spells, if it is only a name and constant keys.
func pathOf(e ast.Expr) (Path, bool) {
	var (
		parent ast.Expr
		key    string
	)
	switch e.Kind() {
	case ast.IdentKind:
		return Path{e.AsIdent()}, true
	case ast.SelectKind:
		parent, key = e.AsSelect().Operand(), e.AsSelect().FieldName()
	case ast.CallKind:
		call := e.AsCall()
		if !IsLookup(call.FunctionName()) {
			return nil, false
		}
		var ok bool
		if key, ok = StringLiteral(call.Args()[1]); !ok {
			return nil, false
		}
		parent = call.Args()[0]
	default:
		return nil, false
	}
	path, ok := pathOf(parent)
	return append(path, key), ok
}

// IsLookup is true of the operators a[b], a[?b] and a.?b.
func IsLookup(function string) bool {
	return function == operators.Index || function == operators.OptIndex || function == operators.OptSelect
}

// StringLiteral returns the value of e, if it is a string literal.
func StringLiteral(e ast.Expr) (string, bool) {
	if e.Kind() != ast.LiteralKind {
		return "", false
	}
	s, ok := e.AsLiteral().(types.String)
	return string(s), ok
}

// Children returns the operands of e in source order.
func Children(e ast.Expr) []ast.Expr {
	var all []ast.Expr
	switch e.Kind() {
	case ast.CallKind:
		call := e.AsCall()
		if !call.IsMemberFunction() {
			return call.Args()
		}
		all = append(append(all, call.Target()), call.Args()...)
	case ast.SelectKind:
		all = append(all, e.AsSelect().Operand())
	case ast.ListKind:
		return e.AsList().Elements()
	case ast.MapKind:
		for _, entry := range e.AsMap().Entries() {
			all = append(all, entry.AsMapEntry().Key(), entry.AsMapEntry().Value())
		}
	case ast.StructKind:
		for _, field := range e.AsStruct().Fields() {
			all = append(all, field.AsStructField().Value())
		}
	}
	return all
}
