package fleet_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"helm.sh/helm/v4/pkg/kube"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestHelmsWaiter(t *testing.T) {
	const (
		short   = 5 * time.Second
		waiting = "{operationalStatus: OK, provisioning: {state: provisioning}, conditions: [{type: Ready, status: 'False'}]}"
		hook    = "{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, metadata: {name: hook, annotations: {helm.sh/hook: post-install}}}"
	)
	for name, tc := range map[string]struct {
		mode, options, status, more string
		timeout                     time.Duration
		fault                       string
	}{
		"an idle host passes":         {"enforce", "", idle, "", patience, ""},
		"shadow is Helm's own":        {"shadow", "", idle, "", short, "deadline exceeded"},
		"a fault is waited for":       {"enforce", "", harness.HostBroken, "", short, harness.HostFault},
		"a window is seen to close":   {"enforce", "", harness.HostBroken, windows("3s"), patience, "status: Failed"},
		"a hook is left to Helm":      {"enforce", "", harness.HostHealthy, hook, patience, ""},
		"an ignored condition":        {"enforce", "ignore: {conditions: [{type: Ready}]}", waiting, "", patience, ""},
		"faulty rules cost no deploy": {"enforce", "", harness.HostBroken, rulesIn("[{healthy: a}]"), patience, ""},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAgent(t, tc.options)
			a.start(t, a.Access, "CELHEALTH_MODE="+tc.mode)
			host := a.Create(t, a.namespace, harness.Host("a"))
			a.PatchStatus(t, host, tc.status)

			config := a.Helm(t, a.namespace)
			config.KubeClient = healthClient{config.KubeClient.(*kube.Client), a.checker.Deploying(t.Context(), a.bd)}
			install := harness.HelmInstall(config, a.namespace, "web")
			install.WaitStrategy, install.Timeout, install.TakeOwnership = kube.StatusWatcherStrategy, tc.timeout, true
			_, err := install.Run(harness.Chart(harness.Host("a"), tc.more), nil)
			if tc.fault == "" {
				require.NoError(t, err)
			} else {
				require.ErrorContains(t, err, tc.fault)
			}
		})
	}
}
