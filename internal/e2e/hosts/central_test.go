package hosts_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/fluxhost"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestCentralRules(t *testing.T) {
	t.Parallel()
	// These fail a broken host at once, where the pack would wait.
	saying := func(message string) map[string]string {
		return tuning(`grace: {period: 0s}, message: "'` + message + `'"`)
	}
	const name = "central"
	for _, source := range []string{"file", "ConfigMap"} {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, harness.HostBroken)
			opts := fluxhost.Options{RulesFile: filepath.Join(t.TempDir(), "rules.yaml")}
			edit := func(rules map[string]string) {
				next := opts.RulesFile + ".new"
				require.NoError(t, os.WriteFile(next, []byte(rules[health.RulesAnnotation]), 0o600))
				require.NoError(t, os.Rename(next, opts.RulesFile))
			}
			if source == "ConfigMap" {
				opts = fluxhost.Options{RulesConfigMap: name}
				cm := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: s.namespace, Name: name}}
				require.NoError(t, s.Client.Create(t.Context(), cm))
				edit = func(rules map[string]string) {
					cm.Data = map[string]string{"hosts.yaml": rules[health.RulesAnnotation]}
					require.NoError(t, s.Client.Update(t.Context(), cm))
				}
			}
			edit(saying("first"))
			p := s.startFork(t, opts)
			expect := func(annotations map[string]string, message string) {
				t.Helper()
				require.ErrorContains(t, p.reconcile(t, s.newRelease(annotations), patience, s.host).result(), "status: 'Failed': "+message)
			}
			expect(nil, "first")
			expect(tuning(`message: "'the release'"`), "the release")

			edit(tuning("grace: {period: soon}"))
			p.awaitMetric(t, "celhealth_central_rules_failing 1")
			p.awaitLog(t, "the last good central health rules stay in force")
			assert.Contains(t, p.String(), ".yaml:1: grace.period")
			expect(nil, "first")
			if source == "ConfigMap" {
				s.awaitEvents(t, name, "Normal HealthRulesLoaded x1 loaded 1 central", "Warning HealthRulesRejected x1 .*ConfigMap central/hosts.yaml:1")
			}

			// The next leader has never seen good rules.
			require.NoError(t, p.stop())
			p = s.startFork(t, opts)
			expect(nil, "first")
			p.awaitMetric(t, "celhealth_central_rules_failing 1")

			edit(saying("second"))
			p.awaitMetric(t, "celhealth_central_rules_failing 0")
			expect(nil, "second")
		})
	}
}
