package expr

import (
	"github.com/google/cel-go/common/containers"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/interpreter"
)

// A finder reads a path as a.?b.c does. The value is nil when it is absent or
// null, and a *types.Err on failure.
type finder func(*Scope) (value any, present bool)

func newFinder(root getter, keys []string) finder {
	steps := int64(0)
	for _, key := range keys {
		steps += 1 + int64(len(key))/bytesPerStep
	}
	return func(s *Scope) (any, bool) {
		s.spend(steps)
		v, present := root(s), true
		if optional, ok := v.(*types.Optional); ok && len(keys) > 0 {
			if !optional.HasValue() {
				return nil, false
			}
			v = optional.GetValue()
		}
		for _, key := range keys {
			if v, present = lookUp(v, key); !present {
				return nil, false
			}
		}
		return nilIfNull(v), true
	}
}

func topLevel(name string) getter {
	return func(s *Scope) any {
		if v, ok := s.topLevel(name); ok {
			return v
		}
		return types.WrapErr(&MissingFieldError{Field: name})
	}
}

var qualifiers = interpreter.NewAttributeFactory(containers.DefaultContainer, types.DefaultTypeAdapter, nil)

// lookUp is parent.?key. What JSON does not decode to is left to cel-go.
func lookUp(parent any, key string) (any, bool) {
	switch parent := parent.(type) {
	case map[string]any:
		v, present := parent[key]
		return v, present
	case nil:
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
