package expr

import (
	"context"
	"strings"
	"sync"

	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/interpreter"
)

// scopeName is how a node reaches the Scope where cel-go has wrapped it. It is not
// a valid identifier, so no expression can read it.
const scopeName = "@scope"

// Scope is one look at an object: its fields, a rule's variables, and one budget
// that all the programs run in it share. It is not safe for concurrent use.
type Scope struct {
	// FillAbsent makes an absent or null status, spec or metadata read as {}.
	FillAbsent bool
	// OnVariable, if set, is told of each variable once it is evaluated. value is
	// as [Program.Value] gives it.
	OnVariable func(variable Variable, value any, err error)

	object map[string]any
	dotted bool // some top-level key has a dot, and so may shadow a path
	// The fields that nearly every path starts from; nil if absent.
	status, spec, metadata any
	meter

	variables []Variable
	values    []any // of the variables; nil until evaluated
	frame     frame
	locals    []any     // the variables of the running loops, outermost first
	arguments []ref.Val // of the running calls
	// activation is the Scope as cel-go passes it around. Newer versions wrap it,
	// and reusing that wrapper saves making one for each program.
	activation interpreter.Activation
}

// frame is what the running program sees besides the object.
type frame struct {
	program    *Program
	visible    int // how many of the variables
	firstLocal int
	bound      map[string]any
}

var (
	scopes = sync.Pool{New: func() any {
		s := new(Scope)
		s.activation = s
		return s
	}}
	emptyMap = map[string]any{}
)

// NewScope returns a scope in which each top-level field of object is a name.
// Call Release when done with it.
func NewScope(ctx context.Context, object map[string]any, budget Budget) *Scope {
	s := scopes.Get().(*Scope)
	s.meter = meter{ctx: ctx, budget: budget}
	s.Rebind(object)
	return s
}

// Release ends the use of s.
func (s *Scope) Release() {
	clear(s.values)
	clear(s.locals)
	clear(s.arguments)
	*s = Scope{values: s.values[:0], locals: s.locals[:0], arguments: s.arguments[:0], activation: s.activation}
	scopes.Put(s)
}

// Rebind makes later programs read object, on what is left of the budget. It
// forgets the variables' values, which came from the earlier object.
func (s *Scope) Rebind(object map[string]any) {
	s.forget()
	s.object, s.dotted = object, false
	s.status, s.spec, s.metadata = nil, nil, nil
	for key, value := range object {
		if section := s.section(key); section != nil {
			*section = value
		} else if strings.IndexByte(key, '.') >= 0 {
			s.dotted = true
		}
	}
}

func (s *Scope) section(name string) *any {
	switch name {
	case "status":
		return &s.status
	case "spec":
		return &s.spec
	case "metadata":
		return &s.metadata
	}
	return nil
}

// Bind lets later programs read these names, in place of any fields so named.
// Variables keep their values, and do not see them.
func (s *Scope) Bind(names map[string]any) { s.frame.bound = names }

// ResolveName implements interpreter.Activation.
func (s *Scope) ResolveName(name string) (any, bool) {
	if name == scopeName {
		return s, true
	}
	i, rest, ok := cutGetter(name)
	switch {
	case !ok:
		return s.topLevel(name)
	case strings.IndexByte(rest, '.') < 0:
		return s.frame.program.getters[i](s), true
	case rest[0] == '.': // cel-go first tries a name together with the fields that follow it
		return nil, false
	}
	return s.topLevel(rest)
}

func (s *Scope) topLevel(name string) (any, bool) {
	if s.frame.bound != nil {
		if value, ok := s.frame.bound[name]; ok {
			return value, true
		}
	}
	switch section := s.section(name); {
	case section == nil:
	case *section != nil:
		return *section, true
	case s.FillAbsent:
		return emptyMap, true
	}
	v, ok := s.object[name]
	return v, ok
}

// Parent implements interpreter.Activation.
func (s *Scope) Parent() interpreter.Activation { return nil }

func scopeOf(vars interpreter.Activation) *Scope {
	if s, ok := vars.(*Scope); ok {
		return s
	}
	resolved, _ := vars.ResolveName(scopeName)
	s := resolved.(*Scope)
	if s.activation != vars {
		s.activation = vars
	}
	return s
}

func meterOf(vars interpreter.Activation) *meter { return &scopeOf(vars).meter }
