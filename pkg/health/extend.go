package health

import (
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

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
	if len(parts) > 1 && r.Source.Pack != "" {
		r.fitPackDurations(parts)
	}
	return r
}

// fitPackDurations makes a pack's window or deadline give way to the other, where an
// extension sets that. So no change of a pack makes an extension invalid.
func (r *Rule) fitPackDurations(parts []*Rule) {
	p := policyOf(r)
	if p.deadline == 0 || p.deadline >= p.period {
		return
	}
	switch own := outsidePacks(parts); {
	case orZero(own.Deadline).After == nil:
		r.Deadline = new(*r.Deadline)
		r.Deadline.After = &metav1.Duration{Duration: p.period + min(p.deadline, forever-p.period)}
	case orZero(own.Grace).Period == nil:
		r.Grace = new(*r.Grace)
		r.Grace.Period = r.Deadline.After
	}
}

// outsidePacks merges only the extensions that no pack supplied.
func outsidePacks(parts []*Rule) Rule {
	return merge(append(slices.DeleteFunc(slices.Clone(parts), func(r *Rule) bool { return r.Source.Pack != "" }), &Rule{}))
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
