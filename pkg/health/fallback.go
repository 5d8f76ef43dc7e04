package health

import (
	"errors"
	"fmt"
	"maps"
	"time"

	kstatus "github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/deletion"
	"github.com/celhealth/celhealth/internal/base/text"
)

// fallback judges an object that no rule covers, with the kstatus that Flux uses.
func fallback(obj *unstructured.Unstructured, now func() time.Time) (result Result) {
	unreadable := func(cause any) Result {
		return (&failure{ReasonInvalidObject, errors.New(text.Message(fmt.Sprintf("kstatus cannot read the object: %v", cause)))}).result()
	}
	// kstatus asserts the types of some fields without checking them.
	defer func() {
		if r := recover(); r != nil {
			result = unreadable(r)
		}
	}()
	var young time.Duration
	if obj.Object["kind"] == "Pod" {
		obj, young = withoutWallClock(obj, now())
	}
	computed, err := kstatus.Compute(obj)
	if err != nil {
		return unreadable(err)
	}
	result = Result{Status: Status(computed.Status), Reason: ReasonNoRule, Message: text.Message(computed.Message)}
	if result.Status == Terminating {
		result.Message = text.Message(deletion.Describe(obj.Object))
	}
	if result.Message == "" {
		result.Message = "kstatus reports " + string(result.Status)
	}
	if result.Status == InProgress {
		result.RequeueAfter = young
	}
	return result
}

// withoutWallClock gives a Pod an age on which the wall clock and now agree:
// kstatus reads the wall clock to fail a Pod that stays unschedulable. It also
// returns how much longer the Pod is too young for that.
func withoutWallClock(pod *unstructured.Unstructured, now time.Time) (*unstructured.Unstructured, time.Duration) {
	metadata, ok := pod.Object["metadata"].(map[string]any)
	if !ok {
		return pod, 0
	}
	young := max(pod.GetCreationTimestamp().Add(kstatus.ScheduleWindow).Sub(now), 0)
	object, metadata := maps.Clone(pod.Object), maps.Clone(metadata)
	if object["metadata"], metadata["creationTimestamp"] = metadata, "1970-01-01T00:00:00Z"; young > 0 {
		metadata["creationTimestamp"] = "9999-01-01T00:00:00Z"
	}
	return &unstructured.Unstructured{Object: object}, young
}
