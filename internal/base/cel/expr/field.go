package expr

import (
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/interpreter"
)

// field is a, a.b.c or has(a.b.c), with a short cut for the usual case of plain
// maps all the way down. Unchecked, cel-go first tries "a.b.c" and "a.b" as
// variables and as type names, which is most of the cost of a health rule.
// Every other case, and so every error, is left to cel-go.
type field struct {
	interpreter.Interpretable
	root     getter
	keys     []string
	presence bool
}

// newField returns nil unless e is a getter's name, or a name followed by fields.
func newField(e ast.Expr, getters []getter) *field {
	presence, name := e.Kind() == ast.SelectKind && e.AsSelect().IsTestOnly(), e
	for ; name.Kind() != ast.IdentKind; name = name.AsSelect().Operand() {
		if name.Kind() != ast.SelectKind || (name != e && name.AsSelect().IsTestOnly()) {
			return nil
		}
	}
	path, _ := pathOf(e)
	for i, key := range path {
		path[i] = shared(key)
	}
	if i, _, ok := cutGetter(path[0]); ok {
		return &field{root: getters[i], keys: path[1:], presence: presence}
	}
	// A leading dot changes the scope, and google.protobuf holds type names.
	if len(path) == 1 || path[0][0] == '.' || path[0] == "google" {
		return nil
	}
	root := path[0]
	return &field{root: func(s *Scope) any { v, _ := s.topLevel(root); return v }, keys: path[1:], presence: presence}
}

// mapValue is a CEL map, as opposed to an optional that holds one.
type mapValue interface {
	ref.Val
	Find(ref.Val) (ref.Val, bool)
}

func (n *field) Eval(vars interpreter.Activation) ref.Val { return valueOf(n.raw(vars)) }

func (n *field) raw(vars interpreter.Activation) any {
	s := scopeOf(vars)
	v := n.root(s)
	if len(n.keys) == 0 {
		return v
	}
	if item, ok := v.(mapValue); ok {
		v = item.Value()
	}
	for i, key := range n.keys {
		parent, isMap := v.(map[string]any)
		if !isMap || s.dotted {
			return n.Interpretable.Eval(vars)
		}
		var present bool
		if v, present = parent[key]; n.presence && i == len(n.keys)-1 {
			return types.Bool(present)
		} else if !present {
			return n.Interpretable.Eval(vars)
		}
	}
	return v
}

// rawValue is a node's value, if possible as the object holds it, which saves wrapping it.
func rawValue(node interpreter.Interpretable, vars interpreter.Activation) any {
	switch node := node.(type) {
	case *field:
		return node.raw(vars)
	case *loop:
		return node.raw(vars)
	}
	return node.Eval(vars)
}

// fieldEquality is == or != between a field and a string literal, the commonest
// operation in health rules.
type fieldEquality struct {
	id      int64
	field   *field
	literal types.String
	want    bool
}

func (n *fieldEquality) ID() int64 { return n.id }

func (n *fieldEquality) Eval(vars interpreter.Activation) ref.Val {
	switch v := n.field.raw(vars).(type) {
	case string:
		return types.Bool((v == string(n.literal)) == n.want)
	case types.String:
		return types.Bool((v == n.literal) == n.want)
	default:
		value := valueOf(v)
		if types.IsUnknownOrError(value) {
			return value
		}
		return equal(value, n.literal, n.want)
	}
}
