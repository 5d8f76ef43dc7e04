package flux_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/cli-utils/pkg/object"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/runtime/cel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

var widgetID = object.ObjMetadata{Namespace: "ns", Name: "a", GroupKind: widgetKind}

func TestReadStatusAgreesWithFlux(t *testing.T) {
	widgets := schema.GroupResource{Group: "example.com", Resource: "widgets"}
	forbidden := apierrors.NewForbidden(widgets, "a", errors.New("no role"))
	checks := append(widgetChecks(), check("example.com/v1", "Unserved", "true", ""))
	for name, tc := range map[string]struct {
		kind    string
		cluster cluster
		want    status.Status
		cause   string
	}{
		"current":          {cluster: cluster{obj: widget(t, "{phase: Ready}")}, want: status.CurrentStatus},
		"failed":           {cluster: cluster{obj: widget(t, "{phase: Broken}")}, want: status.FailedStatus, cause: "Broken"},
		"inProgress wins":  {cluster: cluster{obj: widget(t, "{phase: Broken, busy: true}")}, want: status.InProgressStatus, cause: "status.busy"},
		"nothing true":     {cluster: cluster{obj: widget(t, "{phase: New}")}, want: status.InProgressStatus, cause: "New"},
		"stale":            {cluster: cluster{obj: widget(t, "{phase: Ready, observedGeneration: 1}")}, want: status.InProgressStatus, cause: "generation 2"},
		"expression error": {cluster: cluster{obj: widget(t, "{}")}, want: status.UnknownStatus, cause: "status.phase"},
		"not found":        {cluster: cluster{err: apierrors.NewNotFound(widgets, "a")}, want: status.NotFoundStatus},
		"forbidden":        {cluster: cluster{err: forbidden}, want: status.UnknownStatus, cause: "no role"},
		"no CRD yet":       {kind: "Unserved", want: status.UnknownStatus, cause: "no matches for"},
	} {
		t.Run(name, func(t *testing.T) {
			id := widgetID
			if tc.kind != "" {
				id.GroupKind.Kind = tc.kind
			}
			build, err := cel.NewStatusReader(checks)
			require.NoError(t, err)
			theirs, err := build(mapper()).ReadStatus(t.Context(), tc.cluster, id)
			require.NoError(t, err)
			ours, err := newReader(t, checks, flux.Options{}).ReadStatus(t.Context(), tc.cluster, id)
			require.NoError(t, err)

			assert.Equal(t, tc.want, theirs.Status)
			assert.Equal(t, theirs.Status, ours.Status)
			assert.Equal(t, theirs.Identifier, ours.Identifier)
			assert.Equal(t, theirs.Resource, ours.Resource)
			assert.Equal(t, apierrors.IsForbidden(theirs.Error), apierrors.IsForbidden(ours.Error))
			if tc.cause == "" {
				assert.NoError(t, ours.Error)
				assert.NotEmpty(t, ours.Message)
			} else {
				assert.ErrorContains(t, ours.Error, tc.cause)
				assert.Contains(t, ours.Message, tc.cause)
			}
		})
	}
}

func TestAcceptsAndSupportsWhatFluxDoes(t *testing.T) {
	kinds := []schema.GroupKind{widgetKind, {Group: "example.com", Kind: "Other"}, {Kind: "Pod"}, {Group: "apps", Kind: "Deployment"}}
	for name, checks := range map[string][]kustomize.CustomHealthCheck{
		"none":                 nil,
		"kind":                 widgetChecks(),
		"group":                {check("example.com/v1", "", "true", "")},
		"group and kind":       append(widgetChecks(), check("example.com/v1", "", "true", "")),
		"another version":      {check("example.com/v9", "Widget", "true", "")},
		"no version":           {check("apps", "", "true", "")},
		"no apiVersion":        {check("", "Pod", "true", "")},
		"malformed apiVersion": {check("example.com/v1/x", "Widget", "true", "")},
		"duplicate":            append(widgetChecks(), check("example.com/v2", "Widget", "true", "")),
		"no current":           {check("example.com/v1", "Widget", "", "true")},
		"no expression":        {check("example.com/v1", "Widget", "", "")},
		"blank current":        {check("example.com/v1", "Widget", " ", "")},
		"syntax error":         {check("example.com/v1", "Widget", "true", "status.")},
	} {
		t.Run(name, func(t *testing.T) {
			theirs, want := cel.NewStatusReader(checks)
			ours, err := flux.NewStatusReader(checks, flux.Options{})
			if want != nil {
				var fault *health.RuleError
				require.ErrorAs(t, err, &fault)
				assert.ErrorContains(t, err, strings.Split(want.Error(), "\n")[0])
				assert.ErrorContains(t, err, fmt.Sprintf("spec.healthCheckExprs: rules[%d]", len(checks)-1))
				return
			}
			require.NoError(t, err)
			for _, gk := range kinds {
				assert.Equal(t, theirs(nil).Supports(gk), ours(nil).Supports(gk), gk)
			}
		})
	}
}

func TestRefusesWhatItDoesNotSupport(t *testing.T) {
	reader := newReader(t, widgetChecks(), flux.Options{})
	_, err := reader.ReadStatus(t.Context(), cluster{}, object.ObjMetadata{GroupKind: schema.GroupKind{Kind: "Pod"}})
	assert.EqualError(t, err, "the GroupKind Pod is not supported: no rule covers it")
	for _, obj := range []*unstructured.Unstructured{
		nil, {}, decode(t, "{apiVersion: v1, kind: Pod}"), {Object: map[string]any{"apiVersion": 1, "kind": nil}},
	} {
		_, err := reader.ReadStatusForObject(t.Context(), cluster{}, obj)
		assert.Error(t, err, obj)
	}
}

func TestContextErrorOnlyWhenTheCallerIsDone(t *testing.T) {
	// No match accepts the Deployment, so a built-in reader lists its ReplicaSets.
	reader := newReader(t, widgetChecks(), flux.Options{
		Annotations: annotated("- {apiVersion: apps/v1, kind: Deployment, match: 'false', current: 'true'}"),
	})
	deployment := decode(t, "{apiVersion: apps/v1, kind: Deployment, spec: {selector: {matchLabels: {a: b}}}}")
	done, cancel := context.WithCancel(t.Context())
	cancel()

	for _, cause := range []error{context.DeadlineExceeded, context.Canceled} {
		stalled := cluster{err: fmt.Errorf("request: %w", cause)}
		fetched, err := reader.ReadStatus(t.Context(), stalled, widgetID)
		require.NoError(t, err)
		listed, err := reader.ReadStatusForObject(t.Context(), stalled, deployment)
		require.NoError(t, err)
		assert.Equal(t, status.UnknownStatus, fetched.Status)
		assert.Equal(t, status.UnknownStatus, listed.Status)
		for _, err := range []error{fetched.Error, listed.Error} {
			assert.EqualError(t, err, stalled.err.Error())
			assert.NotErrorIs(t, err, cause)
		}

		_, err = reader.ReadStatus(done, stalled, widgetID)
		assert.ErrorIs(t, err, context.Canceled)
	}
	_, err := reader.ReadStatusForObject(done, cluster{}, widget(t, "{phase: Ready}"))
	assert.ErrorIs(t, err, context.Canceled)
}

func TestLimitsGiveUnknown(t *testing.T) {
	checks := []kustomize.CustomHealthCheck{check("example.com/v1", "Widget", "status.n.all(a, status.n.all(b, a + b > 0))", "")}
	obj := widget(t, "{'n': [1, 2, 3, 4, 5, 6, 7, 8]}")
	assert.Equal(t, status.CurrentStatus, read(t, newReader(t, checks, flux.Options{}), obj).Status)
	assert.Equal(t, status.UnknownStatus, read(t, newReader(t, checks, flux.Options{Limits: health.Limits{Steps: 10}}), obj).Status)
}

func TestWindowLastsAsLongAsItsHistory(t *testing.T) {
	for name, tc := range map[string]struct {
		history      *health.History
		afterRebuild status.Status
	}{
		"shared":     {new(health.History), status.FailedStatus},
		"none given": {nil, status.InProgressStatus},
	} {
		t.Run(name, func(t *testing.T) {
			now := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
			var requeues []time.Duration
			opts := flux.Options{
				Annotations: annotated("- {apiVersion: example.com/v1, kind: Widget, grace: {period: 1m}}"),
				History:     tc.history,
				Now:         func() time.Time { return now },
				OnResult:    func(_ *unstructured.Unstructured, r health.Result) { requeues = append(requeues, r.RequeueAfter) },
			}
			broken := widget(t, "{phase: Broken}")
			build, err := flux.NewStatusReader(widgetChecks(), opts)
			require.NoError(t, err)

			assert.Equal(t, status.InProgressStatus, read(t, build(nil), broken).Status)
			now = now.Add(time.Minute)
			assert.Equal(t, status.FailedStatus, read(t, build(nil), broken).Status)
			assert.Equal(t, []time.Duration{time.Minute, 0}, requeues)
			assert.Equal(t, tc.afterRebuild, read(t, newReader(t, widgetChecks(), opts), broken).Status)
		})
	}
}

func TestConcurrentReconcilesShareAHistory(t *testing.T) {
	opts := flux.Options{
		Annotations: annotated("- {apiVersion: example.com/v1, kind: Widget, grace: {period: 1h}}"),
		History:     new(health.History),
	}
	var wg sync.WaitGroup
	for i := range 8 {
		obj := widget(t, "{phase: Broken}")
		obj.SetName(fmt.Sprint(i))
		wg.Go(func() {
			build, err := flux.NewStatusReader(widgetChecks(), opts)
			if !assert.NoError(t, err) {
				return
			}
			for _, reader := range []engine.StatusReader{build(nil), flux.Combine(build(nil), nil)[0]} {
				if rs, err := reader.ReadStatusForObject(t.Context(), nil, obj); assert.NoError(t, err) {
					assert.Equal(t, status.InProgressStatus, rs.Status)
				}
			}
		})
	}
	wg.Wait()
	assert.Equal(t, 8, opts.History.Len())
}
