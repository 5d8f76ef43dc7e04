package flux

import (
	"cmp"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"

	"github.com/celhealth/celhealth/pkg/health"
)

// SetConditions writes result to obj's conditions, with its reason and message,
// and leaves conditions of other types alone.
//
//	Current    Ready=True
//	Failed     Ready=False    Stalled=True
//	otherwise  Ready=Unknown  Reconciling=True
//
// Ready is False only for Failed, because rules commonly read that as a failure
// and would cut a grace window short.
func SetConditions(obj conditions.Setter, result health.Result) {
	// The API server refuses a condition without a reason.
	reason := cmp.Or(string(result.Reason), string(result.Status), string(health.Unknown))
	switch result.Status {
	case health.Current:
		conditions.Delete(obj, meta.ReconcilingCondition)
		conditions.Delete(obj, meta.StalledCondition)
		conditions.MarkTrue(obj, meta.ReadyCondition, reason, "%s", result.Message)
	case health.Failed:
		conditions.MarkStalled(obj, reason, "%s", result.Message)
		conditions.MarkFalse(obj, meta.ReadyCondition, reason, "%s", result.Message)
	default:
		conditions.MarkReconciling(obj, reason, "%s", result.Message)
		conditions.MarkUnknown(obj, meta.ReadyCondition, reason, "%s", result.Message)
	}
}
