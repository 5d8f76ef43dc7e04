package expr

import (
	"regexp"
	"slices"
	"strings"

	"github.com/google/cel-go/common/ast"
)

// Path is a top-level name and the constant keys below it.
type Path []string

var plainKey = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

// Equal reports whether the paths are the same.
func (p Path) Equal(other Path) bool { return slices.Equal(p, other) }

// String spells the path as CEL does.
func (p Path) String() string {
	var b strings.Builder
	for i, key := range p {
		switch {
		case i == 0:
			b.WriteString(key)
		case plainKey.MatchString(key):
			b.WriteString("." + key)
		default:
			b.WriteString("['" + key + "']")
		}
	}
	return b.String()
}

// Reads is what an expression refers to, its macros included. What its
// variables refer to is in their own programs.
type Reads struct {
	// Fields are the object's fields, in order of first mention.
	Fields []Path
	// Strings are the string literals, among them any condition types.
	Strings []string

	locals []Path // fields of variables and loop variables
}

// Reads returns what p refers to. The caller must not modify the result.
func (p *Program) Reads() Reads {
	p.readsOnce.Do(func() {
		// Neither step can fail: both succeeded when p was compiled.
		if env, err := sharedEnv(); err == nil {
			if tree, err := Parse(env.Env, p.source); err == nil {
				p.reads.collect(tree.NativeRep().Expr(), p.hidden())
			}
		}
	})
	return p.reads
}

// hidden returns the names that are not the object's fields.
func (p *Program) hidden() place {
	if p.hasVariables {
		return place{bound: []string{VariablesName}}
	}
	return place{}
}

func (r *Reads) add(path Path, at place) {
	list := &r.Fields
	if slices.Contains(at.bound, path[0]) {
		list = &r.locals
	}
	if !slices.ContainsFunc(*list, path.Equal) {
		*list = append(*list, path)
	}
}

func (r *Reads) collect(e ast.Expr, at place) {
	if path, ok := pathOf(e); ok {
		r.add(path, at)
		return
	}
	if isMacro(e) {
		call := e.AsCall()
		at.anyGeneration = at.anyGeneration || call.FunctionName() == AnyGeneration
		if _, ok := conditionMacros[call.FunctionName()]; ok {
			if len(call.Args()) == 1 {
				r.add(Path{"status", "conditions"}, at)
			}
			if !at.anyGeneration {
				defer r.add(Path{"metadata", "generation"}, at)
			}
		}
	}
	if s, ok := StringLiteral(e); ok && !slices.Contains(r.Strings, s) {
		r.Strings = append(r.Strings, s)
	}
	operands := Children(e)
	if over, name, body, ok := loopParts(e); ok {
		r.collect(over, at)
		operands, at.bound = body, append(slices.Clip(at.bound), name)
	}
	for _, child := range operands {
		r.collect(child, at)
	}
}

// missing names the field whose absence gave "no such key: key".
func (r Reads) missing(key string, s *Scope) string {
	for _, path := range r.Fields {
		v, _ := s.topLevel(path[0])
		for i := 1; i < len(path); i++ {
			parent, _ := v.(map[string]any)
			var ok bool
			if v, ok = parent[path[i]]; !ok {
				if path[i] == key {
					return path[:i+1].String()
				}
				break
			}
		}
	}
	for _, path := range r.locals {
		if i := slices.Index(path[1:], key); i > 0 && path[0] == VariablesName {
			return path[:i+2].String()
		}
		if i := slices.Index(path[1:], key); i >= 0 {
			return path[1:i+2].String() + " in a list item"
		}
	}
	return "field that the expression looks up"
}
