package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// What needs a cluster is tested in internal/e2e/cli.
func TestCompletionWithoutACluster(t *testing.T) {
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	t.Setenv("KUBECONFIG", tempFile(t, "kubeconfig", `contexts: [{name: prod, context: {}}, {name: "preview/1", context: {}}, {name: dev, context: {}}]`))
	for args, want := range map[string]string{
		"status --context pr":            "preview/1 prod :4",
		"check --packs def":              "defaults :4",
		"check --packs batch,metal3":     "batch,metal3.io :4",
		"check --packs metal3.io,metal3": ":4",
		"check --packs batch,none":       ":4",
		"wait --for d":                   "current delete timeout :4",
		"status --namespace kube-system": ":4",
	} {
		assert.Equal(t, want, strings.Join(strings.Fields(celhealth(t, "", "__complete "+args).stdout), " "), args)
	}
}

func TestPacksDefaultsLeavesOutKubernetesOwnKinds(t *testing.T) {
	const job, host = "{apiVersion: batch/v1, kind: Job, metadata: {name: a}}", "{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, metadata: {name: a}}"
	for _, tc := range []struct {
		packs, object string
		hasRule       bool
	}{
		{"defaults", host, true}, {"defaults", job, false},
		{"defaults,batch", host, true}, {"batch,defaults,metal3", job, true},
		{"defaults,helm", job, false},
	} {
		got := celhealth(t, tc.object, "check --packs "+tc.packs)
		assert.Empty(t, got.stderr)
		assert.Equal(t, tc.hasRule, !strings.Contains(got.stdout, "NoRule"), tc)
	}
}
