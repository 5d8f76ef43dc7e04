package health

import (
	"encoding/hex"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

// filled returns a rule with every field set, whatever the table of keys says.
func filled(mark int64) *Rule {
	var fill func(v reflect.Value)
	fill = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Struct:
			for field, value := range v.Fields() {
				if field.IsExported() {
					fill(value)
				}
			}
		case reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
			fill(v.Elem())
		case reflect.Slice:
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
			fill(v.Index(0))
		case reflect.String:
			v.SetString(strings.Repeat("x", int(mark)))
		case reflect.Bool:
			v.SetBool(mark%2 == 1)
		default:
			v.SetInt(mark)
		}
	}
	r := new(Rule)
	fill(reflect.ValueOf(r).Elem())
	return r
}

// addresses returns where each pointer and slice within v leads.
func addresses(v reflect.Value) (all []uintptr) {
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			all = append(all, addresses(field)...)
		}
	case reflect.Pointer:
		if !v.IsNil() {
			all = append(addresses(v.Elem()), v.Pointer())
		}
	case reflect.Slice:
		all = append(addresses(v.Index(0)), v.Pointer())
	default:
	}
	return all
}

func TestEveryFieldIsInTheTable(t *testing.T) {
	var compare func(goType reflect.Type, parent key)
	compare = func(goType reflect.Type, parent key) {
		var tags, leaves []string
		for field := range goType.Fields() {
			if tag, _, _ := strings.Cut(field.Tag.Get("json"), ","); field.IsExported() && tag != "-" {
				tags = append(tags, tag)
			}
		}
		for _, k := range parent.Keys() {
			if leaves = append(leaves, k.Leaf()); len(k.Keys()) > 0 {
				compare(goType.Field(fieldIndex[k]).Type.Elem(), k)
			}
		}
		assert.ElementsMatch(t, tags, leaves, goType.Name())
	}
	compare(reflect.TypeFor[Rule](), ruleformat.Root)
}

func TestEveryFieldIsCloned(t *testing.T) {
	r := filled(1)
	clone := r.clone()
	assert.Equal(t, *r, clone)
	for _, address := range addresses(reflect.ValueOf(clone)) {
		assert.NotContains(t, addresses(reflect.ValueOf(*r)), address, "the clone shares memory")
	}
}

func TestEveryFieldIsMerged(t *testing.T) {
	below, top := filled(2), filled(1)
	want := *filled(1)
	want.APIVersion, want.Kind, want.Match, want.Layer, want.Source = below.APIVersion, below.Kind, below.Match, below.Layer, below.Source
	want.InProgress, want.Failed, want.Current = below.InProgress, below.Failed, below.Current
	want.Variables = slices.Concat(below.Variables, top.Variables)
	assert.Equal(t, want, merge([]*Rule{top, below}))
	assert.Equal(t, filled(2), below, "merging changed a rule")

	bare := &Rule{Suspended: &Suspended{}, Suppress: &Suppress{HiddenRetry: &HiddenRetry{}}, Grace: &Grace{}, Deadline: &Deadline{}}
	assert.Equal(t, *below, merge([]*Rule{bare, below}), "a key that is not set replaced one that is")
	assert.Empty(t, merge([]*Rule{{Causes: []Cause{}}, below}).Causes)
}

func TestAVariableIsReplacedWhereItStands(t *testing.T) {
	below := &Rule{Variables: []Variable{{Name: "a", Expression: "1"}, {Name: "b", Expression: "variables.a"}}}
	top := &Rule{Variables: []Variable{{Name: "c", Expression: "3"}, {Name: "a", Expression: "2"}}}
	assert.Equal(t, []Variable{top.Variables[1], below.Variables[1], top.Variables[0]}, merge([]*Rule{top, below}).Variables)
}

func TestSavedHashesDoNotMove(t *testing.T) {
	r := Rule{
		Match: "a", Suspended: &Suspended{When: "b"}, InProgress: "c", Failed: "d", Suppress: &Suppress{When: "e", Counter: "f"},
		Grace: &Grace{Unless: "g", Since: "h"}, Current: "i", Deadline: &Deadline{Since: "j"},
	}
	hash := func() string { sum := nameOf(&r, nil).hash; return hex.EncodeToString(sum[:]) }
	const version1 = "1edd5f0136ab705fd8d257b7c173fc352ff72b8fb13eaafd85e1ced85bb0ab15"
	require.Equal(t, version1, hash())

	r.Message, r.Causes, r.Variables = "variables.words", []Cause{{Refs: "k"}}, []Variable{{Name: "words", Expression: "l"}}
	require.Equal(t, version1, hash(), "what only words a verdict must keep the timers")

	r.Current, r.Variables = "variables.outer", []Variable{{Name: "inner", Expression: "m"}, {Name: "outer", Expression: "variables.inner"}}
	r.Suppress.Since, r.Suppress.HiddenRetry, r.Expires = "n", &HiddenRetry{When: "o"}, "p"
	assert.Equal(t, "519303ca70d501a4e13251241e0ca2ed29d2c0d05c5cffb3ac39a4019443a0c6", hash())
}

func TestEveryKeyWithASlotChangesTheHash(t *testing.T) {
	hash := func(r *Rule) ruleHash { return hashOf(r, usedVariables(r)) }
	seen := map[ruleHash]key{hash(filled(1)): ruleformat.Root}
	for i, k := range keysBySlot {
		require.Equal(t, i+1, k.Facts().Slot, "slots are numbered from 1, without gaps")
		r := filled(1)
		for s := range r.settings() {
			if s.key == k {
				s.field.SetString("x + 1")
			}
		}
		assert.NotContains(t, seen, hash(r), k)
		seen[hash(r)] = k
	}
}
