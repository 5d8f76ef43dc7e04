package helm_test

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/command/report"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/helm"
)

func TestAssess(t *testing.T) {
	original, replacement := config(password, ""), config("z", "helm.sh/hook: post-upgrade")
	job := func(event string) string {
		return "apiVersion: batch/v1\nkind: Job\nmetadata: {name: job, annotations: {helm.sh/hook: " + event + "}}"
	}
	ran := func(manifest, phase string) []hook { return []hook{{manifest, map[string]string{"phase": phase}}} }
	for _, tc := range []struct {
		name, status string
		hooks        []hook
		live, rules  string
		want         health.Status
		message      string
	}{
		{"deployed", "deployed", nil, original, "", health.Current, "2 of 2 objects current"},
		{"missing", "deployed", nil, "", "", health.InProgress, "ConfigMap/prod/settings is NotFound"},
		{"drifted", "deployed", nil, config("x", ""), "", health.InProgress, "data.key differs"},
		{"failed, with no pack loaded", "failed", nil, original, "", health.Failed, "revision 2 of release shop is failed"},
		{"pending", "pending-upgrade", nil, original, "", health.InProgress, "blocks every upgrade"},
		{"uninstalled", "uninstalled", nil, "", "", health.Failed, "0 of 1 object current"},
		{"replaced by a hook", "deployed", ran(replacement, "Succeeded"), replacement, "", health.Current, "2 of 2"},
		{"a hook that did not run", "deployed", ran(replacement, ""), original, "", health.Current, "2 of 2"},
		{"a hook that failed and is gone", "failed", ran(job("pre-upgrade"), "Failed"), original, "", health.Failed, "the hook Job/job failed"},
		{"a test that failed", "deployed", ran(job("test"), "Failed"), original, "", health.Current, "3 of 3"},
		{
			"the caller's own rule, which sees no data", "failed", nil, original,
			`[{apiVersion: v1, kind: ConfigMap, match: has(metadata.labels), current: "true", message: data.release}]`, health.Current, "2 of 2",
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			stored := record("ConfigMap", 2, tc.status, []byte(payload(t, original, tc.hooks...)))
			release, err := helm.Decode(stored)
			require.NoError(t, err)
			var rules []health.Rule
			if tc.rules != "" {
				rules, err = health.ParseRules("rules", []byte(tc.rules))
				require.NoError(t, err)
			}
			ev, err := health.New(rules, health.Options{})
			require.NoError(t, err)
			set := release.Set()
			set.Live, err = manifest.Parse("live", []byte(tc.live))
			require.NoError(t, err)

			v, err := release.Assess(t.Context(), ev, set, bundle.Options{Explain: true})
			require.NoError(t, err)
			assert.Equal(t, tc.want, v.Status)
			assert.Contains(t, v.Message, tc.message)
			assert.Equal(t, bundle.RefOf(stored), v.Items[0].Ref)

			var out bytes.Buffer
			require.NoError(t, report.JSON(&out, v))
			require.NoError(t, report.Fleet(&out, v))
			assert.NotContains(t, out.String(), password)
			assert.NotContains(t, out.String(), stored.Object["data"].(map[string]any)["release"].(string)[:20])
		})
	}
}
