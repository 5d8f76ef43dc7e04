package lint

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/origin"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/window"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// owner is a HelmRelease or Kustomization.
type owner struct {
	*release.Release
	object, spec, annotation yamlfile.Node
	// patch is set for what looks like a kustomize patch, which cannot show how
	// the whole object waits.
	patch bool
}

func newOwner(n yamlfile.Node, named bool) *owner {
	// What cannot be decoded is reported elsewhere, and then has the defaults.
	document, _ := n.YAML()
	decoded, _ := manifest.DecodeYAML(document)
	fields, _ := decoded.(map[string]any)
	obj := &unstructured.Unstructured{Object: fields}
	obj.SetKind(n.Get("kind").Text())
	o := &owner{Release: release.Of(obj), object: n, spec: n.Get("spec"), annotation: n.Get("metadata", "annotations", health.RulesAnnotation)}
	hasSource := slices.ContainsFunc([]string{"sourceRef", "chart", "chartRef"}, func(key string) bool { return !o.spec.Get(key).IsNull() })
	o.patch = fields == nil || (!named && !hasSource)
	return o
}

// checkWaits finds an owner that runs none of its rules.
func (o *owner) checkWaits(set ruleSet) []Finding {
	f := Finding{ID: NeverRuns, Severity: Error, Line: cmp.Or(o.spec.Get("healthCheckExprs").Line, o.annotation.Line)}
	if len(set.rules) == 0 {
		return nil
	}
	switch o.NoWait {
	case release.NoChecks:
		f.Message = "the Kustomization has neither spec.wait nor spec.healthChecks, so Flux never runs these rules and reports it ready whatever its objects say"
		f.Suggestion = "add wait: true to spec, or list the objects in spec.healthChecks"
		if staged := slices.DeleteFunc(slices.Clone(set.rules[:set.inSpec]), func(r health.Rule) bool { return !isStaged(r) }); len(staged) == len(set.rules) {
			return nil
		} else if len(staged) > 0 {
			f.Message = strings.Replace(f.Message, "never runs these rules", "runs only the rule for "+staged[0].Kind+", as it applies that kind first,", 1)
		}
	case release.Legacy, release.Helm3Defaults:
		f.Message = string(o.NoWait) + ", which never runs these rules, so the release succeeds whatever they would say"
		f.Suggestion = "set spec.waitStrategy.name to poller"
	case release.WaitDisabled:
		f.Message = "disableWait is set for both install and upgrade, so these rules judge only hooks, and the release succeeds whatever its other objects say"
		f.Suggestion = "remove disableWait from spec.install and spec.upgrade"
	default:
		return nil
	}
	return []Finding{f}
}

// checkListed finds a rule for a kind that a Kustomization does not wait for.
func (c *checker) checkListed() {
	if c.owner.WaitsForAll || (c.inSpec && isStaged(c.written)) || len(c.owner.Checks) == 0 || slices.ContainsFunc(c.owner.Checks, func(ref bundle.Ref) bool {
		return placeholder.MatchString(ref.APIVersion+ref.Kind) || c.selector().Covers(ref.GroupVersionKind().GroupKind())
	}) {
		return
	}
	c.report(Finding{
		ID: NeverRuns, Severity: Warning, Key: "kind",
		Message:    "spec.healthChecks lists no object that this rule covers, so Flux never runs it",
		Suggestion: "list such an object in spec.healthChecks, or add wait: true to spec",
	})
}

// isStaged is true of a rule in spec that Flux runs between the stages of an apply, even with no wait.
func isStaged(r health.Rule) bool {
	return origin.IsStaged(schema.GroupKind(ruleformat.SelectorOf(r.APIVersion, r.Kind)))
}

// checkRisk finds a release that a timeout would uninstall or roll back. evaluator may be nil.
func (o *owner) checkRisk(set ruleSet, evaluator *health.Evaluator, enforced bool) []Finding {
	fallback := map[bool]mode.Mode{false: mode.Off, true: mode.Enforce}[enforced || len(set.rules) > 0]
	if chosen, _ := mode.Of(o.Object.GetAnnotations(), fallback); chosen == mode.Off || evaluator == nil {
		return nil
	}
	var rules []health.Rule
	for _, r := range set.rules {
		rules = append(rules, evaluator.RulesFor(schema.GroupKind(ruleformat.SelectorOf(r.APIVersion, r.Kind)))...)
	}
	harm, remedies := o.Risk(window.Longest(rules))
	if harm == "" {
		return nil
	}
	return []Finding{{
		ID: TimeoutRemediates, Severity: Warning, Line: cmp.Or(o.spec.Get("install", "remediation").Line, o.spec.Get("upgrade", "remediation").Line),
		Message: harm + ", so a fault that would have passed can cost the release its objects", Suggestion: remedies,
	}}
}
