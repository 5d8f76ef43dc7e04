// Package release reads what a host applied as one: a HelmRelease, a
// Kustomization, a Fleet BundleDeployment or an Argo CD Application. Each has
// one reader, and every command and host takes the value that it gives.
package release

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/origin"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// Kind is a kind of release.
type Kind struct {
	// The version is the one by which to name a release that does not exist.
	schema.GroupVersionKind
	// Names are those that a user may type. The first is the usual one.
	Names []string
	read  func(*Release)
}

// The kinds.
var (
	HelmRelease      = Kind{origin.HelmRelease, []string{"helmrelease", "helmreleases", "hr"}, readHelmRelease}
	Kustomization    = Kind{origin.Kustomization, []string{"kustomization", "kustomizations", "ks"}, readKustomization}
	BundleDeployment = Kind{schema.FromAPIVersionAndKind("fleet.cattle.io/v1alpha1", "BundleDeployment"), []string{"bundledeployment", "bundledeployments", "bd"}, readBundleDeployment}
	Application      = Kind{schema.FromAPIVersionAndKind("argoproj.io/v1alpha1", "Application"), []string{"application", "applications", "app", "apps"}, readApplication}

	Kinds = []Kind{HelmRelease, Kustomization, BundleDeployment, Application}
)

// Release is what every kind of release says. Its defaults are its host's.
type Release struct {
	bundle.Ref
	Object *unstructured.Unstructured

	// Applied is true if the host has applied what the release now asks for.
	Applied   bool
	Suspended bool
	// Remote is true if its objects are in another cluster.
	Remote bool
	// Credentials are equal for releases that their host reads and writes as the same user.
	Credentials string

	// Record is the name of its Helm release, and the namespace of Helm's records.
	Record types.NamespacedName
	// Inventory holds what was applied. It is nil if the release does not say.
	Inventory []bundle.Ref
	// Fault is why the Inventory is not whole.
	Fault error

	// WaitsForAll is true if the host waits for the Inventory, and else it waits for the Checks.
	WaitsForAll bool
	Checks      []bundle.Ref
	// NoWait is empty if the host's wait runs rules.
	NoWait NoWait
	// Waits has one for each action that applies it.
	Waits []Wait

	gates Gates
	// exempt is as [Release.Exempts]. It may be nil.
	exempt func(*unstructured.Unstructured) string
}

// Wait is how long a host waits after one action.
type Wait struct {
	// Action is "install" or "upgrade" for a HelmRelease, and else empty.
	Action string
	// Timeout is zero if it cannot be read. TimeoutKey is the field that sets it.
	Timeout    time.Duration
	TimeoutKey string
	// OnFailure is what the host does to the release when this wait fails or times out.
	OnFailure Remediation
}

// NoWait is a reason why a host runs no rule on a release's objects.
type NoWait string

// The reasons.
const (
	NoChecks      NoWait = "it has neither spec.wait nor spec.healthChecks"
	Legacy        NoWait = "it has the legacy wait strategy"
	Helm3Defaults NoWait = "the feature gate UseHelm3Defaults gives it the legacy wait strategy"
	WaitDisabled  NoWait = "disableWait is set for both install and upgrade"
)

// IsLegacy reports whether the host does wait, but calls no status reader.
func (n NoWait) IsLegacy() bool { return n == Legacy || n == Helm3Defaults }

// Of reads an object of one of the [Kinds], and returns nil for any other. A
// field of the wrong type, as in a template, counts as absent.
func Of(obj *unstructured.Unstructured) *Release { return Gates{}.Read(obj) }

// Read is [Of] for a host with these gates.
func (g Gates) Read(obj *unstructured.Unstructured) *Release {
	for _, kind := range Kinds {
		if kind.Kind == obj.GetKind() {
			r := &Release{Ref: bundle.RefOf(obj), Object: obj, gates: g}
			kind.read(r)
			return r
		}
	}
	return nil
}

// ShortestWait is zero for a release that has none.
func (r *Release) ShortestWait() Wait {
	if len(r.Waits) == 0 {
		return Wait{}
	}
	return slices.MinFunc(r.Waits, func(a, b Wait) int { return cmp.Compare(a.Timeout, b.Timeout) })
}

// Members are the objects to judge: the Inventory and the Checks, each once,
// without the release itself.
func (r *Release) Members() []bundle.Ref {
	seen := map[identity.ID]bool{identity.OfRef(r.Ref): true}
	return slices.DeleteFunc(slices.Concat(r.Inventory, r.Checks), func(ref bundle.Ref) bool {
		again := seen[identity.OfRef(ref)]
		seen[identity.OfRef(ref)] = true
		return again
	})
}

// Exempts says why the host pays no heed to the health of a member, if that is so.
func (r *Release) Exempts(live *unstructured.Unstructured) string {
	if r.exempt == nil || slices.ContainsFunc(r.Checks, func(ref bundle.Ref) bool { return identity.OfRef(ref) == identity.Of(live) }) {
		return ""
	}
	return r.exempt(live)
}

func (r *Release) field(path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(r.Object.Object, path...)
	return value
}

func (r *Release) text(path ...string) string {
	s, _ := r.field(path...).(string)
	return s
}

// entry is an item of a list in a release.
type entry map[string]any

func (r *Release) entries(path ...string) []entry {
	items, _ := r.field(path...).([]any)
	entries := make([]entry, len(items))
	for i, item := range items {
		entries[i], _ = item.(map[string]any)
	}
	return entries
}

func (e entry) text(key string) string {
	s, _ := e[key].(string)
	return s
}

func (e entry) ref(apiVersion string) bundle.Ref {
	return bundle.Ref{APIVersion: apiVersion, Kind: e.text("kind"), Namespace: e.text("namespace"), Name: e.text("name")}
}

// condition is nil if the release has none of that type.
func (r *Release) condition(conditionType string) entry {
	for _, c := range r.entries("status", "conditions") {
		if c["type"] == conditionType {
			return c
		}
	}
	return nil
}
