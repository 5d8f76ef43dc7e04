package expr

import (
	"fmt"
	"time"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
)

// Value runs a program and gives its result as unstructured content: nil, a
// string, bool, int64, float64, []any or map[string]any. An empty optional is
// nil, and a time is an RFC 3339 string.
func (p *Program) Value(s *Scope) (value any, err error) {
	v, err := p.eval(s)
	if err != nil {
		return nil, err
	}
	defer s.recoverInto(&err)
	return s.plainValue(v)
}

func (m *meter) plainValue(v ref.Val) (any, error) {
	m.allocate(m.handle(v, 4))
	return toPlain(v)
}

func toPlain(v ref.Val) (any, error) {
	switch v := v.(type) {
	case types.Null:
		return nil, nil //nolint:nilnil // nil is the value
	case types.String, types.Bool, types.Int, types.Double:
		return v.Value(), nil
	case types.Uint:
		return toPlain(v.ConvertToType(types.IntType))
	case types.Timestamp:
		return v.UTC().Format(time.RFC3339Nano), nil
	case *types.Optional:
		if !v.HasValue() {
			return toPlain(types.NullValue)
		}
		return toPlain(v.GetValue())
	case traits.Lister:
		return toPlainList(v)
	case traits.Mapper:
		return toPlainMap(v)
	}
	return nil, fmt.Errorf("the result holds a value of type %s", v.Type().TypeName())
}

func toPlainList(list traits.Lister) (any, error) {
	items := make([]any, 0, itemCount(list))
	for it := list.Iterator(); it.HasNext() == types.True; {
		item, err := toPlain(it.Next())
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}

func toPlainMap(mapper traits.Mapper) (any, error) {
	fields := make(map[string]any, itemCount(mapper))
	for it := mapper.Iterator(); it.HasNext() == types.True; {
		key := it.Next()
		name, ok := key.(types.String)
		if !ok {
			return nil, fmt.Errorf("the result holds a map with a key of type %s", key.Type().TypeName())
		}
		value, err := toPlain(mapper.Get(key))
		if err != nil {
			return nil, err
		}
		fields[string(name)] = value
	}
	return fields, nil
}

func valueOf(v any) ref.Val {
	switch v := v.(type) {
	case types.Bool:
		return v
	case string:
		return types.String(v)
	case []any:
		return newList(v)
	case ref.Val:
		return v
	}
	return types.DefaultTypeAdapter.NativeToValue(v)
}
