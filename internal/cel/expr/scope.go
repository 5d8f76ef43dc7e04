package expr

import (
	"context"
	"strings"
	"sync"

	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/interpreter"
)

// scopeName is how guards reach the Scope from inside a loop. It is not a
// valid identifier, so no expression can read it.
const scopeName = "@scope"

// Scope is one look at an object: its variables, and one budget that all the
// programs run in it share. It is not safe for concurrent use.
type Scope struct {
	// FillAbsent makes an absent or null status, spec or metadata read as {}.
	FillAbsent bool

	object map[string]any
	dotted bool // some top-level key has a dot, and so may shadow a path
	meter

	lastItems []any
	lastList  ref.Val
}

var (
	scopes   = sync.Pool{New: func() any { return new(Scope) }}
	emptyMap = map[string]any{}
)

// NewScope returns a scope whose variables are the top-level fields of object.
// Call Release when done with it.
func NewScope(ctx context.Context, object map[string]any, budget Budget) *Scope {
	s := scopes.Get().(*Scope)
	*s = Scope{meter: meter{ctx: ctx, budget: budget}}
	s.Rebind(object)
	return s
}

// Release ends the use of s.
func (s *Scope) Release() {
	*s = Scope{}
	scopes.Put(s)
}

// Rebind makes later programs read object, on what is left of the budget.
func (s *Scope) Rebind(object map[string]any) {
	s.object, s.dotted = object, false
	for key := range object {
		s.dotted = s.dotted || strings.IndexByte(key, '.') >= 0
	}
}

// ResolveName implements interpreter.Activation.
func (s *Scope) ResolveName(name string) (any, bool) {
	if name == scopeName {
		return s, true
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
