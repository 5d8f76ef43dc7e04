package release

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// AwaitRetry takes the verdict on a failed revision. If the HelmRelease has
// changed since, the failures are those of the earlier spec, and become InProgress.
// The HelmRelease's own verdict stands.
func (r *Release) AwaitRetry(v bundle.Verdict) bundle.Verdict {
	if !r.hasUntriedChange() {
		return v
	}
	items := slices.Clone(v.Items)
	for i := range items {
		if item := &items[i]; item.Status == health.Failed && item.Ref != r.Ref {
			item.Status, item.Reason = health.InProgress, health.ReasonStaleGeneration
			item.Message = text.Message("Flux has yet to try the changed HelmRelease; before that: " + item.Message)
		}
	}
	return bundle.Summarize(items, v.Problems...)
}

func (r *Release) hasUntriedChange() bool {
	attempted, isKnown := r.field("status", "lastAttemptedGeneration").(int64)
	if !isKnown || !r.HasLiveStatus() {
		return false
	}
	// helm-controller notes the attempt, and resets its count of failures, before Helm writes a record.
	failures, _, _ := unstructured.NestedInt64(r.Object.Object, "status", "failures")
	return attempted != r.Object.GetGeneration() || (failures == 0 && r.condition("Ready")["status"] == "Unknown")
}
