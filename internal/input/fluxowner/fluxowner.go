// Package fluxowner reads how a HelmRelease or Kustomization waits for its objects,
// and the mode that its annotations ask for.
package fluxowner

import (
	"time"

	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/input/yamlfile"
)

// Owner is a HelmRelease or Kustomization.
type Owner struct {
	helm bool
	spec yamlfile.Node
}

// Of reads a manifest.
func Of(n yamlfile.Node) Owner { return Owner{n.Get("kind").Is("HelmRelease"), n.Get("spec")} }

// NoWait is a reason why an owner runs no rule on its objects.
type NoWait string

// The reasons.
const (
	NoChecks     NoWait = "it has neither spec.wait nor spec.healthChecks"
	Legacy       NoWait = "it has the legacy wait strategy"
	WaitDisabled NoWait = "disableWait is set for both install and upgrade"
)

// WhyNoWait is empty if the owner runs its rules.
func (o Owner) WhyNoWait() NoWait {
	switch {
	case !o.WaitsForAll() && len(o.HealthChecks()) == 0:
		return NoChecks
	case o.helm && o.spec.Get("waitStrategy", "name").Is("legacy"):
		return Legacy
	case o.helm && is(o.spec.Get("install", "disableWait"), true) && is(o.spec.Get("upgrade", "disableWait"), true):
		return WaitDisabled
	default:
		return ""
	}
}

// WaitsForAll is false for a Kustomization that waits only for its HealthChecks.
// A value such as a placeholder counts as true.
func (o Owner) WaitsForAll() bool {
	return o.helm || (!o.spec.Get("wait").IsNull() && !is(o.spec.Get("wait"), false))
}

// HealthChecks are the references in spec.healthChecks.
func (o Owner) HealthChecks() []yamlfile.Node { return o.spec.Get("healthChecks").Items() }

// is reads a boolean as Kubernetes does, and records no fault for another value.
func is(n yamlfile.Node, want bool) bool {
	if n.IsNull() {
		return false
	}
	var value bool
	document, err := n.YAML()
	return err == nil && yaml.Unmarshal(document, &value) == nil && value == want
}

// Timeout returns the shortest wait that the owner allows and the key that sets
// it, or zero if it cannot be read.
func (o Owner) Timeout() (time.Duration, string) {
	read := func(fallback time.Duration, keys ...string) time.Duration {
		if o.spec.Get(keys...).IsNull() {
			return fallback
		}
		d, _ := time.ParseDuration(o.spec.Get(keys...).Text())
		return d
	}
	const margin = 30 * time.Second // kustomize-controller's, and its least timeout
	if !o.helm {
		timeout := read(0, "timeout")
		if interval := read(0, "interval"); o.spec.Get("timeout").IsNull() && interval > 0 {
			timeout = max(interval-margin, margin)
		}
		if timeout == 0 {
			return 0, ""
		}
		return max(timeout, margin), "spec.timeout"
	}
	general := read(5*time.Minute, "timeout")
	action := "install"
	if read(general, "upgrade", "timeout") < read(general, action, "timeout") {
		action = "upgrade"
	}
	if o.spec.Get(action, "timeout").IsNull() {
		return general, "spec.timeout"
	}
	return read(general, action, "timeout"), "spec." + action + ".timeout"
}
