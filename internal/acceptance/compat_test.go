package acceptance_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/authoring/lint"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

var record = flag.Bool("record", false, "write the golden files that a release's folder lacks; existing ones are never rewritten")

// eachRelease runs a subtest in each folder of files that a release wrote or read.
func eachRelease(t *testing.T, check func(t *testing.T)) {
	t.Helper()
	folders, err := filepath.Glob("testdata/release-*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Chdir(folder)
			check(t)
		})
	}
}

func golden(t *testing.T, name, current string) string {
	t.Helper()
	if _, err := os.Stat(name); *record && errors.Is(err, fs.ErrNotExist) {
		require.NoError(t, os.WriteFile(name, []byte(current), 0o644))
	}
	return readFile(t, name)
}

const judge = "--packs none --rules rules.yaml --rules helmrelease.yaml "

func TestReleasedOutputKeepsItsKeysAndExitCodes(t *testing.T) {
	eachRelease(t, func(t *testing.T) {
		for _, tt := range []struct {
			name, args string
			code       int
		}{
			{"check.json", "check " + judge + "--now 2026-01-01T00:00:00Z -o json --explain first.yaml", 1},
			{"set.json", "check " + judge + "--now 2026-01-01T00:00:00Z -o json --desired desired.yaml --problem slow live.yaml", 3},
			{"fleet.json", "check " + judge + "--now 2026-01-01T00:00:00Z -o fleet --desired desired.yaml --terminal-problem denied live.yaml", 1},
			{"test.json", "test -o json rules_test.yaml", 0},
			{"test-failing.json", "test -o json failing.yaml", 1},
			{"lint.json", "lint -o json helmrelease.yaml", 1},
		} {
			out, code := celhealth(t, strings.Fields(tt.args)...)
			assert.Equal(t, tt.code, code, tt.args)
			assertKeepsGolden(t, tt.name, out)
		}
	})
}

func TestReleasedRecordingsReplay(t *testing.T) {
	recordings, err := filepath.Glob("testdata/release-*/recording.jsonl")
	require.NoError(t, err)
	require.NotEmpty(t, recordings)
	for _, path := range recordings {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			t.Chdir(filepath.Dir(path))
			out, code := celhealth(t, strings.Fields("replay "+judge+"-o json recording.jsonl")...)
			assert.Equal(t, 3, code)
			assertKeepsGolden(t, "replay.json", out)
		})
	}
}

// The packs may change, so their output has no golden file.
func TestPacksOutputKeepsItsKeys(t *testing.T) {
	out, _ := celhealth(t, "packs", "metal3.io", "-o", "json")
	var got map[string][]map[string]json.RawMessage
	require.NoError(t, json.Unmarshal([]byte(out), &got))
	require.Len(t, got["packs"], 1)
	assert.Subset(t, slices.Collect(maps.Keys(got["packs"][0])), []string{"name", "kinds", "rules"})
}

func assertKeepsGolden(t *testing.T, name, out string) {
	t.Helper()
	var want, got any
	require.NoError(t, json.Unmarshal([]byte(golden(t, name, out)), &want))
	require.NoError(t, json.Unmarshal([]byte(out), &got))
	assertKeeps(t, want, got, name)
}

// prose are the keys whose wording may be corrected.
var prose = []string{"message", "notes", "error", "want", "got", "rewrite", "suggestion"}

// assertKeeps allows got to have more keys than want.
func assertKeeps(t *testing.T, want, got any, path string) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		have, _ := got.(map[string]any)
		for key, value := range want {
			if slices.Contains(prose, key) {
				assert.IsType(t, value, have[key], "%s.%s", path, key)
			} else {
				assertKeeps(t, value, have[key], path+"."+key)
			}
		}
	case []any:
		if have, _ := got.([]any); assert.Len(t, have, len(want), path) {
			for i := range want {
				assertKeeps(t, want[i], have[i], fmt.Sprintf("%s[%d]", path, i))
			}
		}
	default:
		assert.Equal(t, want, got, path)
	}
}

// Every clock must go on from where the release left it, which also holds the
// hashing of keys fixed.
func TestReleasedHistoryKeepsItsClocks(t *testing.T) {
	eachRelease(t, func(t *testing.T) {
		state := filepath.Join(t.TempDir(), "state.json")
		look := func(minute int, file string) string {
			out, _ := celhealth(t, strings.Fields(fmt.Sprintf("check %s-o json --state %s --now 2026-01-01T00:%02d:00Z %s", judge, state, minute, file))...)
			return out
		}
		look(0, "first.yaml")
		look(1, "second.yaml")
		released := golden(t, "history.json", readFile(t, state))

		var history health.History
		require.NoError(t, history.UnmarshalJSON([]byte(released)))
		assert.Equal(t, strings.Count(released, `"key"`), history.Len())

		require.NoError(t, os.WriteFile(state, []byte(released), 0o600))
		for _, next := range []struct {
			minute int
			file   string
		}{{2, "second.yaml"}, {3, "first.yaml"}} {
			assertKeepsGolden(t, fmt.Sprintf("resumed-%d.json", next.minute), look(next.minute, next.file))
		}
	})
}

// Each history is what a release saved, by its own packs, after one look at failing.json.
func TestAPacksWindowsOutliveAnUpgrade(t *testing.T) {
	const began = "2027-06-01T00:00:00Z"
	state := filepath.Join(t.TempDir(), "state.json")
	look := func(now string) string {
		out, _ := celhealth(t, "check", "-o", "json", "--state", state, "--now", now, "testdata/upgrade/failing.json")
		return out
	}
	look(began)
	for release, saved := range map[int]string{
		2: readFile(t, "testdata/upgrade/history-2.json"),
		3: golden(t, "testdata/upgrade/history-3.json", readFile(t, state)),
	} {
		require.NoError(t, os.WriteFile(state, []byte(saved), 0o600))
		var got struct {
			Items []struct{ Kind, Reason, Since string }
		}
		require.NoError(t, json.Unmarshal([]byte(look("2027-06-01T00:00:20Z")), &got))
		require.NotEmpty(t, got.Items)
		for _, item := range got.Items {
			assert.Equal(t, "Grace since "+began, item.Reason+" since "+item.Since, "%s, saved by release %d", item.Kind, release)
		}
	}
}

// A gate lives on in users' repositories, and reads the condition that a later monitor writes.
// If it has to change, test the released one against the monitor instead.
func TestTheReleasedGatesAreTodays(t *testing.T) {
	for _, kind := range []string{"helmrelease", "kustomization"} {
		out, _ := celhealth(t, "export", "--gate", kind, "-o", "json")
		assert.JSONEq(t, golden(t, "testdata/release-3/gate-"+kind+".json", out), out)
	}
}

func TestReleasedFlagsRemain(t *testing.T) {
	var flags []string
	for _, command := range strings.Fields("check status wait release releases monitor scan replay test lint export packs") {
		completions, _ := celhealth(t, "__completeNoDesc", command, "-")
		for name := range strings.FieldsSeq(completions) {
			if strings.HasPrefix(name, "-") {
				flags = append(flags, command+" "+name)
			}
		}
	}
	eachRelease(t, func(t *testing.T) {
		released := strings.Split(strings.TrimSpace(golden(t, "flags.txt", strings.Join(flags, "\n")+"\n")), "\n")
		assert.Subset(t, flags, released)
	})
}

// An extension can read the variables of a pack's rule. The first two releases did not record theirs.
func TestReleasedPackVariablesRemain(t *testing.T) {
	var lines []string
	for _, rule := range packs.All() {
		for _, v := range rule.Variables {
			lines = append(lines, ruleformat.SelectorOf(rule.APIVersion, rule.Kind).String()+" "+v.Name)
		}
	}
	slices.Sort(lines)
	lines = slices.Compact(lines)
	released := golden(t, "testdata/release-3/pack-variables.txt", strings.Join(lines, "\n")+"\n")
	for line := range strings.Lines(released) {
		_, found := slices.BinarySearch(lines, strings.TrimSpace(line))
		assert.True(t, found, line)
	}
}

// lint refuses an id that it does not know, so dropping one would break scripts.
func TestReleasedFindingsCanStillBeIgnored(t *testing.T) {
	var ids strings.Builder
	for _, id := range lint.IDs() {
		fmt.Fprintln(&ids, id)
	}
	eachRelease(t, func(t *testing.T) {
		released := strings.Fields(golden(t, "findings.txt", ids.String()))
		_, code := celhealth(t, "lint", "helmrelease.yaml", "--ignore", strings.Join(released, ","))
		assert.Zero(t, code)
	})
}
