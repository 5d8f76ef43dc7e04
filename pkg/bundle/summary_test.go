package bundle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestTheSummaryPrefersAnItemWithACause(t *testing.T) {
	hook := bundle.Item{Ref: bundle.Ref{Kind: "Job", Name: "migrate"}, Result: health.Result{Status: health.InProgress}}
	hook.Causes = []bundle.Item{{Ref: bundle.Ref{Kind: "Pod", Name: "migrate-1"}, Result: hook.Result}}
	for status, want := range map[health.Status]string{
		health.InProgress: "Job/migrate is", health.NotFound: "Job/migrate is", health.Failed: "Deployment/web is",
	} {
		web := bundle.Item{Ref: bundle.Ref{Kind: "Deployment", Name: "web"}, Result: health.Result{Status: status}}
		assert.Contains(t, bundle.Summarize([]bundle.Item{web, hook}).Message, want)
		assert.Contains(t, bundle.Summarize([]bundle.Item{hook, web}).Message, want)
	}
}
