package live_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/cluster/live"
)

func TestSelectionTakesKubectlsTypeNames(t *testing.T) {
	for _, name := range []string{"deploy", "Deployment.v1.apps", "pods.v1.", "pods.v1./web"} {
		_, err := live.NewSelection([]string{name}, live.Scope{})
		assert.NoError(t, err, name)
	}
}
