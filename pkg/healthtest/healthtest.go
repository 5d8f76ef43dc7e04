// Package healthtest runs YAML rule tests from `go test`. They are the same
// files that `celhealth test` runs.
//
//	func TestRules(t *testing.T) {
//		healthtest.Run(t, "testdata", healthtest.Options{RequireCoverage: true})
//	}
package healthtest

import (
	"path/filepath"
	"testing"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options configures Run. The zero value works.
type Options struct {
	// Defaults lie below the packs and rules that each file names. Use them to
	// test rules that are built in Go.
	Defaults []health.Rule
	// RequireCoverage fails the run unless each boolean expression in the rule
	// files was seen both true and false. It is not checked when -run or -skip
	// leaves out some of the tests.
	RequireCoverage bool
}

// Run runs the test file at path, or every test file below it, with a subtest
// for each file and within that one for each test. A path with no tests fails.
func Run(t *testing.T, path string, opts Options) {
	t.Helper()
	files, err := ruletest.LoadPaths([]string{path})
	if err != nil {
		t.Fatal(err)
	}
	var coverage ruletest.Coverage
	notRun := 0
	for _, file := range files {
		notRun += len(file.Tests)
		t.Run(subtestName(path, file.Path), func(t *testing.T) {
			runner, err := ruletest.NewRunner(file, opts.Defaults, &coverage)
			if err != nil {
				t.Fatal(err)
			}
			for _, test := range file.Tests {
				t.Run(test.Name, func(t *testing.T) {
					notRun--
					failures, err := runner.Run(t.Context(), test)
					if err != nil {
						t.Fatal(err)
					}
					for _, failure := range failures {
						t.Error(failure)
					}
				})
			}
		})
	}
	if opts.RequireCoverage && notRun == 0 {
		for _, gap := range coverage.Gaps() {
			t.Error(gap)
		}
	}
}

func subtestName(root, file string) string {
	if relative, err := filepath.Rel(root, file); err == nil && relative != "." {
		return filepath.ToSlash(relative)
	}
	return filepath.Base(file)
}
