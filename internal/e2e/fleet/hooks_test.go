package fleet_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	helmrelease "helm.sh/helm/v4/pkg/release/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/fleet"
)

func TestOnlyTheWorkOfHooksLeavesModifiedStatus(t *testing.T) {
	a := newAgent(t, "")
	a.start(t, a.Access)
	var (
		modified = fleet.ModifiedStatus{Patch: `{"data":{"copies":"3"}}`}
		missing  = fleet.ModifiedStatus{Missing: true}
		notOwned = fleet.ModifiedStatus{Missing: true, Exist: true}
	)
	for name, tc := range map[string]struct {
		entry                      fleet.ModifiedStatus
		event, policy, phase, live string
		stays                      bool
	}{
		"replaced":             {modified, "post-install", "", "Succeeded", "2", false},
		"replaced-unlabelled":  {notOwned, "post-upgrade", "", "Succeeded", "2", false},
		"deleted-on-success":   {missing, "post-install", "hook-succeeded", "Succeeded", "", false},
		"edited-since":         {modified, "post-install", "", "Succeeded", "9", true},
		"edited-and-not-owned": {notOwned, "post-install", "hook-succeeded", "Succeeded", "9", true},
		"deleted-by-hand":      {missing, "post-install", "", "Succeeded", "", true},
		"hook-did-not-run":     {modified, "post-upgrade", "", "", "2", true},
		"hook-runs-before":     {modified, "pre-install", "", "Succeeded", "2", true},
		"extra":                {fleet.ModifiedStatus{Delete: true}, "post-install", "", "Succeeded", "2", true},
	} {
		configMap := func(annotations, copies string) string {
			return "{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + ", annotations: {" + annotations + "}}, data: {copies: '" + copies + "'}}"
		}
		marks := "helm.sh/hook: " + tc.event + ", helm.sh/hook-delete-policy: '" + tc.policy + "'"
		a.manifest = []runtime.Object{harness.Object(t, "", configMap("", "3"))}
		a.hooks = []*helmrelease.Hook{{
			Manifest: configMap(marks, "2"), Events: []helmrelease.HookEvent{helmrelease.HookEvent(tc.event)},
			LastRun: helmrelease.HookExecution{Phase: helmrelease.HookPhase(tc.phase)},
		}}
		var live []runtime.Object
		if tc.live != "" {
			if obj := a.Create(t, a.namespace, configMap(marks, tc.live)); !tc.entry.Missing {
				live = append(live, obj)
			}
		}
		tc.entry.ResourceKey = fleet.ResourceKey{APIVersion: "v1", Kind: "ConfigMap", Namespace: a.namespace, Name: name}
		unrelated := modified
		unrelated.ResourceKey = fleet.ResourceKey{APIVersion: "v1", Kind: "ConfigMap", Namespace: "other", Name: name}
		a.modified = []fleet.ModifiedStatus{unrelated, tc.entry}
		want := a.modified[:1]
		if tc.stays {
			want = a.modified
		}
		assert.Equal(t, want, a.lookAt(t, live...).Modified, name)
	}
}
