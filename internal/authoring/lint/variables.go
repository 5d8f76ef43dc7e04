package lint

import (
	"slices"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
	"github.com/celhealth/celhealth/pkg/health"
)

func variableKey(name string) string { return expr.VariablesName + "." + name }

// variables are the whole rule's, as rewritten so far.
func (c *checker) variables() []health.Variable {
	variables := slices.Clone(c.whole.Variables)
	for i, v := range variables {
		variables[i].Expression = c.sources[variableKey(v.Name)]
	}
	return variables
}

// link points each use of a variable at its tree. Only a use that comes later is
// linked, so a faulty rule cannot make a cycle.
func (c *checker) link() {
	c.inliner, c.types = syntax.Inliner{}, map[*syntax.Node]syntax.Type{}
	defined := map[string]*syntax.Node{}
	link := func(tree *syntax.Node) {
		for _, n := range tree.All() {
			if n.Kind == syntax.Field && n.Operands[0].Kind == syntax.Name && n.Operands[0].Name == expr.VariablesName {
				n.Definition = defined[n.Name]
			}
		}
	}
	linked := map[*syntax.Node]bool{nil: true}
	for _, v := range c.variables() {
		if tree := c.trees[variableKey(v.Name)]; !linked[tree] {
			link(tree)
			linked[tree], defined[v.Name] = true, tree
			c.inliner.Add(v.Name, v.Expression)
		}
	}
	for _, tree := range c.trees {
		if !linked[tree] {
			link(tree)
		}
	}
}

// inlined returns the tree of an expression with its variables written out. If
// that is too long to compile, it is the tree as written.
func (c *checker) inlined(key string) *syntax.Node {
	if source, err := c.inliner.Inline(c.sources[key]); err == nil && source != c.sources[key] {
		if tree, err := syntax.Parse(source); err == nil {
			return tree
		}
	}
	return c.trees[key]
}

// plain returns an expression as stock Flux can run it, or "" if it is too long.
func (c *checker) plain(source string) string {
	source, err := c.inliner.Inline(source)
	if err == nil {
		source, err = syntax.Plain(source)
	}
	if err != nil {
		return ""
	}
	return source
}

// resolved returns what n stands for, if it is a variable, and otherwise n.
func resolved(n *syntax.Node) *syntax.Node {
	for n.Definition != nil {
		n = n.Definition
	}
	return n
}

// withVariables returns everything in tree, and in the variables that it depends on.
func withVariables(tree *syntax.Node) []*syntax.Node {
	all, seen := tree.All(), map[*syntax.Node]bool{nil: true}
	for i := 0; i < len(all); i++ {
		if definition := all[i].Definition; !seen[definition] {
			seen[definition], all = true, append(all, definition.All()...)
		}
	}
	return all
}
