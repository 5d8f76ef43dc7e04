package bundle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestManifestsAsAFluxRepositoryHoldsThem(t *testing.T) {
	const sops, ssa = "\nsops: {mac: x}", "kustomize.toolkit.fluxcd.io/ssa: "
	for _, tc := range []struct {
		desired, live string
		status        health.Status
		message       string
	}{
		{config("a/c", "'ENC[AES256_GCM,data:x]'", "") + sops, config("a/c", "x", ""), health.Unknown, "cannot be compared: the desired object is encrypted with SOPS"},
		{config("a/c", "'ENC[AES256_GCM,data:x]'", ssa+"IfNotPresent") + sops, config("a/c", "x", ""), health.Current, ""},
		{config("a/c", "'${KEY}'", ""), config("a/c", "x", ""), health.Unknown, "cannot be compared: data.key holds the unsubstituted variable ${KEY}; substitute"},
		{config("a/c", "'${KEY}'", "a: b"), config("a/c", "x", ""), health.InProgress, "modified: data.key holds the unsubstituted variable ${KEY}; metadata.annotations.a is absent"},
		{config("${NS}/c", "x", ""), "", health.NotFound, "its name or namespace holds a variable"},
		{config("a/c", "x", ssa+"Ignore"), "", health.Current, "marked for Flux not to apply"},
		{config("a/c", "x", ssa+"IfNotPresent"), "", health.NotFound, "does not exist"},
		{config("a/c", "x", "helm.toolkit.fluxcd.io/driftDetection: disabled"), "", health.NotFound, "does not exist"},
	} {
		item := assess(t, bundle.Set{Desired: parse(t, tc.desired), Live: parse(t, tc.live)}, bundle.Options{}).Items[0]
		assert.Equal(t, tc.status, item.Status, tc.desired)
		assert.Contains(t, item.Message, tc.message)
	}
}
