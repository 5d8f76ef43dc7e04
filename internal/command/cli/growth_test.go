package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

func TestNoRuleInAFolderPassesForAnObject(t *testing.T) {
	for _, key := range ruleformat.Root.Keys() {
		if key == ruleformat.APIVersion || key == ruleformat.Kind {
			continue
		}
		rules := tempFile(t, "rules.yaml", "[{apiVersion: example.com/v1, kind: Widget, "+key.String()+": a}]")
		got := celhealth(t, "", "check "+filepath.Dir(rules))
		assert.Equal(t, 2, got.code, key)
		assert.Contains(t, got.stderr, "holds no objects", key)
	}
}

// stuckRollouts records n copies of a Deployment, its ReplicaSet and its Pod.
func stuckRollouts(t *testing.T, n int) string {
	t.Helper()
	data, err := os.ReadFile("../../../testdata/rollout/stuck.yaml")
	require.NoError(t, err)
	objects, err := manifest.Parse("stuck.yaml", data)
	require.NoError(t, err)
	var recording strings.Builder
	for i := range n {
		for _, obj := range objects {
			line, err := json.Marshal(map[string]any{"at": "2026-12-25T15:27:00Z", "object": obj.Object, "cause": obj.GetKind() != "Deployment"})
			require.NoError(t, err)
			recording.WriteString(strings.ReplaceAll(string(line), "web", fmt.Sprint("web", i)) + "\n")
		}
	}
	return recording.String()
}

func TestAReplayCostsLittleMoreThanItsLength(t *testing.T) {
	cost := func(n int) float64 {
		recording := stuckRollouts(t, n)
		return testing.AllocsPerRun(1, func() {
			got := celhealth(t, recording, "replay - --until 1h")
			assert.Equal(t, 1, got.code, got.stderr)
			assert.Equal(t, n, strings.Count(got.stdout, "CauseFailed"))
		})
	}
	assert.Less(t, cost(100), 12*cost(10))
}
