package lint

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
	"github.com/celhealth/celhealth/internal/model/release"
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
func (o *owner) checkWaits() []Finding {
	f := Finding{ID: NeverRuns, Severity: Error, Line: o.spec.Get("healthCheckExprs").Line}
	if f.Line == 0 {
		f.Line = o.annotation.Line
	}
	if o.patch {
		return nil
	}
	switch o.NoWait {
	case release.NoChecks:
		f.Message = "the Kustomization has neither spec.wait nor spec.healthChecks, so Flux never runs these rules and reports it ready whatever its objects say"
		f.Suggestion = "add wait: true to spec, or list the objects in spec.healthChecks"
	case release.Legacy:
		f.Message = "the legacy wait strategy never runs these rules, so the release succeeds whatever they would say"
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
	if c.owner.WaitsForAll || len(c.owner.Checks) == 0 || slices.ContainsFunc(c.owner.Checks, func(ref bundle.Ref) bool {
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
