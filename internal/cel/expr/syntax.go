package expr

import (
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/parser"
)

// SyntaxKind says what a Syntax node is.
type SyntaxKind int

// The kinds of Syntax.
const (
	// NameSyntax is a top-level name or a loop variable.
	NameSyntax SyntaxKind = iota
	// LiteralSyntax has a Value.
	LiteralSyntax
	// FieldSyntax is a.b or a['b'], with a as its only operand.
	FieldSyntax
	// CallSyntax is a function, macro or operator. A receiver is the first operand.
	CallSyntax
	// ListSyntax is a list literal.
	ListSyntax
	// MapSyntax is a map or message literal.
	MapSyntax
)

// Syntax is an expression as it was written, with no macro expanded, not even
// CEL's own has and all.
type Syntax struct {
	Kind SyntaxKind
	// Name is the name, field or function. Operators are spelled as in CEL, with
	// "?:" for the conditional and "[]" for an index.
	Name string
	// Value is a string, a bool, a float64 for any number, or else nil.
	Value    any
	Operands []*Syntax
	Parent   *Syntax
	// Definition is for the caller to set on variables.NAME: that variable's tree.
	Definition *Syntax
	// Method is set on a call with a receiver; Optional on .? and [?].
	Method, Optional bool

	source ast.Expr
	text   string
}

var literalEnv = sync.OnceValues(func() (*environment, error) {
	shared, err := sharedEnv()
	if err != nil {
		return nil, err
	}
	env, err := shared.Extend(cel.ClearMacros())
	return &environment{Env: env}, err
})

// ParseSyntax returns the tree of an expression that compiles. It is not safe
// for concurrent use.
func ParseSyntax(source string) (*Syntax, error) {
	if _, err := Compile(source); err != nil {
		return nil, err
	}
	env, err := literalEnv()
	if err != nil {
		return nil, err
	}
	tree, err := env.parse(source)
	if err != nil {
		return nil, err
	}
	return newSyntax(tree.NativeRep().Expr(), nil), nil
}

func newSyntax(e ast.Expr, parent *Syntax) *Syntax {
	s := &Syntax{Kind: MapSyntax, Parent: parent, source: e}
	operands := children(e)
	switch e.Kind() {
	case ast.IdentKind:
		s.Kind, s.Name = NameSyntax, strings.TrimPrefix(e.AsIdent(), ".")
	case ast.LiteralKind:
		s.Kind = LiteralSyntax
		switch v := e.AsLiteral().(type) {
		case types.String, types.Bool:
			s.Value = v.Value()
		case types.Int, types.Uint, types.Double:
			s.Value = v.ConvertToType(types.DoubleType).Value()
		}
	case ast.SelectKind:
		s.Kind, s.Name = FieldSyntax, e.AsSelect().FieldName()
	case ast.ListKind:
		s.Kind = ListSyntax
	case ast.CallKind:
		operands = s.readCall(e.AsCall(), operands)
	default:
	}
	for _, operand := range operands {
		s.Operands = append(s.Operands, newSyntax(operand, s))
	}
	return s
}

// readCall returns the operands that are not part of the name.
func (s *Syntax) readCall(call ast.CallExpr, operands []ast.Expr) []ast.Expr {
	s.Kind, s.Name, s.Method = CallSyntax, call.FunctionName(), call.IsMemberFunction()
	switch operator, isOperator := operators.FindReverse(s.Name); {
	case isLookup(s.Name):
		s.Name, s.Optional = "[]", s.Name != operators.Index
		if key, ok := stringLiteral(operands[1]); ok {
			s.Kind, s.Name = FieldSyntax, key
			return operands[:1]
		}
	case s.Name == operators.Conditional:
		s.Name = "?:"
	case isOperator:
		s.Name = operator
	case s.Method && operands[0].Kind() == ast.IdentKind:
		qualified := operands[0].AsIdent() + "." + s.Name
		if _, known := ResultTypes()[qualified]; known {
			s.Name, s.Method = qualified, false
			return operands[1:]
		}
	}
	return operands
}

// Is reports whether s calls one of the named functions or operators.
func (s *Syntax) Is(names ...string) bool {
	return s != nil && s.Kind == CallSyntax && slices.Contains(names, s.Name)
}

// All returns s and everything in it, innermost first.
func (s *Syntax) All() []*Syntax { return s.appendAll(nil) }

func (s *Syntax) appendAll(all []*Syntax) []*Syntax {
	for _, operand := range s.Operands {
		all = operand.appendAll(all)
	}
	return append(all, s)
}

// Terms returns the operands of a chain of one operator, such as a && b && c.
func (s *Syntax) Terms(operator string) []*Syntax {
	if !s.Is(operator) {
		return []*Syntax{s}
	}
	return append(s.Operands[0].Terms(operator), s.Operands[1].Terms(operator)...)
}

// String is the same for two expressions that differ only in spacing, quotes and
// needless parentheses.
func (s *Syntax) String() string {
	if s.text == "" {
		s.text = s.Rewritten(nil)
	}
	return s.text
}

// Rewritten is String with some nodes replaced by text, which is put in as it is.
func (s *Syntax) Rewritten(edits map[*Syntax]string) string {
	factory, byID := ast.NewExprFactory(), map[int64]string{}
	for node, text := range edits {
		byID[node.source.ID()] = text
	}
	edited := factory.CopyExpr(s.source)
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
