package healthtest_test

import (
	"testing"

	"github.com/celhealth/celhealth/pkg/healthtest"
)

func TestRules(t *testing.T) {
	healthtest.Run(t, "../../testdata/tutorial", healthtest.Options{RequireCoverage: true})
}
