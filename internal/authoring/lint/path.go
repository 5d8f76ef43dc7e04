package lint

import (
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
)

// path is a place in an object: field names, and the steps below.
type path []string

const (
	anyIndex = "[*]" // an index into a list or map
	loopItem = "[]"  // a loop's variable: an item of a list, or a key of a map
)

func (p path) String() string {
	return strings.NewReplacer("."+anyIndex, "[]", "."+loopItem, "[]").Replace(strings.Join(p, "."))
}

func (p path) with(steps ...string) path { return append(slices.Clip(p), steps...) }

// loops are CEL's macros that bind a variable, with their result types.
var loops = map[string]syntax.Type{
	"all": syntax.BoolType, "exists": syntax.BoolType, "exists_one": syntax.BoolType, "filter": syntax.ListType, "map": syntax.ListType,
	"optMap": syntax.OptionalType, "optFlatMap": syntax.OptionalType,
}

// isLoop is true of list.all(x, test) and the like.
func isLoop(n *syntax.Node) bool {
	_, ok := loops[n.Name]
	return ok && n.Method && (len(n.Operands) == 3 || (n.Name == "map" && len(n.Operands) == 4))
}

// loopOf returns the loop that binds a name, or nil for a top-level name.
func loopOf(name *syntax.Node) *syntax.Node {
	for child, n := name, name.Parent; n != nil; child, n = n, n.Parent {
		if isLoop(n) && child != n.Operands[0] && n.Operands[1].Name == name.Name {
			return n
		}
	}
	return nil
}

func isMacro(n *syntax.Node, names ...string) bool { return n.Is(names...) && !n.Method }

func isConditionMacro(n *syntax.Node) bool {
	return isMacro(n, expr.Macros...) && !n.Is(expr.ValueOr, expr.AnyGeneration)
}

// withDefault is true of a field with a default; the field is the first operand.
func withDefault(n *syntax.Node) bool {
	return (isMacro(n, "valueOr") || n.Is("orValue")) && len(n.Operands) == 2
}

// pathOf returns the place that n reads, through defaults, filters and
// variables, or nil.
func pathOf(n *syntax.Node) path {
	below := func(parent *syntax.Node, step string) path {
		if p := pathOf(parent); p != nil {
			return p.with(step)
		}
		return nil
	}
	switch {
	case n.Definition != nil:
		return pathOf(n.Definition)
	case n.Kind == syntax.Name:
		loop := loopOf(n)
		if loop == nil {
			return path{n.Name}
		}
		if loops[loop.Name] == syntax.OptionalType {
			return pathOf(loop.Operands[0])
		}
		return below(loop.Operands[0], loopItem)
	case n.Kind == syntax.Field:
		return below(n.Operands[0], n.Name)
	case n.Is("[]"):
		return below(n.Operands[0], anyIndex)
	case withDefault(n), n.Is("filter") && isLoop(n):
		return pathOf(n.Operands[0])
	}
	return nil
}

// conditionsOf returns the list that a condition macro reads.
func conditionsOf(macro *syntax.Node) path {
	if len(macro.Operands) == 2 {
		return pathOf(macro.Operands[0])
	}
	return path{"status", "conditions"}
}

// reads reports whether anything in tree reads at or below p.
func reads(tree *syntax.Node, p path) bool {
	return slices.ContainsFunc(withVariables(tree), func(n *syntax.Node) bool {
		read := pathOf(n)
		if isConditionMacro(n) {
			read = conditionsOf(n)
		}
		return len(read) >= len(p) && slices.Equal(read[:len(p)], p)
	})
}

// stringsIn returns the string literals of tree.
func stringsIn(tree *syntax.Node) []string {
	var all []string
	for _, n := range withVariables(tree) {
		if s, ok := n.Value.(string); ok {
			all = append(all, s)
		}
	}
	return all
}
