// Package helmrelease reads what a Flux HelmRelease says about its Helm release:
// where it is, how long Helm may take, and by which rules it is healthy.
package helmrelease

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/sets/origin"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Kind is that of a HelmRelease, at any version.
var Kind = origin.HelmRelease.GroupKind().WithVersion("")

// HelmRelease is a live one. Its defaults are helm-controller's.
type HelmRelease struct{ *unstructured.Unstructured }

// Origin returns the HelmRelease with which helm-controller labelled a manifest.
func Origin(manifest []*unstructured.Unstructured) (types.NamespacedName, bool) {
	for _, obj := range manifest {
		if name := origin.Flux(obj, origin.HelmRelease); name.Name != "" && name.Namespace != "" {
			return name, true
		}
	}
	return types.NamespacedName{}, false
}

func (h HelmRelease) spec(path ...string) string {
	s, _, _ := unstructured.NestedString(h.Object, append([]string{"spec"}, path...)...)
	return s
}

func (h HelmRelease) field(path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(h.Object, path...)
	return value
}

// Storage gives the release's name, and the namespace of its records.
func (h HelmRelease) Storage() types.NamespacedName {
	name := h.GetName()
	if target := h.spec("targetNamespace"); target != "" {
		name = target + "-" + name
	}
	name = cmp.Or(h.spec("releaseName"), name)
	const longest, kept, hashBytes = 53, 40, 6
	if len(name) > longest {
		sum := sha256.Sum256([]byte(name))
		name = fmt.Sprintf("%s-%x", name[:kept], sum[:hashBytes])
	}
	return types.NamespacedName{Namespace: cmp.Or(h.spec("storageNamespace"), h.GetNamespace()), Name: name}
}

// IsRemote reports whether the release is in another cluster.
func (h HelmRelease) IsRemote() bool { return h.field("spec", "kubeConfig") != nil }

// HasLiveStatus reports whether its conditions say anything about the release:
// helm-controller has written some, and has not been told to stop.
func (h HelmRelease) HasLiveStatus() bool {
	conditions, _ := h.field("status", "conditions").([]any)
	return len(conditions) > 0 && h.field("spec", "suspend") != true
}

var actions = map[string]string{"pending-install": "install", "pending-upgrade": "upgrade", "pending-rollback": "rollback", "uninstalling": "uninstall"}

// Timeout is how long Helm waits at each step of the action that leaves a record
// in this status.
func (h HelmRelease) Timeout(status string) time.Duration {
	timeout, err := time.ParseDuration(cmp.Or(h.spec(actions[status], "timeout"), h.spec("timeout")))
	if err != nil {
		return 5 * time.Minute
	}
	return timeout
}

// Rules are those of spec.healthCheckExprs and of the annotation.
func (h HelmRelease) Rules() ([]health.Rule, error) {
	// The rest of it, values included, is kept from the parser and its errors.
	carrier := map[string]any{
		"kind":     Kind.Kind,
		"metadata": map[string]any{"annotations": map[string]any{health.RulesAnnotation: h.field("metadata", "annotations", health.RulesAnnotation)}},
		"spec":     map[string]any{"healthCheckExprs": h.field("spec", "healthCheckExprs")},
	}
	data, err := yaml.Marshal(carrier)
	if err != nil {
		return nil, err
	}
	rules, err := health.ParseRules(bundle.RefOf(h.Unstructured).String(), data)
	// Flux applies them to the chart's Secrets and ConfigMaps, never to Helm's own.
	for i, r := range rules {
		if r.Current != "" && !strings.Contains(r.APIVersion, "/") && slices.Contains([]string{"", "Secret", "ConfigMap"}, r.Kind) {
			rules[i].Match = "!metadata.name.startsWith('sh.helm.release.v1.') && (" + cmp.Or(r.Match, "true") + "\n)"
		}
	}
	return rules, err
}
