package lint

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/internal/input/ruleformat"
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

func packOf(source health.Source) (string, bool) { return strings.CutPrefix(source.File, "pack ") }

func newPackStates(below []health.Rule) *packStates {
	return &packStates{byPack: map[string][]state{}, rules: slices.DeleteFunc(slices.Clone(below), func(r health.Rule) bool {
		_, isPack := packOf(r.Source)
		return !isPack || ruleformat.SelectorOf(r.APIVersion, r.Kind).IsCatchAll()
	})}
}

// statesFor returns the states that a rule with this selector would judge.
func (p *packStates) statesFor(ctx context.Context, s ruleformat.Selector) []state {
	var (
		states []state
		seen   []string
	)
	for _, r := range p.rules {
		name, _ := packOf(r.Source)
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

// read gives nothing for a file that is only named like a pack.
func (p *packStates) read(ctx context.Context, name string) []state {
	source, _ := packs.TestsYAML(name)
	tests, _ := ruletest.InlineTests(name, []byte(source))
	evaluator, states := timeless(p.rules), []state{}
	for _, test := range tests {
		for _, step := range test.Steps {
			object := &unstructured.Unstructured{Object: step.Object}
			// Whether a paused or deleted object should block is policy, not health.
			if result, err := evaluator.Evaluate(ctx, object); err == nil && isVerdict(result) {
				pack, _ := packOf(result.Source)
				states = append(states, state{pack, object, result.Status, result.Message})
			}
		}
	}
	return states
}
