package export_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/authoring/export"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

// everyKey returns the keys of a section, each with a value made from its name.
func everyKey(section ruleformat.Key, leaveOut ruleformat.Key) map[string]any {
	words := map[ruleformat.Key]any{
		ruleformat.APIVersion: "a.io/v1", ruleformat.Kind: "A", ruleformat.VariableName: "v", ruleformat.SuspendedStatus: "Current",
		ruleformat.Current: "variables.v && " + marker(ruleformat.Current), ruleformat.Causes: []any{map[string]any{"refs": "spec.ref"}},
	}
	keys := map[string]any{}
	for _, k := range section.Keys() {
		switch t := k.Facts().Type; {
		case k == leaveOut:
		case words[k] != nil:
			keys[k.Leaf()] = words[k]
		case t == ruleformat.Section:
			keys[k.Leaf()] = everyKey(k, leaveOut)
		case t == ruleformat.List:
			keys[k.Leaf()] = []any{everyKey(k, leaveOut)}
		case t == ruleformat.Flag:
			keys[k.Leaf()] = true
		case t == ruleformat.Duration:
			keys[k.Leaf()] = "5m"
		default:
			keys[k.Leaf()] = marker(k)
		}
	}
	return keys
}

func marker(k ruleformat.Key) string {
	return "status." + strings.NewReplacer(".", "_", "[]", "").Replace(k.String()) + "_key"
}

func exportEveryKey(t *testing.T, leaveOut ruleformat.Key) export.Result {
	t.Helper()
	source, err := yaml.Marshal([]any{everyKey(ruleformat.Root, leaveOut)})
	require.NoError(t, err)
	result, err := export.Export(t.Context(), export.Options{Rules: parse(t, string(source))})
	require.NoError(t, err)
	return result
}

func TestEveryKeyIsExportedOrListedAsALoss(t *testing.T) {
	result := exportEveryKey(t, ruleformat.Match)
	require.Len(t, result.Checks, 1)
	check := result.Checks[0]
	losses := slices.Concat(result.Losses, exportEveryKey(t, ruleformat.Root).Losses)
	// These have no text of their own in an entry; TestEntries and TestExpressions show their effect.
	implied := []ruleformat.Key{ruleformat.APIVersion, ruleformat.Kind, ruleformat.VariableName, ruleformat.SuspendedStatus}
	for k := range ruleformat.All() {
		accounted := len(k.Keys()) > 0 || slices.Contains(implied, k) || strings.Contains(check.InProgress+check.Failed+check.Current, marker(k))
		for lost := k; lost != ruleformat.Root; lost = lost.Parent() {
			accounted = accounted || slices.ContainsFunc(losses, func(l export.Loss) bool { return l.Key == lost.String() })
		}
		assert.True(t, accounted, "%s is neither exported nor listed as a loss", k)
	}
}
