package packs_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/pkg/health"
)

// eachPack runs a subtest on the test file of each pack folder.
func eachPack(t *testing.T, test func(*testing.T, *ruletest.File)) {
	t.Helper()
	paths, err := filepath.Glob("*/rules.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		folder := filepath.Dir(path)
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			file, err := ruletest.Load(filepath.Join(folder, "rules_test.yaml"))
			require.NoError(t, err)
			test(t, file)
		})
	}
}

// rawCEL matches the message of a rule whose own message is missing, empty or broken.
var rawCEL = regexp.MustCompile(`(^|: )(current|failed|inProgress|suspended\.when) is (not yet )?true: |old failure set aside \(`)

// Controllers write status piecemeal, and older versions lack fields.
func TestEveryVerdictIsInWordsWhateverTheStatusLacks(t *testing.T) {
	eachPack(t, func(t *testing.T, file *ruletest.File) {
		evaluator, err := health.New(file.Rules, health.Options{})
		require.NoError(t, err)
		reported := map[string]bool{}
		for _, test := range file.Tests {
			for _, step := range test.Steps {
				if step.Expect.Status == health.Unknown {
					continue
				}
				judge := func(change string, object any) {
					result, err := evaluator.Evaluate(t.Context(), &unstructured.Unstructured{Object: object.(map[string]any)})
					require.NoError(t, err)
					if !reported[result.Message] {
						reported[result.Message] = !assert.NoError(t, result.Err, "%s:%d with %s", file.Path, step.Line, change) ||
							!assert.NotRegexp(t, rawCEL, result.Message, "%s:%d with %s", file.Path, step.Line, change)
					}
				}
				judge("no change", step.Object)
				damageKey(step.Object, "status", "status", judge)
			}
		}
	})
}

// damage visits copies of value with one field at any depth removed or null.
func damage(value any, path string, visit func(change string, damaged any)) {
	switch value := value.(type) {
	case map[string]any:
		for key := range value {
			damageKey(value, key, path+"."+key, visit)
		}
	case []any:
		for i, item := range value {
			damage(item, fmt.Sprintf("%s[%d]", path, i), func(change string, damaged any) {
				list := slices.Clone(value)
				list[i] = damaged
				visit(change, list)
			})
		}
	}
}

func damageKey(parent map[string]any, key, path string, visit func(change string, damaged any)) {
	with := func(change string, value any) {
		changed := maps.Clone(parent)
		changed[key] = value
		visit(change, changed)
	}
	without := maps.Clone(parent)
	delete(without, key)
	visit(path+" removed", without)
	with(path+" null", nil)
	damage(parent[key], path, with)
}
