package lint

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/input/fluxowner"
	"github.com/celhealth/celhealth/internal/input/yamlfile"
	"github.com/celhealth/celhealth/pkg/health"
)

// owner is a HelmRelease or Kustomization.
type owner struct {
	fluxowner.Owner
	object, spec, annotation yamlfile.Node
	// patch is set for what looks like a kustomize patch, which cannot show how
	// the whole object waits.
	patch bool
}

func newOwner(n yamlfile.Node, named bool) *owner {
	o := &owner{Owner: fluxowner.Of(n), object: n, spec: n.Get("spec"), annotation: n.Get("metadata", "annotations", health.RulesAnnotation)}
	hasSource := slices.ContainsFunc([]string{"sourceRef", "chart", "chartRef"}, func(key string) bool { return !o.spec.Get(key).IsNull() })
	o.patch = !named && !hasSource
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
	switch o.WhyNoWait() {
	case fluxowner.NoChecks:
		f.Message = "the Kustomization has neither spec.wait nor spec.healthChecks, so Flux never runs these rules and reports it ready whatever its objects say"
		f.Suggestion = "add wait: true to spec, or list the objects in spec.healthChecks"
	case fluxowner.Legacy:
		f.Message = "the legacy wait strategy never runs these rules, so the release succeeds whatever they would say"
		f.Suggestion = "set spec.waitStrategy.name to poller"
	case fluxowner.WaitDisabled:
		f.Message = "disableWait is set for both install and upgrade, so these rules judge only hooks, and the release succeeds whatever its other objects say"
		f.Suggestion = "remove disableWait from spec.install and spec.upgrade"
	default:
		return nil
	}
	return []Finding{f}
}

// checkListed finds a rule for a kind that a Kustomization does not wait for.
func (c *checker) checkListed() {
	listed := c.owner.HealthChecks()
	if c.owner.WaitsForAll() || len(listed) == 0 {
		return
	}
	for _, item := range listed {
		apiVersion, kind := item.Get("apiVersion").Text(), item.Get("kind").Text()
		if apiVersion == "" || placeholder.MatchString(apiVersion+kind) || c.selector().Covers(schema.FromAPIVersionAndKind(apiVersion, kind).GroupKind()) {
			return
		}
	}
	c.report(Finding{
		ID: NeverRuns, Severity: Warning, Key: "kind",
		Message:    "spec.healthChecks lists no object that this rule covers, so Flux never runs it",
		Suggestion: "list such an object in spec.healthChecks, or add wait: true to spec",
	})
}
