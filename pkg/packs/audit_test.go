package packs_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/pkg/health"
)

// The audit looks in every pack's fixtures for the faults that packs tend to
// have. A comment "# Audit CHECK: reason" just above a rule excepts it from one check,
// and with it the rules that differ only in kind, causes or message.
func TestAudit(t *testing.T) {
	eachPack(t, func(t *testing.T, file *ruletest.File) {
		for _, finding := range audit(t, file) {
			assert.Fail(t, finding)
		}
	})
}

// A fixture is an object that a pack's tests show to a rule.
type fixture struct {
	object map[string]any
	at     time.Time
	place  string
	// recorded ones are real, and so are not mixed with others.
	recorded bool
}

// An auditee is the rules of a pack that judge alike, with the fixtures and the tests that reach them.
type auditee struct {
	t        *testing.T
	rules    []health.Rule
	pack     []health.Rule
	fixtures []fixture
	tests    []ruletest.Test
}

func (a *auditee) decided(r health.Result) bool {
	return slices.ContainsFunc(a.rules, func(rule health.Rule) bool { return rule.Source.Line == r.Source.Line })
}

// audit returns the findings that no comment excepts, and the comments that except nothing.
func audit(t *testing.T, file *ruletest.File) (findings []string) {
	t.Helper()
	path := filepath.Join(filepath.Dir(file.Path), "rules.yaml")
	source, err := os.ReadFile(path)
	require.NoError(t, err)
	lines := strings.Split(string(source), "\n")
	used := map[int]bool{}
	for _, a := range auditees(t, file) {
		for _, check := range checks {
			found := check.run(a)
			if len(found) == 0 {
				continue
			}
			if line := exceptionAbove(lines, a.rules, check.name); line >= 0 {
				used[line] = true
				continue
			}
			findings = append(findings, fmt.Sprintf("%s:%d: %s: %s\n  %s", path, a.rules[0].Source.Line, check.name, check.fault,
				strings.Join(found[:min(len(found), 6)], "\n  ")))
		}
	}
	for i, line := range lines {
		if strings.HasPrefix(strings.TrimSpace(line), "# Audit") && !used[i] {
			findings = append(findings, fmt.Sprintf("%s:%d: this exception is not needed, or is not of the form %q just above a rule",
				path, i+1, "# Audit CHECK: reason"))
		}
	}
	return findings
}

var exceptionLine = regexp.MustCompile(`^# Audit ([a-z-]+): \S+ \S`)

// exceptionAbove returns the index of the line, or -1.
func exceptionAbove(lines []string, rules []health.Rule, check string) int {
	for _, rule := range rules {
		for i := rule.Source.Line - 2; i >= 0 && strings.HasPrefix(lines[i], "#"); i-- {
			if m := exceptionLine.FindStringSubmatch(lines[i]); m != nil && m[1] == check {
				return i
			}
		}
	}
	return -1
}

func auditees(t *testing.T, file *ruletest.File) []*auditee {
	t.Helper()
	var all []*auditee
	alike := map[string]*auditee{}
	for _, rule := range file.Rules {
		key := jsonOf(t, []any{rule.Variables, rule.InProgress, rule.Failed, rule.Current, rule.Grace, rule.Deadline})
		if alike[key] == nil {
			alike[key] = &auditee{t: t, pack: file.Rules}
			all = append(all, alike[key])
		}
		alike[key].rules = append(alike[key].rules, rule)
	}
	evaluator, err := health.New(file.Rules, health.Options{})
	require.NoError(t, err)
	seen := map[string]bool{}
	add := func(test ruletest.Test, f fixture) {
		result, err := evaluator.Evaluate(t.Context(), &unstructured.Unstructured{Object: f.object})
		require.NoError(t, err)
		i := slices.IndexFunc(all, func(a *auditee) bool { return a.decided(result) })
		if i < 0 {
			return
		}
		a := all[i]
		if !slices.ContainsFunc(a.tests, func(other ruletest.Test) bool { return other.Line == test.Line }) {
			a.tests = append(a.tests, test)
		}
		if key := jsonOf(t, f.object); !seen[key] {
			seen[key], a.fixtures = true, append(a.fixtures, f)
		}
	}
	for _, test := range file.Tests {
		for _, step := range test.Steps {
			add(test, fixture{object: step.Object, at: test.Start.Add(step.At), place: fmt.Sprintf("rules_test.yaml:%d", step.Line)})
		}
		for _, event := range test.Recording {
			for _, obj := range event.Objects {
				place := fmt.Sprintf("rules_test.yaml:%d, event %d", test.Line, event.Number)
				add(test, fixture{object: obj.Object, at: event.At, place: place, recorded: true})
			}
		}
	}
	return all
}

func jsonOf(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

// A judgeFunc looks at an object at a time. history may be nil.
type judgeFunc func(history *health.History, object map[string]any, at time.Time) health.Result

func (a *auditee) judge(rules []health.Rule) judgeFunc {
	var now time.Time
	evaluator, err := health.New(rules, health.Options{Now: func() time.Time { return now }})
	require.NoError(a.t, err)
	return func(history *health.History, object map[string]any, at time.Time) health.Result {
		now = at
		result, err := evaluator.Observe(a.t.Context(), history, &unstructured.Unstructured{Object: object})
		require.NoError(a.t, err)
		return result
	}
}

// Each check finds its fault, and a comment excepts it only while there is one.
func TestTheAuditFindsEachFault(t *testing.T) {
	const (
		sound = "current: isTrue('Ready') && !isTrue('Broken'), failed: isTrue('Broken') && !isTrue('Ready')"
		limit = ", deadline: {after: 1h}"
		ready = "{status: {conditions: [{type: Ready, status: 'True'}]}}"
	)
	for name, c := range map[string]struct {
		rule    string
		objects []string
	}{
		"lasts": {sound, []string{"{status: {phase: Pending}}"}},
		"undated": {
			`current: 'false', failed: "isTrue('Broken') || has(status.error)", grace: {period: 1m, since: "status.conditions[0].lastTransitionTime"}` + limit,
			[]string{"{status: {error: x, conditions: [{type: Broken, status: 'True'}]}}", "{status: {conditions: []}}"},
		},
		"edit":    {sound + limit, []string{"{spec: {version: '2'}, status: {currentVersion: '2', conditions: [{type: Ready, status: 'True'}]}}"}},
		"serving": {sound + limit + ", causes: [{apiVersion: v1, kind: Pod, owned: true}]", []string{ready}},
		"old-error": {
			"current: isTrue('Ready'), failed: isTrue('Broken')" + limit,
			[]string{"{status: {conditions: [{type: Broken, status: 'True'}]}}", ready},
		},
	} {
		t.Run(name, func(t *testing.T) {
			run := func(comment, rule string, objects []string) []string {
				folder := t.TempDir()
				tests := "rules: [rules.yaml]\ntests:\n"
				for _, object := range objects {
					tests += "- {name: t, object: {apiVersion: a.io/v1, kind: K, metadata: {name: k, generation: 1}}, patch: " + object + ", expect: {status: Current}}\n"
				}
				require.NoError(t, os.WriteFile(filepath.Join(folder, "rules.yaml"), []byte(comment+"- {apiVersion: a.io/v1, kind: K, "+rule+"}\n"), 0o600))
				file, err := ruletest.Parse(filepath.Join(folder, "rules_test.yaml"), []byte(tests))
				require.NoError(t, err)
				return audit(t, file)
			}
			exception := "# Audit " + name + ": for a reason\n"
			found := run("", c.rule, c.objects)
			require.Len(t, found, 1)
			assert.Contains(t, found[0], ": "+name+": ")
			assert.Empty(t, run(exception, c.rule, c.objects))
			found = run(exception, sound+limit, []string{ready})
			require.Len(t, found, 1)
			assert.Contains(t, found[0], "not needed")
		})
	}
}
