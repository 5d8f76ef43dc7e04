package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// A disagreement is a way in which a rule can differ from a pack. An earlier
// one is worse.
type disagreement struct {
	key          string
	ours, theirs health.Status
	consequence  string
}

var disagreements = []disagreement{
	{keyFailed, health.Failed, health.Current, "a healthy object aborts the wait"},
	{keyFailed, health.Failed, health.InProgress, "an object that is only on its way aborts the wait"},
	{keyCurrent, health.Current, health.Failed, "a broken object passes"},
	{keyCurrent, health.Current, health.InProgress, "dependants start before the object is ready"},
	{keyCurrent, health.InProgress, health.Current, "the wait times out on a healthy object"},
}

// difference is a disagreement, with a state that shows it.
type difference struct {
	disagreement
	state state
}

// checkPack finds a rule that replaces a pack's, and judges one of its states
// otherwise. It reports the worst for each of failed and current.
func (c *checker) checkPack() {
	for _, key := range []string{keyFailed, keyCurrent} {
		d, ok := c.differenceFromPack(c.rewritten(), key)
		if !ok {
			continue
		}
		suggestion := fmt.Sprintf("remove the rule to use the pack, or mend %s; celhealth packs %s shows the pack's rule", key, d.state.pack)
		if c.inSpec {
			suggestion = fmt.Sprintf("mend %s, or paste the entry that celhealth export --packs %s prints", key, d.state.pack)
		}
		c.report(Finding{
			ID: DisagreesWithPack, Severity: Warning, Key: key, Suggestion: suggestion + "; if you mean it, silence this finding",
			Message: fmt.Sprintf("the rule replaces the %s pack's and disagrees with it, so %s: it gives %s, not %s, for %s",
				d.state.pack, d.consequence, d.ours, d.theirs, c.describe(d.state)),
		})
	}
}

func (c *checker) differenceFromPack(rule *health.Rule, key string) (difference, bool) {
	states := c.packs.statesFor(c.ctx, c.selector())
	if len(states) == 0 || c.selector().IsCatchAll() {
		return difference{}, false
	}
	evaluator := timeless([]health.Rule{*rule})
	var found []difference
	for _, s := range states {
		// A rewrite, which may have been silenced, must not bring a difference of its own.
		if written, _ := c.asWritten().Evaluate(c.ctx, s.object); written.Source.Line != c.index+1 || written.Status == s.status {
			continue
		}
		result, _ := evaluator.Evaluate(c.ctx, s.object) // Run reports a done context
		for _, d := range disagreements {
			// A test's object is small, so it may lack what a real one would have.
			if d.key == key && d.ours == result.Status && d.theirs == s.status && isVerdict(result) && (d.ours != health.InProgress || c.hasAllThatIsRead(s)) {
				found = append(found, difference{d, s})
			}
		}
	}
	if len(found) == 0 {
		return difference{}, false
	}
	return slices.MinFunc(found, func(a, b difference) int {
		return cmp.Compare(slices.Index(disagreements, a.disagreement), slices.Index(disagreements, b.disagreement))
	}), true
}

// isVerdict is true of what inProgress, failed and current decided.
func isVerdict(r health.Result) bool {
	return r.Reason == health.ReasonMatched || r.Reason == health.ReasonNoMatch || r.Reason == health.ReasonSuppressed
}

// timeless returns an evaluator for which a failure is Failed at once, and old errors are long over.
func timeless(rules []health.Rule) *health.Evaluator {
	rules = slices.Clone(rules)
	for i := range rules {
		rules[i].Grace, rules[i].Deadline, rules[i].Expires = nil, nil, ""
	}
	evaluator, _ := health.New(nil, health.Options{ // defaults are not checked, so this cannot fail
		Defaults: rules, Limits: health.Limits{Steps: probeBudget.Steps, Bytes: probeBudget.Bytes},
		Now: func() time.Time { return time.Date(2100, 1, 1, 0, 0, 0, 0, time.UTC) },
	})
	return evaluator
}

// reads returns what Flux's three expressions refer to.
func (c *checker) reads() (all expr.Reads) {
	for _, key := range []string{keyFailed, keyCurrent, keyInProgress} {
		source, _ := c.inliner.Inline(c.sources[key])
		if program, err := expr.Compile(source); err == nil {
			for _, path := range program.Reads().Fields {
				if path.String() != "metadata.generation" && !slices.ContainsFunc(all.Fields, path.Equal) {
					all.Fields = append(all.Fields, path)
				}
			}
			all.Strings = append(all.Strings, program.Reads().Strings...)
		}
	}
	return all
}

// hasAllThatIsRead is false if the rule reads conditions at all: the state may lack the one it asks for.
func (c *checker) hasAllThatIsRead(s state) bool {
	return !slices.ContainsFunc(c.reads().Fields, func(p expr.Path) bool {
		value, found, _ := unstructured.NestedFieldNoCopy(s.object.Object, p...)
		_, isList := value.([]any)
		return !found || isList
	})
}

// describe shows a state by what the rule reads of it, and by the pack's words for it.
func (c *checker) describe(s state) string {
	var values []string
	for _, path := range c.reads().Fields {
		value, found, _ := unstructured.NestedFieldNoCopy(s.object.Object, path...)
		shown, _ := utiljson.Marshal(value) // it came from YAML
		if list, ok := value.([]any); ok && path[len(path)-1] == "conditions" {
			shown = []byte("[" + strings.Join(describeConditions(list, s.object.GetGeneration()), ", ") + "]")
		} else if !found {
			shown = []byte("absent")
		}
		values = append(values, path.String()+": "+text.Line(string(shown), 200))
	}
	description := "one " + s.object.GetKind()
	if len(values) > 0 {
		description += " with " + strings.Join(values[:min(len(values), 4)], ", ")
	}
	return fmt.Sprintf("%s (the pack says %q)", description, text.Line(s.message, 200))
}

func describeConditions(list []any, generation int64) (descriptions []string) {
	for _, item := range list {
		condition, _ := item.(map[string]any)
		description := fmt.Sprintf("%v=%v", condition["type"], condition["status"])
		if observed, ok := condition["observedGeneration"].(int64); ok && generation != 0 && observed != generation {
			description += fmt.Sprintf(" for generation %d of %d", observed, generation)
		}
		if reason, ok := condition["reason"].(string); ok {
			description += " (" + reason + ")"
		}
		descriptions = append(descriptions, description)
	}
	return descriptions
}

// numbered returns a timeless evaluator of the whole rules, whose results give a rule's index plus one as its line.
func numbered(rules []health.Rule) *health.Evaluator {
	var whole []health.Rule
	for i, r := range rules {
		if r.Source = (health.Source{Line: i + 1}); r.Current != "" {
			whole = append(whole, r)
		}
	}
	return timeless(whole)
}
