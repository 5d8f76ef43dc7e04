package expr

import (
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/interpreter"
	"github.com/google/cel-go/parser"
)

// field is a.b.c or has(a.b.c), with a short cut for the usual case of plain
// maps all the way down. Unchecked, cel-go first tries "a.b.c" and "a.b" as
// variables and as type names, which is most of the cost of a health rule.
// Every other case, and so every error, is left to cel-go.
type field struct {
	interpreter.Interpretable
	path     Path
	presence bool
}

// newField returns nil unless e is a name followed by one or more fields.
func newField(e ast.Expr) *field {
	if e.Kind() != ast.SelectKind {
		return nil
	}
	for operand := e.AsSelect().Operand(); operand.Kind() != ast.IdentKind; operand = operand.AsSelect().Operand() {
		if operand.Kind() != ast.SelectKind || operand.AsSelect().IsTestOnly() {
			return nil
		}
	}
	path, _ := pathOf(e)
	// A leading dot changes the scope, and google.protobuf holds type names.
	if path[0][0] == '.' || path[0] == "google" {
		return nil
	}
	return &field{path: path, presence: e.AsSelect().IsTestOnly()}
}

// parent returns the map that holds the last field, if the short cut applies.
func (n *field) parent(vars interpreter.Activation) (map[string]any, bool) {
	if scopeOf(vars).dotted {
		return nil, false
	}
	root, _ := vars.ResolveName(n.path[0])
	if item, ok := root.(mapValue); ok {
		root = item.Value()
	}
	parent, ok := root.(map[string]any)
	for _, key := range n.path[1 : len(n.path)-1] {
		parent, ok = parent[key].(map[string]any)
	}
	return parent, ok
}

// mapValue is a CEL map, as opposed to an optional that holds one.
type mapValue interface {
	ref.Val
	Find(ref.Val) (ref.Val, bool)
}

func (n *field) Eval(vars interpreter.Activation) ref.Val {
	if parent, ok := n.parent(vars); ok {
		value, present := parent[n.path[len(n.path)-1]]
		if n.presence {
			return types.Bool(present)
		}
		switch v := value.(type) {
		case string:
			return types.String(v)
		case int64:
			return types.Int(v)
		case bool:
			return types.Bool(v)
		case []any:
			return scopeOf(vars).list(v)
		}
	}
	return n.Interpretable.Eval(vars)
}

// maxConverted is the longest list worth converting before any item is asked for.
const maxConverted = 16

// list converts items, and remembers the last short list: the expressions of a
// rule mostly loop over the same conditions.
func (s *Scope) list(items []any) ref.Val {
	if len(items) == 0 || len(items) > maxConverted {
		return types.NewDynamicList(types.DefaultTypeAdapter, items)
	}
	if len(s.lastItems) != len(items) || &s.lastItems[0] != &items[0] {
		s.spend(int64(len(items)))
		converted := make([]ref.Val, len(items))
		for i, item := range items {
			converted[i] = types.DefaultTypeAdapter.NativeToValue(item)
		}
		s.lastItems, s.lastList = items, types.NewRefValList(types.DefaultTypeAdapter, converted)
	}
	return s.lastList
}

// loopResult is a loop's result so far. No expression can spell its name, so
// nothing can shadow it.
type loopResult struct{ id int64 }

func (n loopResult) ID() int64 { return n.id }

func (loopResult) Eval(vars interpreter.Activation) ref.Val {
	v, _ := vars.ResolveName(parser.HiddenAccumulatorName)
	return v.(ref.Val)
}

// fieldEquality is == or != between a field and a string literal, the commonest
// operation in health rules. It compares without boxing the field.
type fieldEquality struct {
	id      int64
	field   *field
	literal types.String
	want    bool
}

func (n *fieldEquality) ID() int64 { return n.id }

func (n *fieldEquality) Eval(vars interpreter.Activation) ref.Val {
	parent, _ := n.field.parent(vars)
	if s, ok := parent[n.field.path[len(n.field.path)-1]].(string); ok {
		return types.Bool((s == string(n.literal)) == n.want)
	}
	v := n.field.Eval(vars)
	if types.IsUnknownOrError(v) {
		return v
	}
	return equal(v, n.literal, n.want)
}
