package flux_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

// family is a cluster with a Widget and its Part. The end-to-end tests use real Pods.
type family struct {
	cluster
	part    *unstructured.Unstructured
	listErr error
	lists   int
}

func (f *family) ListNamespaceScoped(_ context.Context, list *unstructured.UnstructuredList, _ string, _ labels.Selector) error {
	if f.lists++; list.GetKind() == "Part" && f.listErr == nil {
		list.Items = append(list.Items, *f.part)
	}
	return f.listErr
}

const (
	widgetRule = `- {apiVersion: example.com/v1, kind: Widget, current: "status.phase == 'Ready'", message: status.phase,
   causes: [{apiVersion: example.com/v1, kind: Part, refs: "'part'", effect: Fail}]}
`
	partRule = "- {apiVersion: example.com/v1, kind: Part, current: 'false', failed: 'true', message: fault%s}\n"
	// To kstatus this Widget is InProgress too.
	waiting = "{phase: Waiting, conditions: [{type: Reconciling, status: 'True', message: reconciling}]}"
)

func newFamily(t *testing.T, inForce string) (*family, engine.StatusReader) {
	t.Helper()
	explaining, err := health.ParseRules("causes", []byte(widgetRule+fmt.Sprintf(partRule, ", grace: {period: 1h}")))
	require.NoError(t, err)
	build, err := flux.NewStatusReader(nil, flux.Options{
		Annotations: annotated(inForce), CauseRules: func(string) []health.Rule { return explaining },
	})
	require.NoError(t, err)
	m := mapper().(*meta.DefaultRESTMapper)
	m.Add(schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Part"}, meta.RESTScopeNamespace)
	return &family{
		cluster: cluster{obj: widget(t, waiting)},
		part:    decode(t, "{apiVersion: example.com/v1, kind: Part, metadata: {namespace: ns, name: part}, fault: worn out}"),
	}, build(m)
}

func TestOnlyRulesInForceLetACauseDecide(t *testing.T) {
	for name, tc := range map[string]struct {
		inForce string
		status  status.Status
		want    string
	}{
		"none":         {"", status.InProgressStatus, "^reconciling; caused by Part/ns/part: worn out$"},
		"the object's": {widgetRule, status.InProgressStatus, "^Waiting; caused by Part/ns/part: worn out$"},
		"the cause's":  {fmt.Sprintf(partRule, ""), status.InProgressStatus, "^reconciling; caused by Part/ns/part: worn out$"},
		"both":         {widgetRule + fmt.Sprintf(partRule, ""), status.FailedStatus, "^Waiting; caused by Part/ns/part: worn out$"},
		"both, with a window": {
			widgetRule + fmt.Sprintf(partRule, ", grace: {period: 1m}"), status.InProgressStatus, "^Waiting; caused by Part/ns/part: worn out; failing since",
		},
	} {
		t.Run(name, func(t *testing.T) {
			f, reader := newFamily(t, tc.inForce)
			rs, err := reader.ReadStatus(t.Context(), f, widgetID)
			require.NoError(t, err)
			assert.Equal(t, tc.status, rs.Status)
			assert.Regexp(t, tc.want, rs.Message)
			assert.EqualError(t, rs.Error, rs.Message)
		})
	}
}

func TestEachPollListsAfreshAndACauseSurvivesAFailedList(t *testing.T) {
	f, reader := newFamily(t, "")
	poll := func() string {
		rs, err := reader.ReadStatus(t.Context(), f, widgetID)
		require.NoError(t, err)
		return fmt.Sprint(rs.Status, ": ", rs.Message)
	}
	assert.Equal(t, "InProgress: reconciling; caused by Part/ns/part: worn out", poll())
	f.part.Object["fault"] = "cracked"
	assert.Equal(t, "InProgress: reconciling; caused by Part/ns/part: cracked", poll())

	f.listErr = errors.New("rate limited")
	for range 2 {
		assert.Regexp(t, "^InProgress: .*could not look for causes among Part objects: rate limited; last seen InProgress: .*cracked$", poll())
	}

	f.obj, f.lists = widget(t, "{phase: Ready}"), 0
	assert.Equal(t, "Current: Resource is current", poll())
	assert.Zero(t, f.lists)
}

func TestCausesLeaveJobsAndPodsToReadersThatAreNotKnown(t *testing.T) {
	_, reader := newFamily(t, "")
	for kind, alone := range map[string]bool{"Deployment.apps": true, "Job.batch": false, "Pod": false} {
		assert.Equal(t, alone, reader.Supports(schema.ParseGroupKind(kind)), kind)
		assert.True(t, flux.Combine(reader, nil)[0].Supports(schema.ParseGroupKind(kind)), kind)
	}
}

func TestAnUnchangedObjectsCausesAreReadLessOftenButNeverDecideWhenOld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, reader := newFamily(t, widgetRule+"- {apiVersion: example.com/v1, kind: Part, current: \"fault == ''\", failed: \"fault != ''\", grace: {period: 5m}}")
		const polls = 60
		for i := range polls + 1 {
			if i == polls {
				f.part = f.part.DeepCopy()
				f.part.Object["fault"] = "" // just as its window closes
			}
			rs, err := reader.ReadStatus(t.Context(), f, widgetID)
			require.NoError(t, err)
			require.Equal(t, status.InProgressStatus, rs.Status, "poll %d", i)
			time.Sleep(5 * time.Second)
		}
		assert.Less(t, f.lists, 2*polls/3, "of Parts and of Events")
	})
}

func TestAWaitReadsWhatHoldsAndNeverWhatWarns(t *testing.T) {
	for effect, want := range map[string]status.Status{"Hold": status.FailedStatus, "Warn": status.CurrentStatus, "Fail": status.CurrentStatus} {
		f, reader := newFamily(t, strings.Replace(widgetRule, "Fail", effect, 1)+fmt.Sprintf(partRule, ""))
		f.obj = widget(t, "{phase: Ready}")
		rs, err := reader.ReadStatus(t.Context(), f, widgetID)
		require.NoError(t, err)
		assert.Equal(t, want, rs.Status, effect)
		assert.Equal(t, effect == "Hold", f.lists > 0, effect)
	}
}
