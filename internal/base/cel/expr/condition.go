package expr

import (
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
)

// conditionMacro says what a macro reads from a condition. With a status it asks
// whether the field has that value; without, it gives the field.
type conditionMacro struct {
	field  string
	status any
}

var conditionMacros = map[string]conditionMacro{
	"isTrue":    {"status", "True"},
	"isFalse":   {"status", "False"},
	"reasonOf":  {field: "reason"},
	"messageOf": {field: "message"},
	"sinceOf":   {field: "lastTransitionTime"},
}

// conditionCall is a condition macro whose arguments the Scope alone can give.
type conditionCall struct {
	conditionMacro
	list, generation finder
	anyGeneration    bool
	// The condition's type is a loop's variable, or else a string.
	localType    getter
	constantType any
}

func (c *conditionCall) get(s *Scope) any {
	q := conditionQuery{conditionMacro: c.conditionMacro, conditionType: c.constantType}
	list, _ := c.list.find(s)
	if list == nil {
		return q.answer(nil)
	}
	if c.localType != nil {
		q.conditionType = c.localType(s)
	}
	q.generation, q.hasGeneration = c.findGeneration(s)
	q.charge(&s.meter, list)
	return q.answer(list)
}

func (c *conditionCall) findGeneration(s *Scope) (any, bool) {
	if c.anyGeneration {
		return nil, false
	}
	return c.generation.find(s)
}

// conditionQuery is one run of a condition macro. It fails exactly where the
// macro's expansion does: a *types.Err in it counts only if the answer depends on it.
type conditionQuery struct {
	conditionMacro
	conditionType any
	generation    any
	hasGeneration bool
}

// conditionFunction takes a macro's name, a list or null, a condition type and
// an optional generation.
const conditionFunction = "@condition"

func queryOf(args []ref.Val) conditionQuery {
	q := conditionQuery{conditionMacro: conditionMacros[textAt(args, 0)], conditionType: args[2], generation: args[3], hasGeneration: true}
	if optional, ok := args[3].(*types.Optional); ok {
		if q.hasGeneration = optional.HasValue(); q.hasGeneration {
			q.generation = optional.GetValue()
		}
	}
	return q
}

func callCondition(args ...ref.Val) ref.Val {
	q := queryOf(args)
	return valueOf(q.answer(args[1]))
}

func chargeCondition(m *meter, args []ref.Val) {
	q := queryOf(args)
	q.charge(m, args[1])
}

// charge allows for comparing the type and the generation with every item's.
func (q *conditionQuery) charge(m *meter, list any) {
	var n int64
	if items, ok := list.([]any); ok {
		n = int64(len(items))
	} else if list != nil {
		n = itemCount(valueOf(list))
	}
	before := m.steps
	m.read(q.conditionType)
	m.read(q.generation)
	m.spend(product(m.steps-before, n))
}

var emptyText any = types.String("")

func (q *conditionQuery) answer(list any) any {
	items, failure := itemsOf(list)
	if failure != nil {
		return failure
	}
	var first any
	for _, item := range items {
		switch value, err := q.read(item); {
		case err != nil && failure == nil:
			failure = err
		case value != nil && q.status != nil:
			return types.True
		case first == nil:
			first = value
		}
	}
	switch {
	case failure != nil:
		return failure
	case first != nil:
		return first
	case q.status != nil:
		return types.False
	}
	return emptyText
}

// itemsOf reads null as empty, and a map too: its keys are not conditions.
func itemsOf(list any) ([]any, *types.Err) {
	if items, ok := list.([]any); ok || list == nil {
		return items, nil
	}
	switch v := valueOf(list).(type) {
	case *types.Err:
		return nil, v
	case types.Null, traits.Mapper:
		return nil, nil
	case traits.Lister:
		items, ok := v.Value().([]any)
		for it := v.Iterator(); !ok && it.HasNext() == types.True; {
			items = append(items, it.Next())
		}
		return items, nil
	default:
		return nil, types.NewErr("the conditions are of type %s, not a list", v.Type().TypeName()).(*types.Err)
	}
}

// read returns the macro's field of item, or nil if item is not the condition sought.
func (q *conditionQuery) read(item any) (any, *types.Err) {
	itemType, typed := lookUp(item, "type")
	if err, failed := itemType.(*types.Err); failed || !typed {
		return nil, err
	}
	typeErr, typeFailed := q.conditionType.(*types.Err)
	if !typeFailed && !same(itemType, q.conditionType) {
		return nil, nil
	}
	value, _ := lookUp(item, q.field)
	if value = nilIfNull(value); value == nil || (q.status != nil && !same(value, q.status)) {
		return nil, nil
	}
	if observed, present := lookUp(item, "observedGeneration"); present && q.hasGeneration {
		if err, failed := q.generation.(*types.Err); failed {
			return nil, err
		}
		if nilIfNull(observed) != nil && !same(observed, q.generation) {
			return nil, nil
		}
	}
	if typeFailed {
		return nil, typeErr
	}
	return value, nil
}

// same is CEL's ==.
func same(a, b any) bool {
	switch a := a.(type) {
	case string:
		switch b := b.(type) {
		case string:
			return a == b
		case types.String:
			return a == string(b)
		}
	case int64:
		if b, ok := b.(int64); ok {
			return a == b
		}
	}
	return types.Equal(valueOf(a), valueOf(b)) == types.True
}
