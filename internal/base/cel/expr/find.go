package expr

import (
	"unique"

	"github.com/google/cel-go/common/containers"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/interpreter"
)

// A finder reads a path as a.?b.c does.
type finder struct {
	// The path starts at root, or else at the top-level field name.
	root  getter
	name  string
	keys  []string
	steps int64
}

// newFinder shares the text of its keys with other rules': evaluation waits on
// memory more than it computes.
func newFinder(root getter, name string, keys []string) finder {
	f := finder{root: root, name: shared(name)}
	for _, key := range keys {
		f.keys, f.steps = append(f.keys, shared(key)), f.steps+1+int64(len(key))/bytesPerStep
	}
	return f
}

func shared(s string) string { return unique.Make(s).Value() }

// find gives nil for a value that is absent or null, and a *types.Err on failure.
func (f *finder) find(s *Scope) (v any, present bool) {
	s.spend(f.steps)
	if f.root != nil {
		v = f.root(s)
	} else if v, present = s.topLevel(f.name); !present {
		return types.WrapErr(&MissingFieldError{Field: f.name}), true
	}
	if optional, ok := v.(*types.Optional); ok && len(f.keys) > 0 {
		if !optional.HasValue() {
			return nil, false
		}
		v = optional.GetValue()
	}
	for _, key := range f.keys {
		if v, present = lookUp(v, key); !present {
			return nil, false
		}
	}
	return nilIfNull(v), true
}

var qualifiers = interpreter.NewAttributeFactory(containers.DefaultContainer, types.DefaultTypeAdapter, nil)

// lookUp is parent.?key. What JSON does not decode to is left to cel-go.
func lookUp(parent any, key string) (any, bool) {
	switch parent := parent.(type) {
	case map[string]any:
		v, present := parent[key]
		return v, present
	case nil, string, int64, bool, types.Null:
		return nil, false
	case *types.Err:
		return parent, true
	}
	qualifier, err := qualifiers.NewQualifier(nil, 0, key, true)
	if err != nil {
		return types.WrapErr(err), true
	}
	v, present, err := qualifier.QualifyIfPresent(interpreter.EmptyActivation(), parent, false)
	if err != nil {
		return types.WrapErr(err), true
	}
	return v, present
}

func nilIfNull(v any) any {
	switch v.(type) {
	case nil, string, int64, bool, []any, map[string]any:
		return v
	}
	if _, isNull := valueOf(v).(types.Null); isNull {
		return nil
	}
	return v
}

// nonNullFunction makes an optional that holds null empty.
const nonNullFunction = "@nonNull"

func nonNull(v ref.Val) ref.Val {
	if optional, ok := v.(*types.Optional); ok && optional.HasValue() && nilIfNull(optional.GetValue()) == nil {
		return types.OptionalNone
	}
	return v
}
