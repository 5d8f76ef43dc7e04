package flux_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/statusreaders"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// Each layer's rule for Widgets says which it is.
var (
	defaultRules = []health.Rule{{APIVersion: "example.com/v1", Kind: "Widget", Current: "'defaults' != ''"}}
	specChecks   = []kustomize.CustomHealthCheck{check("example.com/v1", "", "'spec' != ''", "")}
)

const (
	annotationRule = `- {apiVersion: example.com/v1, current: "'annotation' != ''"}`
	extension      = `- {apiVersion: example.com/v1, kind: Widget, message: "'extended'"}`
	unmatchedRule  = `- {apiVersion: example.com/v1, kind: Widget, match: 'false', current: 'false'}`
)

func TestLayers(t *testing.T) {
	everyKind := statusreaders.NewGenericStatusReader(nil, func(*unstructured.Unstructured) (*status.Result, error) {
		return &status.Result{Status: status.CurrentStatus, Message: "host"}, nil
	})
	otherKinds := statusreaders.NewDeploymentResourceReader(nil, nil)

	for name, tc := range map[string]struct {
		checks     []kustomize.CustomHealthCheck
		annotation string
		// want judges a Widget, and wantHook one that a host's reader supports too.
		want, wantHook string
	}{
		"defaults alone":          {want: "defaults", wantHook: "host"},
		"spec over defaults":      {checks: specChecks, want: "spec", wantHook: "spec"},
		"annotation over spec":    {checks: specChecks, annotation: annotationRule, want: "annotation", wantHook: "annotation"},
		"extension of spec":       {checks: specChecks, annotation: extension, want: "extended", wantHook: "extended"},
		"extension of defaults":   {annotation: extension, want: "extended", wantHook: "host"},
		"unmatched, then spec":    {checks: specChecks, annotation: unmatchedRule, want: "spec", wantHook: "spec"},
		"unmatched, and no spec":  {annotation: unmatchedRule, want: "defaults", wantHook: "host"},
		"blank annotation":        {annotation: " \n", want: "defaults", wantHook: "host"},
		"annotation of a comment": {annotation: "# none for now\n", want: "defaults", wantHook: "host"},
		"BOM, CRLF, empty documents": {
			annotation: "\ufeff---\r\n---\r\n" + annotationRule + "\r\n", want: "annotation", wantHook: "annotation",
		},
		"JSON": {
			annotation: `{"healthCheckExprs": [{"apiVersion": "example.com/v1", "current": "'annotation' != ''"}]}`,
			want:       "annotation", wantHook: "annotation",
		},
	} {
		t.Run(name, func(t *testing.T) {
			reader := newReader(t, tc.checks, flux.Options{Defaults: defaultRules, Annotations: annotated(tc.annotation)})
			with := func(host engine.StatusReader) engine.StatusReader {
				return &statusreaders.DelegatingStatusReader{StatusReaders: flux.Combine(reader, []engine.StatusReader{host})}
			}
			obj := widget(t, "{}")
			assert.Contains(t, read(t, with(everyKind), obj).Message, tc.wantHook)
			assert.Contains(t, read(t, with(otherKinds), obj).Message, tc.want)
			assert.Contains(t, read(t, reader, obj).Message, tc.want)
		})
	}
}

func TestCombinePutsAnyOtherReaderFirst(t *testing.T) {
	first, second := statusreaders.NewDefaultStatusReader(nil), statusreaders.NewDefaultStatusReader(nil)
	readers := flux.Combine(first, []engine.StatusReader{second})
	require.Len(t, readers, 2)
	assert.Same(t, first, readers[0])
	assert.Same(t, second, readers[1])
}

func TestUnmatchedJobIsStillWaitedFor(t *testing.T) {
	running := decode(t, "{apiVersion: batch/v1, kind: Job, status: {active: 1, startTime: '2026-01-01T00:00:00Z'}}")
	plain, err := status.Compute(running)
	require.NoError(t, err)
	require.Equal(t, status.CurrentStatus, plain.Status, "what makes plain kstatus the wrong fallback")

	reader := newReader(t, nil, flux.Options{
		Annotations: annotated("- {apiVersion: batch/v1, kind: Job, match: 'false', current: 'true'}"),
	})
	assert.Equal(t, status.InProgressStatus, read(t, reader, running).Status)
}

func TestDefaultPacksLeaveBuiltInKindsToTheHost(t *testing.T) {
	reader := newReader(t, nil, flux.Options{Defaults: packs.Defaults()})
	require.NotEmpty(t, scheme.Scheme.AllKnownTypes())
	for gvk := range scheme.Scheme.AllKnownTypes() {
		assert.False(t, reader.Supports(gvk.GroupKind()), gvk)
	}
}

func TestFaultyAnnotation(t *testing.T) {
	for name, tc := range map[string]struct{ annotation, want string }{
		"not YAML":          {"- {", "annotation celhealth/rules"},
		"not rules":         {"true", "expected a list of rules"},
		"unknown key":       {"- apiVersion: example.com/v1\n  current: 'true'\n  graze: {}", "annotation celhealth/rules:3"},
		"bad expression":    {"- apiVersion: example.com/v1\n  current: 'status.'", "annotation celhealth/rules:2"},
		"bad duration":      {"- {apiVersion: example.com/v1, grace: {period: 15}}", "grace.period"},
		"nothing to extend": {"- {apiVersion: other.com/v1, grace: {period: 1m}}", "no rule below"},
		"control character": {`- {apiVersion: example.com/v1, "\e[2J": 1}`, `\x1b[2J`},
		"too many rules":    {strings.Repeat("- {apiVersion: a.io/v1, match: 'true', current: 'true'}\n", 1001), "than the limit of 1000"},
		"many faults":       {strings.Repeat("- {apiVersion: a.io/v1, match: 'true', current: '('}\n", 900), "and 890 more faults"},
	} {
		t.Run(name, func(t *testing.T) {
			// The second call finds the annotation cached, if it parsed.
			for range 2 {
				_, err := flux.NewStatusReader(widgetChecks(), flux.Options{Annotations: annotated(tc.annotation)})
				var fault *health.RuleError
				require.ErrorAs(t, err, &fault)
				assert.ErrorContains(t, err, tc.want)
				assert.Less(t, len(err.Error()), 16<<10)
			}
		})
	}
}

func TestOneAnnotationOnTwoReleasesExtendsTheRuleOfEach(t *testing.T) {
	for _, current := range []bool{true, false, true} {
		checks := []kustomize.CustomHealthCheck{check("example.com/v1", "Widget", fmt.Sprint(current), "")}
		rs := read(t, newReader(t, checks, flux.Options{Annotations: annotated(extension)}), widget(t, "{}"))
		assert.Equal(t, "extended", rs.Message)
		assert.Equal(t, current, rs.Status == status.CurrentStatus)
	}
}
