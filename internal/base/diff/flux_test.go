package diff_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/base/diff"
)

func differences(t *testing.T, kind, desired, live string, opts diff.Options) string {
	t.Helper()
	manifest, found := object(t, kind, desired), object(t, kind, live)
	listed, _ := diff.Compare(manifest, found, opts)
	assert.Equal(t, object(t, kind, desired), manifest)
	assert.Equal(t, object(t, kind, live), found)
	var parts []string
	for _, d := range listed {
		parts = append(parts, strings.TrimSuffix(d.Path+" "+d.Detail+" by "+strings.Join(d.Managers, ","), " by "))
	}
	return strings.Join(parts, "; ")
}

func TestOptOuts(t *testing.T) {
	for mark, want := range map[string]struct{ onDesired, onLive bool }{
		"annotations: {helm.toolkit.fluxcd.io/driftDetection: disabled}": {true, true},
		"labels: {helm.toolkit.fluxcd.io/driftDetection: Disabled}":      {true, true},
		"annotations: {helm.toolkit.fluxcd.io/driftDetection: enabled}":  {false, false},
		"annotations: {kustomize.toolkit.fluxcd.io/reconcile: disabled}": {true, true},
		"annotations: {kustomize.toolkit.fluxcd.io/ssa: Ignore}":         {true, true},
		"annotations: {kustomize.toolkit.fluxcd.io/ssa: IfNotPresent}":   {true, false},
		"annotations: {kustomize.toolkit.fluxcd.io/ssa: Merge}":          {false, false},
		"annotations: {kustomize.toolkit.fluxcd.io/prune: disabled}":     {false, false},
	} {
		metadata := ", metadata: {" + mark + "}"
		assert.Equal(t, want.onDesired, differences(t, custom, "a: 1"+metadata, "a: 2", diff.Options{}) == "", mark)
		assert.Equal(t, want.onLive, differences(t, custom, "a: 1", "a: 2"+metadata, diff.Options{}) == "", mark)
	}
}

func TestWebhookRewrites(t *testing.T) {
	const own, platform = "{key: skip, operator: NotIn, values: [a]}", "{key: control-plane, operator: DoesNotExist}"
	selecting := func(expressions ...string) string {
		return "name: a, namespaceSelector: {matchExpressions: [" + strings.Join(expressions, ",") + "]}"
	}
	for _, tc := range []struct {
		desired, live string
		drifts        bool
	}{
		{selecting(own), selecting(own, platform), false},
		{selecting(own), selecting(platform, own, "{key: skip, operator: NotIn, values: [b]}"), false},
		{selecting(), selecting(platform), false},
		{selecting(own), selecting(platform), true},
		{selecting(own), selecting("{key: skip, operator: NotIn, values: [b]}", platform), true},
		{selecting(own), selecting(own, "{key: only, operator: Exists}"), true},
		{"name: rev.validation.istio.io, failurePolicy: Ignore", "name: rev.validation.istio.io, failurePolicy: Fail", false},
		{"name: validation.istio.io, failurePolicy: Fail", "name: validation.istio.io, failurePolicy: Ignore", true},
		{"name: a, failurePolicy: Ignore", "name: a, failurePolicy: Fail", true},
	} {
		found := differences(t, webhook, "webhooks: [{"+tc.desired+"}]", "webhooks: [{"+tc.live+"}]", diff.Options{})
		assert.Equal(t, tc.drifts, found != "", "%s against %s: %s", tc.desired, tc.live, found)
	}
}

func TestVariables(t *testing.T) {
	for _, tc := range []struct{ kind, desired, live, want string }{
		{deploy, `spec: {replicas: "${COUNT:=2}"}`, `spec: {replicas: 2}`, "spec.replicas holds the unsubstituted variable ${COUNT}"},
		{custom, `a: "${EMPTY}"`, ``, "a holds the unsubstituted variable ${EMPTY}"},
		{custom, `a: "echo $${HOME}"`, `a: "echo ${HOME}"`, "a holds the unsubstituted variable ${HOME}"},
		{custom, `a: [{name: "${N}"}]`, `a: [{name: b}]`, "a[name=${N}] holds the unsubstituted variable ${N}"},
		{secret, `stringData: {a: "x${hunter2}"}`, `data: {a: eA==}`, "data.a holds an unsubstituted variable"},
		{custom, `a: "echo ${HOME}"`, `a: "echo ${HOME}"`, ""},
		{custom, `a: "echo ${HOME}"`, `a: "ls ${HOME}"`, "a differs"},
	} {
		assert.Equal(t, tc.want, differences(t, tc.kind, tc.desired, tc.live, diff.Options{}))
	}
	assert.Equal(t, "a differs", differences(t, custom, `a: "${A}"`, `a: b`, diff.Options{HideValues: true}))
}

func TestOtherManagers(t *testing.T) {
	const (
		desired = `spec: {hostname: a, priority: 1, nodeSelector: {zone: a}, containers: [{name: a, image: a, args: [a]}]}`
		live    = `spec: {hostname: a, priority: 2, nodeSelector: {zone: b}, containers: [{name: b}, {name: a, image: b, args: [b]}]}`
		helm    = `{manager: helm, fieldsV1: {"f:spec": {"f:hostname": {}, "f:priority": {}}}}`
		edit    = `{manager: edit, fieldsV1: {"f:spec": {"f:nodeSelector": {}, "f:containers": {'k:{"name":"a"}': {"f:args": {}}, 'k:{"name":"b"}': {"f:image": {}}}}}}`
		set     = `{manager: set, fieldsV1: {"f:spec": {"f:containers": {'k:{"name":"a"}': {"f:image": {}}}}}}`
	)
	assert.Equal(t,
		"spec.containers[name=a].args[0] differs by edit; spec.containers[name=a].image differs by set; spec.nodeSelector.zone differs by edit; spec.priority is 2, want 1",
		differences(t, pod, desired, live+", metadata: {managedFields: ["+helm+","+edit+","+set+", 7, {manager: odd, fieldsV1: 7}]}", diff.Options{}))
}
