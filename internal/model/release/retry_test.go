package release_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestAFailedRevisionWaitsForTheRetryOfAChange(t *testing.T) {
	const failed, running = "conditions: [{type: Ready, status: 'False'}]", "conditions: [{type: Ready, status: Unknown}]"
	for fields, want := range map[string]health.Status{
		"status: {lastAttemptedGeneration: 1, failures: 1, " + failed + "}":                        health.InProgress,
		"status: {lastAttemptedGeneration: 2, " + running + "}":                                    health.InProgress,
		"status: {lastAttemptedGeneration: 2, failures: 1, " + running + "}":                       health.Failed,
		"status: {lastAttemptedGeneration: 2, " + failed + "}":                                     health.Failed,
		"status: {" + failed + "}":                                                                 health.Failed,
		"spec: {suspend: true}, status: {lastAttemptedGeneration: 1, failures: 1, " + failed + "}": health.Failed,
	} {
		h := release.Of(parse(t, "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: web, generation: 2}, "+fields+"}")[0])
		record := bundle.Item{Ref: bundle.Ref{APIVersion: "v1", Kind: "Secret", Name: "record"}, Result: health.Result{Status: health.Failed}}
		assert.Equal(t, want, h.AwaitRetry(bundle.Summarize([]bundle.Item{record})).Status, fields)

		own := bundle.Item{Ref: h.Ref, Result: record.Result}
		assert.Equal(t, health.Failed, h.AwaitRetry(bundle.Summarize([]bundle.Item{record, own})).Status, fields)
	}
}
