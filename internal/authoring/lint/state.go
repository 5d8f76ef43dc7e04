package lint

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// state is an object from a pack's tests, with what the pack says of it, time aside.
type state struct {
	pack    string
	object  *unstructured.Unstructured
	status  health.Status
	message string
}

// packStates reads the states of the packs below the linted rules, each pack when it is first needed.
type packStates struct {
	rules  []health.Rule
	byPack map[string][]state
}

func newPackStates(below []health.Rule) *packStates {
	return &packStates{byPack: map[string][]state{}, rules: slices.DeleteFunc(slices.Clone(below), func(r health.Rule) bool {
		return r.Source.Pack == "" || ruleformat.SelectorOf(r.APIVersion, r.Kind).IsCatchAll()
	})}
}

// statesFor returns the states that a rule with this selector would judge.
func (p *packStates) statesFor(ctx context.Context, s ruleformat.Selector) []state {
	var (
		states []state
		seen   []string
	)
	for _, r := range p.rules {
		name := r.Source.Pack
		if other := ruleformat.SelectorOf(r.APIVersion, r.Kind); slices.Contains(seen, name) || (!s.CoversGroup(other.Group) && !other.CoversGroup(s.Group)) {
			continue
		}
		if seen = append(seen, name); p.byPack[name] == nil {
			p.byPack[name] = p.read(ctx, name)
		}
		for _, state := range p.byPack[name] {
			if s.Covers(state.object.GroupVersionKind().GroupKind()) {
				states = append(states, state)
			}
		}
	}
	return states
}

func (p *packStates) read(ctx context.Context, name string) []state {
	source, _ := packs.TestsYAML(name)
	tests, _ := ruletest.InlineTests(name, []byte(source))
	evaluator, states := timeless(p.rules), []state{}
	for _, test := range tests {
		for _, step := range test.Steps {
			object := &unstructured.Unstructured{Object: step.Object}
			// Whether a paused or deleted object should block is policy, not health.
			if result, err := evaluator.Evaluate(ctx, object); err == nil && isVerdict(result) {
				states = append(states, state{result.Source.Pack, object, result.Status, result.Message})
			}
		}
	}
	return states
}
