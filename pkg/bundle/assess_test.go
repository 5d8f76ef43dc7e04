package bundle_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

const deleting = `deletionTimestamp: "2001-01-01T00:00:00Z"`

func hpa(id, metadata, spec string) string {
	return doc("autoscaling/v2", "HorizontalPodAutoscaler", id, metadata, "spec: {scaleTargetRef: {apiVersion: example.com/v1, kind: Widget, name: w}, "+spec+"}")
}

func TestAssess(t *testing.T) {
	type docs = []string
	const postUpgrade = "helm.sh/hook: post-upgrade"
	hookWidget := func(event string) string {
		return doc("example.com/v1", "Widget", "a/w", "annotations: {helm.sh/hook: "+event+"}", "spec: {replicas: 9}")
	}
	job := func(spec string) string { return doc("batch/v1", "Job", "a/j", "", "spec: {"+spec+"}") }
	for _, tc := range []struct {
		name, namespace string
		desired, live   docs
		status          health.Status
		items           string
	}{
		{"empty", "", nil, nil, health.Current, ""},
		{"as desired", "", docs{widget("a/w", "x", 1)}, docs{widget("a/w", "Up", 1)}, health.Current, "Widget/a/w Current Matched"},
		{"missing", "", docs{widget("a/w", "x", 1)}, docs{widget("b/w", "Up", 1)}, health.InProgress, "Widget/a/w NotFound Missing, Widget/b/w Current Matched"},
		{"in another group", "", docs{widget("a/w", "x", 1)}, docs{doc("other.com/v1", "Widget", "a/w", "", "")}, health.InProgress, "Widget/a/w NotFound Missing, Widget/a/w Current NoRule"},
		{"modified", "", docs{widget("a/w", "x", 2)}, docs{widget("a/w", "Up", 1)}, health.InProgress, "Widget/a/w InProgress Modified"},
		{"modified and failed", "", docs{widget("a/w", "x", 2)}, docs{widget("a/w", "Broken", 1)}, health.Failed, "Widget/a/w Failed Matched"},
		{"not desired, still judged", "", docs{config("a/c", "x", "")}, docs{widget("a/w", "Broken", 1), config("a/c", "x", "")}, health.Failed, "ConfigMap/a/c Current NoRule, Widget/a/w Failed Matched"},
		{"described twice", "", docs{widget("w", "x", 1), widget("a/w", "x", 2)}, docs{widget("a/w", "Up", 1)}, health.InProgress, "Widget/a/w InProgress Modified"},
		{"seen twice", "", docs{widget("a/w", "x", 1)}, docs{widget("a/w", "Up", 1), widget("a/w", "Up", 2)}, health.InProgress, "Widget/a/w Current Matched, Widget/a/w InProgress Modified"},
		{"being deleted", "", nil, docs{doc("example.com/v1", "Widget", "a/w", deleting, "status: {phase: Up}")}, health.InProgress, "Widget/a/w Terminating Deleting"},
		{"Unknown beats InProgress", "", nil, docs{widget("w", "Busy", 1), doc("example.com/v1", "Widget", "x", "", "")}, health.Unknown, "Widget/w InProgress Matched, Widget/x Unknown MissingField"},

		{"any namespace", "", docs{config("c", "x", "")}, docs{config("a/c", "x", "")}, health.Current, "ConfigMap/a/c Current NoRule"},
		{"the default namespace", "b", docs{config("c", "x", "")}, docs{config("a/c", "x", "")}, health.InProgress, "ConfigMap/b/c NotFound Missing, ConfigMap/a/c Current NoRule"},
		{"cluster-scoped", "b", docs{widget("w", "x", 1), widget("a/x", "x", 1)}, docs{widget("w", "Up", 1), widget("x", "Up", 1)}, health.Current, "Widget/w Current Matched, Widget/x Current Matched"},

		{"a Job past its TTL", "", docs{job("ttlSecondsAfterFinished: 0")}, nil, health.Current, "Job/a/j Current NotRequired"},
		{"a Job without one", "", docs{job("")}, nil, health.InProgress, "Job/a/j NotFound Missing"},

		{"a hook that is gone", "", docs{hookWidget("pre-install")}, nil, health.Current, "Widget/a/w Current NotRequired"},
		{"a hook is not compared", "", docs{hookWidget("pre-install")}, docs{widget("a/w", "Up", 1)}, health.Current, "Widget/a/w Current Matched"},
		{"a hook that failed", "", docs{hookWidget(`"test, Pre-Upgrade"`)}, docs{widget("a/w", "Broken", 1)}, health.Failed, "Widget/a/w Failed Matched"},
		{"a test that failed", "", docs{hookWidget("test")}, docs{widget("a/w", "Broken", 1)}, health.Current, "Widget/a/w Current NotRequired"},
		{"a hook being cleaned up", "", docs{hookWidget("pre-install")}, docs{doc("example.com/v1", "Widget", "a/w", deleting, "")}, health.Current, "Widget/a/w Current NotRequired"},
		{"replaced by a hook", "", docs{config("c", "x", ""), config("c", "z", postUpgrade)}, docs{config("a/c", "z", postUpgrade)}, health.Current, "ConfigMap/a/c Current NoRule"},
		{"not replaced yet", "", docs{config("c", "x", ""), config("c", "z", postUpgrade)}, docs{config("a/c", "x", "")}, health.InProgress, "ConfigMap/a/c InProgress Modified"},
		{"replaced, then lost", "", docs{config("c", "x", ""), config("c", "z", postUpgrade)}, nil, health.InProgress, "ConfigMap/c NotFound Missing"},
		{"replaced, then deleted by policy", "", docs{config("c", "x", ""), config("c", "z", postUpgrade+", helm.sh/hook-delete-policy: hook-succeeded")}, nil, health.Current, "ConfigMap/c Current NotRequired"},
		{"an earlier hook replaces nothing", "", docs{config("c", "x", ""), config("c", "z", "helm.sh/hook: pre-upgrade")}, docs{config("c", "x", "")}, health.Current, "ConfigMap/c Current NoRule"},
		{"no rollback yet", "", docs{config("c", "x", ""), config("c", "z", "helm.sh/hook: post-rollback")}, docs{config("c", "x", "")}, health.Current, "ConfigMap/c Current NoRule"},
		{"rolled back", "", docs{config("c", "x", ""), config("c", "z", "helm.sh/hook: post-rollback")}, docs{config("c", "z", "helm.sh/hook: post-rollback")}, health.Current, "ConfigMap/c Current NoRule"},
		{
			"the heaviest hook wins", "", docs{config("c", "x", ""), config("c", "z", postUpgrade+`, helm.sh/hook-weight: "10"`), config("c", "w", postUpgrade+`, helm.sh/hook-weight: "9"`)},
			docs{config("c", "z", postUpgrade+`, helm.sh/hook-weight: "10"`)}, health.Current, "ConfigMap/c Current NoRule",
		},

		{
			"an old failed revision", "", nil, docs{record("a/r", 10, "deployed"), record("a/r", 9, "failed"), record("a/r", 8, "superseded")}, health.Current,
			"Secret/a/sh.helm.release.v1.r.v10 Current Matched, Secret/a/sh.helm.release.v1.r.v9 Current Superseded, Secret/a/sh.helm.release.v1.r.v8 Current Superseded",
		},
		{
			"the revisions of other releases", "", nil, docs{record("a/r", 1, "failed"), record("b/r", 2, "deployed"), record("a/s", 2, "deployed")}, health.Failed,
			"Secret/a/sh.helm.release.v1.r.v1 Failed Matched, Secret/b/sh.helm.release.v1.r.v2 Current Matched, Secret/a/sh.helm.release.v1.s.v2 Current Matched",
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			v := assess(t, bundle.Set{Desired: parse(t, tc.desired...), Live: parse(t, tc.live...), Namespace: tc.namespace}, bundle.Options{})
			assert.Equal(t, tc.items, outline(v))
			assert.Equal(t, tc.status, v.Status)
		})
	}
}

func TestAutoscalers(t *testing.T) {
	for _, tc := range []struct {
		name, autoscaler string
		replicas         int
		drifts           bool
	}{
		{"within its bounds", hpa("a/h", "", "maxReplicas: 5"), 5, false},
		{"above them", hpa("a/h", "", "maxReplicas: 5"), 6, true},
		{"below them", hpa("a/h", "", "minReplicas: 3, maxReplicas: 5"), 1, true},
		{"scaled to zero by hand", hpa("a/h", "", "maxReplicas: 5"), 0, true},
		{"scaled to zero by KEDA", hpa("a/h", "ownerReferences: [{kind: ScaledObject}]", "minReplicas: 1, maxReplicas: 5"), 0, false},
		{"a ScaledObject", strings.NewReplacer("autoscaling/v2", "keda.sh/v1alpha1", "HorizontalPodAutoscaler", "ScaledObject").Replace(hpa("a/h", "", "")), 0, false},
		{"in another namespace", hpa("b/h", "", "maxReplicas: 5"), 5, true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			desired, live := parse(t, widget("w", "x", 2)), widget("a/w", "Up", tc.replicas)
			inside := assess(t, bundle.Set{Desired: desired, Live: parse(t, live, tc.autoscaler)}, bundle.Options{})
			outside := assess(t, bundle.Set{Desired: desired, Live: parse(t, live), Autoscalers: parse(t, tc.autoscaler)}, bundle.Options{})
			assert.Equal(t, tc.drifts, inside.Items[0].Drift != nil)
			assert.Equal(t, inside.Items[:1], outside.Items)
		})
	}
}

func TestUnreadable(t *testing.T) {
	forbidden := errors.New("forbidden")
	ref := bundle.Ref{APIVersion: "example.com/v1", Kind: "Widget", Namespace: "a", Name: "w"}
	list := bundle.Ref{APIVersion: "example.com/v1", Kind: "Widget"}
	for name, tc := range map[string]struct {
		set   bundle.Set
		items string
	}{
		"is not missing":     {bundle.Set{Unreadable: map[bundle.Ref]error{ref: forbidden}}, "Widget/a/w Unknown Unreadable"},
		"beats a stale copy": {bundle.Set{Live: parse(t, widget("a/w", "Up", 2)), Unreadable: map[bundle.Ref]error{ref: forbidden}}, "Widget/a/w Unknown Unreadable"},
		"a whole list":       {bundle.Set{Unreadable: map[bundle.Ref]error{list: forbidden}}, "Widget/a/w Unknown Unreadable, Widget Unknown Unreadable"},
		"autoscalers":        {bundle.Set{Live: parse(t, widget("a/w", "Up", 3)), AutoscalersErr: forbidden}, "Widget/a/w Unknown Unreadable"},
	} {
		t.Run(name, func(t *testing.T) {
			tc.set.Desired, tc.set.Namespace = parse(t, widget("w", "x", 2)), "a"
			v := assess(t, tc.set, bundle.Options{})
			assert.Equal(t, tc.items, outline(v))
			assert.Equal(t, health.Unknown, v.Status)
			assert.Contains(t, v.Message, "forbidden")
			assert.ErrorIs(t, v.Items[0].Err, forbidden)
		})
	}
	t.Run("autoscalers that nothing needs", func(t *testing.T) {
		same := parse(t, widget("a/w", "Up", 2))
		assert.Equal(t, health.Current, assess(t, bundle.Set{Desired: same, Live: same, AutoscalersErr: forbidden}, bundle.Options{}).Status)
	})
}

func TestWhatToFetch(t *testing.T) {
	set := bundle.Set{
		Namespace:     "a",
		ClusterScoped: func(gk schema.GroupKind) bool { return gk.Kind == "Node" },
		Desired: parse(t, widget("b/w", "x", 1), config("c", "x", ""), config("a/c", "z", "helm.sh/hook: post-install"), doc("v1", "Node", "b/n", "", ""),
			config("hook", "x", "helm.sh/hook: pre-install"), config("test", "x", "helm.sh/hook: test"), config("", "x", "helm.sh/hook: pre-install")),
	}
	assert.Equal(t, []bundle.Ref{
		{APIVersion: "example.com/v1", Kind: "Widget", Namespace: "b", Name: "w"},
		{APIVersion: "v1", Kind: "ConfigMap", Namespace: "a", Name: "c"},
		{APIVersion: "v1", Kind: "Node", Name: "n"},
		{APIVersion: "v1", Kind: "ConfigMap", Namespace: "a", Name: "hook"},
	}, set.Refs())
	assert.Equal(t, []string{"b"}, set.AutoscalerNamespaces())
}

func TestDriftKeepsTheObjectsOwnResult(t *testing.T) {
	desired := strings.Replace(widget("a/w", "x", 2), "/v1", "/v2", 1)
	v := assess(t, bundle.Set{Desired: parse(t, desired), Live: parse(t, widget("a/w", "Flaky", 1), widget("a/x", "Busy", 1))},
		bundle.Options{History: new(health.History), Explain: true})
	item := v.Items[0]
	require.NotNil(t, item.Drift)
	assert.Equal(t, []string{"spec.replicas"}, item.Drift.Paths)
	assert.JSONEq(t, `{"spec":{"replicas":2}}`, item.Drift.Patch)
	assert.Equal(t, health.ReasonGrace, item.Reason)
	assert.Equal(t, item.Drift.Health.Message+"; modified: spec.replicas is 1, want 2 (the desired object is example.com/v2 but the live one was read as example.com/v1)", item.Message)
	assert.NotEmpty(t, item.Explanation.Steps)
	assert.Equal(t, time.Hour, v.Items[1].RequeueAfter)
	assert.Equal(t, 5*time.Minute, v.RequeueAfter)
}

func TestProblems(t *testing.T) {
	transient, terminal := bundle.Problem{Message: "a\x1b[2J\nb"}, bundle.Problem{Message: "denied", Terminal: true}
	for _, tc := range []struct {
		phase    string
		problems []bundle.Problem
		status   health.Status
		message  string
	}{
		{"Up", []bundle.Problem{transient, transient}, health.InProgress, `1 of 1 object current; 1 problem: a\x1b[2J b`},
		{"Up", []bundle.Problem{transient, terminal}, health.Failed, `1 of 1 object current; 2 problems: denied; a\x1b[2J b`},
		{"Broken", []bundle.Problem{{}}, health.Failed, "0 of 1 object current; 1 problem: no detail was given; Widget/w is Failed: Broken"},
	} {
		v := assess(t, bundle.Set{Live: parse(t, widget("w", tc.phase, 1)), Problems: tc.problems}, bundle.Options{})
		assert.Equal(t, tc.status, v.Status)
		assert.Equal(t, tc.message, v.Message)
	}
}

func TestAssessRefuses(t *testing.T) {
	for want, set := range map[string]bundle.Set{
		"the namespace of the desired Pod/p is not a string": {Desired: parse(t, "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: 2026}}")},
		"the name of the desired Pod is not a string":        {Desired: parse(t, "{apiVersion: v1, kind: Pod, metadata: {name: 1}}")},
		"pass the output of kustomize build":                 {Desired: parse(t, "{apiVersion: kustomize.config.k8s.io/v1beta1, kind: Kustomization}")},
		"an object is nil":                                   {Live: objects{nil}},
		"the desired ConfigMap has no name":                  {Desired: parse(t, config("", "x", ""))},
		"exists in several (a, b)":                           {Desired: parse(t, config("c", "x", "")), Live: parse(t, config("b/c", "x", ""), config("a/c", "x", ""))},
	} {
		_, err := bundle.Assess(t.Context(), evaluator(t), set, bundle.Options{})
		require.ErrorContains(t, err, want)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	v, err := bundle.Assess(ctx, evaluator(t), bundle.Set{}, bundle.Options{})
	require.ErrorIs(t, err, context.Canceled)
	assert.NotEqual(t, health.Current, v.Status)
}
