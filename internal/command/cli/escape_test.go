package cli_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

func TestLintAndExportPrintOnlyText(t *testing.T) {
	t.Chdir(t.TempDir())
	const (
		odd   = "\u009b\u202e\U000e0041"
		typed = `\u009b\u202e\U000e0041`
	)
	require.NoError(t, os.WriteFile("rules\u202e.yaml", []byte(`
- apiVersion: a.io/v1
  kind: "A\u202e"
  message: "'a'"
  current: "stauts.a == '`+typed+`' &&\n status.b == r'\u202e' // \u202e"`), 0o644))
	for _, args := range []string{"lint", "lint -o json", "lint -o yaml", "export --rules", "export -o json --rules"} {
		got := celhealth(t, "", args+" rules\u202e.yaml")
		assert.Contains(t, got.stdout, "status.b", args)
		for _, r := range odd {
			assert.NotContains(t, got.stdout+got.stderr, string(r), args)
		}
		if args == "export --rules" {
			decoded, err := yaml.YAMLToJSON([]byte(got.stdout))
			require.NoError(t, err, args)
			assert.Contains(t, string(decoded), "'\u202e'", "%s: the meaning is kept", args)
		}
	}
}
