package lint

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
	"github.com/celhealth/celhealth/pkg/health"
)

// unrelated is a condition type that no rule asks about.
const unrelated = "CelhealthUnrelated"

var probeBudget = expr.Budget{Steps: 100_000, Bytes: 1 << 20}

func condition(conditionType, status string) map[string]any {
	return map[string]any{
		"type": conditionType, "status": status, "reason": unrelated, "message": "",
		"observedGeneration": int64(1), "lastTransitionTime": "2026-01-01T00:00:00Z",
	}
}

// probe returns an object of the rule's kind that has only value, at p.
func (c *checker) probe(p path, value any) map[string]any {
	for _, step := range slices.Backward(p[1:]) {
		if step == anyIndex || step == loopItem {
			value = []any{value}
		} else {
			value = map[string]any{step: value}
		}
	}
	object := map[string]any{
		"apiVersion": c.written.APIVersion, "kind": c.written.Kind,
		"metadata": map[string]any{"name": "probe", "generation": int64(1)},
	}
	object[p[0]] = value
	return object
}

// gives reports whether source evaluates to want, and not to an error.
func (c *checker) gives(source string, object map[string]any, want bool) bool {
	source, err := c.inliner.Inline(source)
	if err != nil {
		return false
	}
	program, err := expr.Compile(source)
	if err != nil {
		return false
	}
	scope := expr.NewScope(c.ctx, object, probeBudget)
	defer scope.Release()
	scope.FillAbsent = c.whole.Lifecycle != nil && *c.whole.Lifecycle
	got, err := program.Bool(scope)
	return err == nil && got == want
}

// judge returns what the rule says, time aside, of an object with only these conditions.
func (c *checker) judge(conditions ...any) health.Result {
	rule := c.rewritten()
	rule.APIVersion, rule.Kind, rule.Match, rule.Grace, rule.Deadline, rule.Expires = "v1", "", "", nil, nil, ""
	evaluator, err := health.New([]health.Rule{*rule}, health.Options{Limits: health.Limits{Steps: probeBudget.Steps, Bytes: probeBudget.Bytes}})
	if err != nil {
		return health.Result{}
	}
	object := &unstructured.Unstructured{Object: c.probe(path{"status", "conditions"}, conditions)}
	object.SetAPIVersion("v1")
	result, _ := evaluator.Evaluate(c.ctx, object) // Run reports a done context
	return result
}

const example = "status.conditions.exists(c, c.type == 'Ready' && c.status == '%s')"

// checkTautology finds a current that only looks like a test.
func (c *checker) checkTautology() {
	onPurpose := slices.ContainsFunc(c.trees[keyCurrent].Terms("||"), func(n *syntax.Node) bool { return n.Value == true })
	if !onPurpose && not(c.formula(keyCurrent)).impossible() {
		c.report(Finding{
			ID: NoEvidence, Severity: Error, Key: keyCurrent, Suggestion: "look for an || that should be &&",
			Message: "current is true whatever the values that it reads, so dependants start before the object is ready",
		})
	}
}

// checkDenial finds a current that reads the Ready condition but not its status.
// anyType is set for a rule that reads conditions whatever their type.
func (c *checker) checkDenial(anyType bool) {
	named := stringsIn(c.trees[keyCurrent])
	for _, conditionType := range []string{"Ready", "Available"} {
		if (anyType || slices.Contains(named, conditionType)) &&
			c.judge(condition(conditionType, "False"), condition(unrelated, "True")).Status == health.Current {
			c.report(Finding{
				ID: NoEvidence, Severity: Error, Key: keyCurrent,
				Message:    fmt.Sprintf("current is true of an object whose %s condition is False, so a broken object is Current", conditionType),
				Suggestion: "test the type and the status of one condition, as in " + fmt.Sprintf(example, "True"),
			})
			return
		}
	}
}

// checkEvidence finds a verdict on an object that says nothing about its health.
func (c *checker) checkEvidence() {
	status := c.judge(condition(unrelated, "True")).Status
	anyType := status != c.judge(condition(unrelated, "False")).Status
	if anyType || (status != health.Current && status != health.Failed) {
		c.checkDenial(anyType && status == health.Current)
		c.checkTautology()
		return
	}
	f := Finding{ID: NoEvidence, Severity: Error}
	switch current := c.trees[keyCurrent]; {
	case status == health.Failed:
		f.Key, f.Message = keyFailed, "failed is true of an object whose status has only an unrelated condition, so a new object aborts the wait"
		f.Suggestion = "ask for a sign of failure, such as " + fmt.Sprintf(example, "False")
	case c.explains():
		return
	case current.Value == true:
		f.Key, f.Severity, f.Message = keyCurrent, Warning, "current is always true, so an object is Current before its controller has seen it"
		f.Suggestion = "if the kind reports its health, test that; if not, silence this finding"
	default:
		f.Key, f.Message = keyCurrent, "current is true of an object whose status has only an unrelated condition, so dependants start before it is ready"
		f.Suggestion = "ask for a sign of health, such as " + fmt.Sprintf(example, "True")
	}
	// The probe has no spec, and a real object's might change the verdict.
	if tree := c.trees[f.Key]; reads(tree, path{"spec"}) || (!reads(tree, path{"status"}) && tree.Kind != syntax.Literal) {
		f.Severity = Warning
	}
	// A rule with a message is far from a placeholder.
	if f.Severity == Error || f.Key == keyFailed || c.sources["message"] == "" {
		c.report(f)
	}
}

// explains reports whether message has words for an object with no relevant
// condition, which shows that the author has thought of one.
func (c *checker) explains() bool {
	object := c.probe(path{"status", "conditions"}, []any{condition(unrelated, "True")})
	return c.trees["message"] != nil && c.gives(fmt.Sprintf("(%s) != ''", c.trees["message"]), object, true)
}
