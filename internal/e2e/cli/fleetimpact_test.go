package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestImpactOnBundleDeployments(t *testing.T) {
	t.Parallel()
	c := harness.Start(t)
	installReleaseCRDs(t, c)
	const (
		rules   = "{apiVersion: v1, kind: ConfigMap, metadata: {name: rules, labels: {celhealth/rules: 'true'}}, data: {r: 'RULES'}}"
		waiting = "{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, namespace: NS, name: a, summary: {transitioning: true, message: [idle]}}"
		other   = "{apiVersion: v1, kind: Service, namespace: NS, name: b, summary: {transitioning: true}},"
	)
	for _, tc := range []struct {
		name, host, metadata, spec, status, rules string
		code                                      int
		want                                      string
	}{
		{name: "a fault that Fleet misses", host: harness.HostBroken, code: exitFailed, want: "stock Fleet: Current"},
		{name: "a false alarm", host: harness.HostHealthy, status: "nonReadyStatus: [" + waiting + "]", code: exitFailed, want: "stock Fleet: InProgress: idle"},
		{name: "neither calls it ready", host: harness.HostBroken, status: "nonReadyStatus: [" + waiting + "]", code: exitCurrent, want: "1 release: 0 with"},
		{
			name: "the bundle's rules", host: harness.HostBroken, code: exitCurrent, want: "1 release: 0 with",
			rules: `[{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, current: "true"}]`,
		},
		{name: "faulty rules", host: harness.HostHealthy, rules: "[{kind: A, healthy: a}]", code: exitNotYet, want: "ConfigMap rules/r"},
		{
			name: "a list that is cut", host: harness.HostBroken, code: exitNotYet, want: "lists only ten",
			status: "incompleteState: true, nonReadyStatus: [" + strings.Repeat(other, 10) + "]",
		},
		{name: "downstream", host: harness.HostBroken, metadata: "labels: {fleet.cattle.io/cluster-namespace: fleet-default}", code: exitNotYet, want: "downstream cluster"},
		{name: "paused", host: harness.HostBroken, spec: "paused: true", code: exitNotYet, want: "paused or not applied"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p := placeIn(t, c)
			p.host(t, "a", tc.host)
			p.Create(t, p.namespace, strings.Replace(rules, "RULES", tc.rules, 1))
			bd := p.Create(t, p.namespace, "{apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment, metadata: {name: web, "+tc.metadata+"}, spec: {deploymentID: a, "+tc.spec+"}}")
			p.PatchStatus(t, bd, strings.ReplaceAll(`{appliedDeploymentID: a, resources: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, namespace: NS, name: a},
  {apiVersion: v1, kind: ConfigMap, namespace: NS, name: rules}], `+tc.status+"}", "NS", p.namespace))
			assert.Contains(t, p.run(t, tc.code, "scan", "--impact").output(), tc.want)
		})
	}
}
