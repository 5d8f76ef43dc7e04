package lint

import (
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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

// checkWindows looks only at the durations that the owner's own rule sets.
func (c *checker) checkWindows() {
	timeout, timeoutKey := c.owner.Timeout()
	check := func(key string, window *metav1.Duration, consequence string) {
		if window != nil && timeout > 0 && window.Duration >= timeout {
			c.report(Finding{
				ID: WindowOverTimeout, Severity: Warning, Key: key,
				Message:    fmt.Sprintf("%s is %s but Flux stops waiting after %s, so %s", key, window.Duration, timeout, consequence),
				Suggestion: fmt.Sprintf("set %s to %s or more, or shorten %s", timeoutKey, window.Duration+time.Minute, key),
			})
		}
	}
	if g := c.written.Grace; g != nil {
		check("grace.period", g.Period, "a failure ends as a timeout before its window has closed")
	}
	if s := c.written.Suppress; s != nil {
		check("suppress.settle", s.Settle, "the wait times out on an object that has healed")
	}
	if d := c.written.Deadline; d != nil {
		check("deadline.after", d.After, "the wait times out before the deadline")
	}
}
