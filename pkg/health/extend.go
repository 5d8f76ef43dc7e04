package health

import (
	"reflect"
	"slices"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

// extends reports whether r only sets extension keys on another rule.
func (r *Rule) extends() bool { return r.Current == "" }

func (r *Rule) hasExtensionKeys() bool {
	for s := range r.settings() {
		if s.key.Facts().Extends && !s.field.IsZero() {
			return true
		}
	}
	return false
}

// merge returns the last of parts, with the extension keys of the others. An
// earlier part wins. The parts are left as they were.
func merge(parts []*Rule) Rule {
	r := *parts[len(parts)-1]
	for _, top := range slices.Backward(parts[:len(parts)-1]) {
		below := r.Variables
		for _, k := range ruleformat.Root.Keys() {
			if k.Facts().Extends {
				overlay(reflect.ValueOf(&r).Elem(), reflect.ValueOf(top).Elem(), k)
			}
		}
		r.Variables = mergeVariables(below, top.Variables)
	}
	return r
}

// clone returns a copy of r that shares nothing mutable with it.
func (r *Rule) clone() Rule {
	c := Rule{Layer: r.Layer, Source: r.Source}
	to, from := reflect.ValueOf(&c).Elem(), reflect.ValueOf(r).Elem()
	for _, k := range ruleformat.Root.Keys() {
		overlay(to, from, k)
	}
	return c
}

// overlay copies one key between two structs, if from sets it. A section goes
// key by key, so that tuning grace.period keeps the rest of a pack's grace, and
// with it the running timers. Nothing that to points at is modified.
func overlay(to, from reflect.Value, k key) {
	to, from = to.Field(fieldIndex[k]), from.Field(fieldIndex[k])
	switch {
	case from.IsZero():
	case k.Facts().Type == ruleformat.Section:
		section := reflect.New(from.Type().Elem())
		if !to.IsNil() {
			section.Elem().Set(to.Elem())
		}
		for _, inner := range k.Keys() {
			overlay(section.Elem(), from.Elem(), inner)
		}
		to.Set(section)
	case from.Kind() == reflect.Slice:
		to.Set(reflect.MakeSlice(from.Type(), from.Len(), from.Len()))
		for i := range from.Len() {
			for _, inner := range k.Keys() {
				overlay(to.Index(i), from.Index(i), inner)
			}
		}
	case from.Kind() == reflect.Pointer:
		to.Set(reflect.New(from.Type().Elem()))
		to.Elem().Set(from.Elem())
	default:
		to.Set(from)
	}
}
