package live

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/identity"
)

type containerID struct {
	pod  identity.ID
	uid  types.UID
	name string
}

func (c containerID) String() string { return fmt.Sprintf("container %s of %s", c.name, c.pod) }

// container is what a Pod's status says of the restarts of one container.
type container struct {
	containerID
	restarts int64
	// down is true from its exit to its restart, which a back-off can put beyond any period.
	down bool
}

// containersOf includes init containers, and so sidecars.
func containersOf(pod *unstructured.Unstructured) (containers []container) {
	phase, _, _ := unstructured.NestedString(pod.Object, "status", "phase")
	policy, _, _ := unstructured.NestedString(pod.Object, "spec", "restartPolicy")
	ended := slices.Contains([]string{"Succeeded", "Failed"}, phase)
	for _, key := range []string{"initContainerStatuses", "containerStatuses"} {
		value, _, _ := unstructured.NestedFieldNoCopy(pod.Object, "status", key)
		statuses, _ := value.([]any)
		for _, entry := range statuses {
			status, _ := entry.(map[string]any)
			has := func(fields ...string) bool {
				_, found, _ := unstructured.NestedFieldNoCopy(status, fields...)
				return found
			}
			c := container{containerID: containerID{pod: identity.Of(pod), uid: pod.GetUID()}}
			c.name, _, _ = unstructured.NestedString(status, "name")
			c.restarts, _, _ = unstructured.NestedInt64(status, "restartCount")
			exitCode, _, _ := unstructured.NestedInt64(status, "state", "terminated", "exitCode")
			willRestart := policy == "Always" && key == "containerStatuses" || policy != "Never" && exitCode != 0
			c.down = !ended && (has("state", "waiting") && has("lastState", "terminated") || has("state", "terminated") && willRestart)
			containers = append(containers, c)
		}
	}
	return containers
}
