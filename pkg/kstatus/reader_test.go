package kstatus_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/cli-utils/pkg/object"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/kstatus"
)

// The logic is shared with package flux, and tested there.
func TestReaderSpeaksCliUtilsTypes(t *testing.T) {
	newReader, err := kstatus.NewStatusReader([]health.Rule{{
		APIVersion: "example.com/v1", Kind: "Widget", Match: "has(status.phase)",
		Current: "status.phase == 'Ready'", Failed: "status.phase == 'Broken'", Message: "status.phase",
	}}, kstatus.Options{})
	require.NoError(t, err)

	for _, tc := range []struct {
		status, message string
		want            status.Status
		hasError        bool
	}{
		{"{phase: Ready}", "Ready", status.CurrentStatus, false},
		{"{phase: New}", "New", status.InProgressStatus, true},
		{"{phase: Broken}", "Broken", status.FailedStatus, true},
		{"{conditions: [{type: Stalled, status: 'True', message: unmatched}]}", "unmatched", status.FailedStatus, false},
	} {
		t.Run(tc.message, func(t *testing.T) {
			obj := &unstructured.Unstructured{}
			manifest := "{apiVersion: example.com/v1, kind: Widget, metadata: {namespace: ns, name: a}, status: " + tc.status + "}"
			require.NoError(t, yaml.Unmarshal([]byte(manifest), obj))
			rs, err := newReader(nil).ReadStatusForObject(t.Context(), nil, obj)
			require.NoError(t, err)
			assert.Equal(t, object.UnstructuredToObjMetadata(obj), rs.Identifier)
			assert.Same(t, obj, rs.Resource)
			assert.Equal(t, tc.want, rs.Status)
			assert.Equal(t, tc.message, rs.Message)
			assert.Equal(t, tc.hasError, rs.Error != nil)
		})
	}
}

func TestFaultyRule(t *testing.T) {
	_, err := kstatus.NewStatusReader([]health.Rule{{APIVersion: "example.com/v1", Current: "("}}, kstatus.Options{})
	var fault *health.RuleError
	require.ErrorAs(t, err, &fault)
	assert.Equal(t, "current", fault.Key)
}
