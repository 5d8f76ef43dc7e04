package expr

import (
	"context"
	"strconv"
	"strings"
	"sync"

	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/interpreter"
)

// scopeName is how guards reach the Scope from inside a loop. It is not a
// valid identifier, so no expression can read it.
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
	meter

	variables []Variable
	values    []ref.Val // of the variables; nil until evaluated
	frame     frame

	lastItems []any
	lastList  ref.Val
}

// frame is what the running program sees besides the object.
type frame struct {
	program   *Program
	visible   int // how many of the variables
	boundName string
	bound     any
}

var (
	scopes   = sync.Pool{New: func() any { return new(Scope) }}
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
	*s = Scope{values: s.values[:0]}
	scopes.Put(s)
}

// Rebind makes later programs read object, on what is left of the budget. It
// forgets the variables' values, which came from the earlier object.
func (s *Scope) Rebind(object map[string]any) {
	s.forget()
	s.object, s.dotted = object, false
	for key := range object {
		s.dotted = s.dotted || strings.IndexByte(key, '.') >= 0
	}
}

// Bind lets later programs read value as name, in place of any field so named. A
// scope has one such name, and "" removes it. Variables keep their values, and
// do not see it.
func (s *Scope) Bind(name string, value any) { s.frame.boundName, s.frame.bound = name, value }

// ResolveName implements interpreter.Activation.
func (s *Scope) ResolveName(name string) (any, bool) {
	if name == scopeName {
		return s, true
	}
	if index, ok := strings.CutPrefix(name, getterPrefix); ok {
		// cel-go first tries a name together with the fields that follow it.
		if strings.IndexByte(index, '.') >= 0 {
			return nil, false
		}
		i, err := strconv.Atoi(index)
		if err != nil {
			return nil, false
		}
		return s.frame.program.getters[i](s), true
	}
	return s.topLevel(name)
}

func (s *Scope) topLevel(name string) (any, bool) {
	if name == s.frame.boundName {
		return s.frame.bound, true
	}
	v, ok := s.object[name]
	if v == nil && s.FillAbsent && (name == "status" || name == "spec" || name == "metadata") {
		return emptyMap, true
	}
	return v, ok
}

// Parent implements interpreter.Activation.
func (s *Scope) Parent() interpreter.Activation { return nil }

func scopeOf(vars interpreter.Activation) *Scope {
	s, _ := vars.ResolveName(scopeName)
	return s.(*Scope)
}

func meterOf(vars interpreter.Activation) *meter { return &scopeOf(vars).meter }
