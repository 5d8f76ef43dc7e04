package cli_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLintKnowsHowFluxWaitsAndWhatFollows(t *testing.T) {
	const (
		helm, kustomization = "helm.toolkit.fluxcd.io/v2, kind: HelmRelease", "kustomize.toolkit.fluxcd.io/v1, kind: Kustomization"
		remediating         = "install: {remediation: {retries: 1}}"
	)
	rule := func(kinds ...string) string {
		for i, kind := range kinds {
			kinds[i] = "{apiVersion: a.io/v1, kind: " + kind + ", current: status.ok}"
		}
		return "healthCheckExprs: [" + strings.Join(kinds, ", ") + "]"
	}
	for _, tt := range []struct{ owner, spec, flags, want string }{
		{helm, remediating + ", " + rule("Widget"), "", "install that times out after 5m0s is uninstalled.*timeout-remediates.*\n.*RetryOnFailure"},
		{helm, remediating, "--packs defaults", "timeout-remediates"},
		{helm, remediating, "", ""},
		{helm, remediating + ", " + rule("Widget"), "--feature-gates DefaultToRetryOnFailure=true", ""},
		{helm, rule("Widget"), "--feature-gates UseHelm3Defaults=true", "UseHelm3Defaults.*never-runs"},
		{helm, "waitStrategy: {name: poller}, " + rule("Widget"), "--feature-gates UseHelm3Defaults=true", ""},
		{kustomization, rule("WidgetClass"), "", ""},
		{kustomization, rule("WidgetClass", "Widget"), "", "runs only the rule for WidgetClass.*never-runs"},
		{kustomization, "healthChecks: [{kind: Deployment, name: a}], " + rule("WidgetClass"), "", ""},
	} {
		got := celhealth(t, "{apiVersion: "+tt.owner+", metadata: {name: a}, spec: {"+tt.spec+"}}", "lint - "+tt.flags)
		assert.Regexp(t, cmp.Or(tt.want, "^[^\n]*0 errors, 0 warnings"), got.stdout, tt)
	}
}
