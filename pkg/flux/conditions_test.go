package flux_test

import (
	"testing"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/pkg/runtime/conditions"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/validation"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestSetConditions(t *testing.T) {
	type state = map[string]metav1.ConditionStatus
	waiting := state{"Other": "True", "Ready": "Unknown", "Reconciling": "True"}
	cases := []struct {
		result  health.Result
		want    state
		reason  string
		kstatus status.Status
	}{
		{health.Result{Status: health.Current, Reason: health.ReasonSuppressed, Message: "100%"}, state{"Other": "True", "Ready": "True"}, "Suppressed", status.CurrentStatus},
		{health.Result{Status: health.Failed, Reason: health.ReasonGraceExpired, Message: "%s"}, state{"Other": "True", "Ready": "False", "Stalled": "True"}, "GraceExpired", status.FailedStatus},
		{health.Result{Status: health.InProgress, Reason: health.ReasonGrace, Message: "5%d"}, waiting, "Grace", status.InProgressStatus},
		{health.Result{Status: health.Unknown, Reason: health.ReasonMissingField}, waiting, "MissingField", status.InProgressStatus},
		{health.Result{Status: health.Terminating, Reason: health.ReasonDeleting}, waiting, "Deleting", status.InProgressStatus},
		{health.Result{Status: health.NotFound}, waiting, "NotFound", status.InProgressStatus},
		{health.Result{}, waiting, "Unknown", status.InProgressStatus},
	}
	for _, before := range cases {
		for _, tc := range cases {
			t.Run(before.reason+" to "+tc.reason, func(t *testing.T) {
				obj := widget(t, "{}")
				setter := conditions.UnstructuredSetter(obj)
				conditions.MarkTrue(setter, "Other", tc.reason, "%s", tc.result.Message)
				flux.SetConditions(setter, before.result)
				flux.SetConditions(setter, tc.result)

				got := state{}
				for _, c := range setter.GetConditions() {
					got[c.Type] = c.Status
					assert.Equal(t, tc.reason, c.Reason)
					assert.Equal(t, tc.result.Message, c.Message)
					assert.Equal(t, obj.GetGeneration(), c.ObservedGeneration)
				}
				assert.Equal(t, tc.want, got)
				assert.Empty(t, validation.ValidateConditions(setter.GetConditions(), nil))
				computed, err := status.Compute(obj)
				require.NoError(t, err)
				assert.Equal(t, tc.kstatus, computed.Status)
			})
		}
	}
}
