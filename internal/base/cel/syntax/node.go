// Package syntax works on the text of expressions, for lint and export: it parses
// them as written, and writes macros and variables out as plain CEL.
package syntax

import (
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/parser"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
)

// Kind says what a Node node is.
type Kind int

// The kinds of Node.
const (
	// Name is a top-level name or a loop variable.
	Name Kind = iota
	// Literal has a Value.
	Literal
	// Field is a.b or a['b'], with a as its only operand.
	Field
	// Call is a function, macro or operator. A receiver is the first operand.
	Call
	// List is a list literal.
	List
	// Map is a map or message literal.
	Map
)

// Node is an expression as it was written, with no macro expanded, not even
// CEL's own has and all.
type Node struct {
	Kind Kind
	// Name is the name, field or function. Operators are spelled as in CEL, with
	// "?:" for the conditional and "[]" for an index.
	Name string
	// Value is a string, a bool, a float64 for any number, or else nil.
	Value    any
	Operands []*Node
	Parent   *Node
	// Definition is for the caller to set on variables.NAME: that variable's tree.
	Definition *Node
	// Method is set on a call with a receiver; Optional on .? and [?].
	Method, Optional bool

	source ast.Expr
	text   string
}

var literalEnv = sync.OnceValues(func() (*cel.Env, error) {
	shared, err := expr.Env()
	if err != nil {
		return nil, err
	}
	return shared.Extend(cel.ClearMacros())
})

// Parse returns the tree of an expression that compiles. It is not safe
// for concurrent use.
func Parse(source string) (*Node, error) {
	if _, err := expr.Compile(source); err != nil {
		return nil, err
	}
	env, err := literalEnv()
	if err != nil {
		return nil, err
	}
	tree, err := expr.Parse(env, source)
	if err != nil {
		return nil, err
	}
	return newNode(tree.NativeRep().Expr(), nil), nil
}

func newNode(e ast.Expr, parent *Node) *Node {
	n := &Node{Kind: Map, Parent: parent, source: e}
	operands := expr.Children(e)
	switch e.Kind() {
	case ast.IdentKind:
		n.Kind, n.Name = Name, strings.TrimPrefix(e.AsIdent(), ".")
	case ast.LiteralKind:
		n.Kind = Literal
		switch v := e.AsLiteral().(type) {
		case types.String, types.Bool:
			n.Value = v.Value()
		case types.Int, types.Uint, types.Double:
			n.Value = v.ConvertToType(types.DoubleType).Value()
		}
	case ast.SelectKind:
		n.Kind, n.Name = Field, e.AsSelect().FieldName()
	case ast.ListKind:
		n.Kind = List
	case ast.CallKind:
		operands = n.readCall(e.AsCall(), operands)
	default:
	}
	for _, operand := range operands {
		n.Operands = append(n.Operands, newNode(operand, n))
	}
	return n
}

// readCall returns the operands that are not part of the name.
func (n *Node) readCall(call ast.CallExpr, operands []ast.Expr) []ast.Expr {
	n.Kind, n.Name, n.Method = Call, call.FunctionName(), call.IsMemberFunction()
	switch operator, isOperator := operators.FindReverse(n.Name); {
	case expr.IsLookup(n.Name):
		n.Name, n.Optional = "[]", n.Name != operators.Index
		if key, ok := expr.StringLiteral(operands[1]); ok {
			n.Kind, n.Name = Field, key
			return operands[:1]
		}
	case n.Name == operators.Conditional:
		n.Name = "?:"
	case isOperator:
		n.Name = operator
	case n.Method && operands[0].Kind() == ast.IdentKind:
		qualified := operands[0].AsIdent() + "." + n.Name
		if _, known := ResultTypes()[qualified]; known {
			n.Name, n.Method = qualified, false
			return operands[1:]
		}
	}
	return operands
}

// Is reports whether n calls one of the named functions or operators.
func (n *Node) Is(names ...string) bool {
	return n != nil && n.Kind == Call && slices.Contains(names, n.Name)
}

// All returns n and everything in it, innermost first.
func (n *Node) All() []*Node { return n.appendAll(nil) }

func (n *Node) appendAll(all []*Node) []*Node {
	for _, operand := range n.Operands {
		all = operand.appendAll(all)
	}
	return append(all, n)
}

// Terms returns the operands of a chain of one operator, such as a && b && c.
func (n *Node) Terms(operator string) []*Node {
	if !n.Is(operator) {
		return []*Node{n}
	}
	return append(n.Operands[0].Terms(operator), n.Operands[1].Terms(operator)...)
}

// String is the same for two expressions that differ only in spacing, quotes and
// needless parentheses.
func (n *Node) String() string {
	if n.text == "" {
		n.text = n.Rewritten(nil)
	}
	return n.text
}

// Rewritten is String with some nodes replaced by text, which is put in as it is.
func (n *Node) Rewritten(edits map[*Node]string) string {
	factory, byID := ast.NewExprFactory(), map[int64]string{}
	for node, text := range edits {
		byID[node.source.ID()] = text
	}
	edited := factory.CopyExpr(n.source)
	ast.PostOrderVisit(edited, ast.NewExprVisitor(func(e ast.Expr) {
		if text, ok := byID[e.ID()]; ok {
			e.SetKindCase(factory.NewIdent(e.ID(), text))
		}
	}))
	// Only a comprehension cannot be printed, and none is parsed without macros.
	text, _ := parser.Unparse(edited, ast.NewSourceInfo(nil), parser.WrapOnOperators())
	if !strings.Contains(text, `"`) {
		return text
	}
	all := tokenize(text)
	for i, t := range all {
		if value, ok := t.simpleString(); ok {
			all[i].text = "'" + value + "'"
		}
	}
	return all.oneLine()
}
