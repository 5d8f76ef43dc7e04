package cli_test

import (
	"testing"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func workloadPlace(t *testing.T) place { return placeIn(t, harness.Workloads(t)) }

func TestWaitForARealRollout(t *testing.T) {
	t.Parallel()
	p := workloadPlace(t)
	p.Create(t, p.namespace, harness.Deployment("web", 2, harness.ImageGood))
	p.run(t, exitCurrent, "wait", "deploy/web")
}
