package fleet

import (
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// ResourceKey names an object in Fleet's JSON.
type ResourceKey struct {
	Kind       string `json:"kind,omitempty"`
	APIVersion string `json:"apiVersion,omitempty"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name,omitempty"`
}

func keyOf(r bundle.Ref) ResourceKey {
	return ResourceKey{text.Message(r.Kind), text.Message(r.APIVersion), text.Message(r.Namespace), text.Message(r.Name)}
}

// String is like "deployment.apps shop/web" or "namespace.v1 shop".
func (k ResourceKey) String() string {
	kind, name := strings.ToLower(k.Kind), k.Name
	if k.APIVersion != "" {
		groupOrVersion, _, _ := strings.Cut(k.APIVersion, "/")
		kind += "." + groupOrVersion
	}
	if k.Namespace != "" {
		name = k.Namespace + "/" + name
	}
	return kind + " " + name
}

func (k ResourceKey) sortKey() string {
	return k.APIVersion + "/" + k.Kind + "/" + k.Namespace + "/" + k.Name
}

// NonReadyStatus is an object that is not ready.
type NonReadyStatus struct {
	UID types.UID `json:"uid,omitempty"`
	ResourceKey
	Summary Summary `json:"summary"`
}

// String is Fleet's message for the object.
func (s NonReadyStatus) String() string { return s.ResourceKey.String() + " " + s.Summary.String() }

// ModifiedStatus is an object that is missing or has drifted.
type ModifiedStatus struct {
	ResourceKey
	Missing bool `json:"missing,omitempty"`
	// Exist, with Missing, and Delete are for a host that tracks ownership: the
	// object is another's, or is left over. [StatusOf] sets neither.
	Exist  bool `json:"exist,omitempty"`
	Delete bool `json:"delete,omitempty"`
	// Patch is [bundle.Drift]'s.
	Patch string `json:"patch,omitempty"`
}

// String is Fleet's message for the object.
func (s ModifiedStatus) String() string {
	what := "modified " + s.Patch
	switch {
	case s.Missing && s.Exist:
		what = "is not owned by us"
	case s.Missing:
		what = "missing"
	case s.Delete:
		what = "extra"
	}
	return s.ResourceKey.String() + " " + what
}

// ResourceCounts counts each object once: one that is modified and not ready is
// Modified. As in Fleet's agent, WaitApplied and Unknown stay zero.
type ResourceCounts struct {
	Ready        int `json:"ready"`
	DesiredReady int `json:"desiredReady"`
	WaitApplied  int `json:"waitApplied"`
	Modified     int `json:"modified"`
	Orphaned     int `json:"orphaned"`
	Missing      int `json:"missing"`
	Unknown      int `json:"unknown"`
	NotReady     int `json:"notReady"`
}
