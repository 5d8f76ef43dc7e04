package health

import (
	"iter"
	"reflect"
	"strconv"
	"strings"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

// key is one of the keys in the table of the rule format.
type key = ruleformat.Key

// fieldIndex is the place of each key's field in its struct, found by JSON tag.
var fieldIndex = func() (index [ruleformat.Count]int) {
	var bind func(t reflect.Type, parent key)
	bind = func(t reflect.Type, parent key) {
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			for _, k := range parent.Keys() {
				if k.Leaf() != name {
					continue
				}
				if index[k] = field.Index[0]; len(k.Keys()) > 0 {
					bind(field.Type.Elem(), k)
				}
			}
		}
	}
	bind(reflect.TypeFor[Rule](), ruleformat.Root)
	return index
}()

// setting is a key of one rule, with its field. The field is zero if the rule
// does not set the key.
type setting struct {
	key   key
	field reflect.Value
	// item is the place in its list of the item that has the key.
	item int
}

// settings yields each key at the top of r, and in each section and list item that r has.
func (r *Rule) settings() iter.Seq[setting] {
	return func(yield func(setting) bool) { walk(reflect.ValueOf(r).Elem(), ruleformat.Root, 0, yield) }
}

func walk(section reflect.Value, parent key, item int, yield func(setting) bool) bool {
	for _, k := range parent.Keys() {
		field := section.Field(fieldIndex[k])
		if !yield(setting{k, field, item}) {
			return false
		}
		switch k.Facts().Type {
		case ruleformat.Section:
			if !field.IsNil() && !walk(field.Elem(), k, item, yield) {
				return false
			}
		case ruleformat.List:
			for i := range field.Len() {
				if !walk(field.Index(i), k, i, yield) {
					return false
				}
			}
		default:
		}
	}
	return true
}

// nameOf spells a key as errors and explanations do.
func (r *Rule) nameOf(k key, item int) string {
	switch {
	case k == ruleformat.VariableExpression && r.Variables[item].Name != "":
		return "variables." + r.Variables[item].Name
	case k.Parent().Facts().Type == ruleformat.List:
		return itemName(k.Parent(), item) + "." + k.Leaf()
	}
	return k.String()
}

func itemName(list key, item int) string { return list.String() + "[" + strconv.Itoa(item) + "]" }

// Expressions yields the key and the text of each expression that r has, in the
// order of evaluation. A variable's key is like "variables.phase", and one
// under causes like "causes[0].where".
func (r *Rule) Expressions() iter.Seq2[string, string] {
	return func(yield func(key, source string) bool) {
		for s := range r.settings() {
			if s.key.IsExpression() && !s.field.IsZero() && !yield(r.nameOf(s.key, s.item), s.field.String()) {
				return
			}
		}
	}
}

// sources returns the text of each expression outside a list, empty where the rule has none.
func (r *Rule) sources() (sources [ruleformat.Count]string) {
	for s := range r.settings() {
		if s.key.IsExpression() && s.key.Parent().Facts().Type != ruleformat.List {
			sources[s.key] = s.field.String()
		}
	}
	return sources
}

func orZero[T any](p *T) T {
	if p == nil {
		var zero T
		return zero
	}
	return *p
}
