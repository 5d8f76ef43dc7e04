package release

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/origin"
)

const defaultHelmTimeout = 5 * time.Minute

func readHelmRelease(r *Release) {
	readFlux(r)
	r.Record, r.WaitsForAll = r.record(), true
	r.Waits = []Wait{r.helmWait("install"), r.helmWait("upgrade")}
	switch {
	case r.text("spec", "waitStrategy", "name") == "legacy":
		r.NoWait = Legacy
	case r.text("spec", "waitStrategy", "name") == "" && r.gates[UseHelm3Defaults]:
		r.NoWait = Helm3Defaults
	case r.field("spec", "install", "disableWait") == true && r.field("spec", "upgrade", "disableWait") == true:
		r.NoWait = WaitDisabled
	}
}

func (r *Release) record() types.NamespacedName {
	name := r.Name
	if target := r.text("spec", "targetNamespace"); target != "" {
		name = target + "-" + name
	}
	name = cmp.Or(r.text("spec", "releaseName"), name)
	const longest, kept, hashBytes = 53, 40, 6
	if len(name) > longest {
		sum := sha256.Sum256([]byte(name))
		name = fmt.Sprintf("%s-%x", name[:kept], sum[:hashBytes])
	}
	return types.NamespacedName{Namespace: cmp.Or(r.text("spec", "storageNamespace"), r.Namespace), Name: name}
}

func (r *Release) helmWait(action string) Wait {
	w := Wait{Action: action, Timeout: r.duration(defaultHelmTimeout, "spec", "timeout"), TimeoutKey: "spec.timeout", OnFailure: r.remediation(action)}
	if r.field("spec", action, "timeout") != nil {
		w.Timeout, w.TimeoutKey = r.duration(0, "spec", action, "timeout"), "spec."+action+".timeout"
	}
	return w
}

var actions = map[string]string{"pending-install": "install", "pending-upgrade": "upgrade", "pending-rollback": "rollback", "uninstalling": "uninstall"}

// HelmTimeout is how long Helm waits at each step of the action that leaves a
// record in this status.
func (r *Release) HelmTimeout(status string) time.Duration {
	return cmp.Or(r.helmWait(actions[status]).Timeout, defaultHelmTimeout)
}

// Origin returns the HelmRelease with which helm-controller labelled a manifest.
func Origin(manifest []*unstructured.Unstructured) (types.NamespacedName, bool) {
	for _, obj := range manifest {
		if name := origin.Flux(obj, origin.HelmRelease); name.Name != "" && name.Namespace != "" {
			return name, true
		}
	}
	return types.NamespacedName{}, false
}
