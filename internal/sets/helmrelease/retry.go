package helmrelease

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/safe/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// AwaitRetry takes the verdict on a failed revision. If the HelmRelease has
// changed since, the failures are those of the earlier spec, and become InProgress.
// The HelmRelease's own verdict stands.
func (h HelmRelease) AwaitRetry(v bundle.Verdict) bundle.Verdict {
	if !h.hasUntriedChange() {
		return v
	}
	items := slices.Clone(v.Items)
	for i := range items {
		if item := &items[i]; item.Status == health.Failed && item.Ref != bundle.RefOf(h.Unstructured) {
			item.Status, item.Reason = health.InProgress, health.ReasonStaleGeneration
			item.Message = text.Message("Flux has yet to try the changed HelmRelease; before that: " + item.Message)
		}
	}
	return bundle.Summarize(items, v.Problems...)
}

func (h HelmRelease) hasUntriedChange() bool {
	attempted, isKnown := h.field("status", "lastAttemptedGeneration").(int64)
	if !isKnown || !h.HasLiveStatus() {
		return false
	}
	// helm-controller notes the attempt, and resets its count of failures, before Helm writes a record.
	failures, _, _ := unstructured.NestedInt64(h.Object, "status", "failures")
	return attempted != h.GetGeneration() || (failures == 0 && h.isRunning())
}

func (h HelmRelease) isRunning() bool {
	conditions, _ := h.field("status", "conditions").([]any)
	return slices.ContainsFunc(conditions, func(c any) bool {
		condition, _ := c.(map[string]any)
		return condition["type"] == "Ready" && condition["status"] == "Unknown"
	})
}
