package release

import (
	"cmp"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/diff"
	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// readFlux reads what a HelmRelease and a Kustomization say alike.
func readFlux(r *Release) {
	r.Suspended, r.Remote = r.field("spec", "suspend") == true, r.field("spec", "kubeConfig") != nil
	r.Applied = r.condition("Ready")["status"] == "True" && r.field("status", "observedGeneration") == r.field("metadata", "generation")
	// The host's default service account is one in each namespace. fmt sorts a map.
	r.Credentials = fmt.Sprintf("%s %s %q %q", r.Kind, r.Namespace, r.text("spec", "serviceAccountName"), r.field("spec", "kubeConfig"))
	if r.field("status", "inventory") != nil {
		r.Inventory = []bundle.Ref{}
	}
	for _, e := range r.entries("status", "inventory", "entries") {
		if ref, ok := identity.ParseInventory(e.text("id"), e.text("v")); ok {
			r.Inventory = append(r.Inventory, ref)
		} else {
			r.Fault = fmt.Errorf("status.inventory: %q is not NAMESPACE_NAME_GROUP_KIND", text.Line(e.text("id"), 200))
		}
	}
}

// duration is zero for a value that cannot be read.
func (r *Release) duration(fallback time.Duration, path ...string) time.Duration {
	if r.field(path...) == nil {
		return fallback
	}
	d, _ := time.ParseDuration(r.text(path...))
	return d
}

func readKustomization(r *Release) {
	readFlux(r)
	// A value such as a placeholder counts as true.
	if wait := r.field("spec", "wait"); wait != nil && wait != false {
		r.WaitsForAll = true
	} else {
		for _, e := range r.entries("spec", "healthChecks") {
			r.Checks = append(r.Checks, e.ref(cmp.Or(e.text("apiVersion"), "apps/v1")))
		}
		if len(r.Checks) == 0 {
			r.NoWait = NoChecks
		}
	}
	const margin = 30 * time.Second // kustomize-controller's, and its least timeout
	timeout := r.duration(0, "spec", "timeout")
	if interval := r.duration(0, "spec", "interval"); r.field("spec", "timeout") == nil && interval > 0 {
		timeout = max(interval-margin, margin)
	}
	if timeout > 0 {
		r.Waits = []Wait{{Timeout: max(timeout, margin), TimeoutKey: "spec.timeout"}}
	}
	r.exempt = func(live *unstructured.Unstructured) string {
		if diff.IsSkipped(live.Object) {
			return "it is marked for Flux not to apply, so Flux does not wait for it"
		}
		return ""
	}
}

// ServiceAccount is the one as which Flux applies the release. It has no name if Flux uses its own.
func (r *Release) ServiceAccount(fallback string) types.NamespacedName {
	return types.NamespacedName{Namespace: r.Namespace, Name: cmp.Or(r.text("spec", "serviceAccountName"), fallback)}
}
