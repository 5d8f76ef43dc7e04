package ruletest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/celhealth/celhealth/internal/base/text"
)

// Report is the outcome of a run of test files.
type Report struct {
	Passed int       `json:"passed"`
	Failed int       `json:"failed"`
	Tests  []Outcome `json:"tests"`
	// Expressions counts the boolean expressions under test, and Uncovered lists
	// those never seen both true and false.
	Expressions int   `json:"expressions"`
	Uncovered   []Gap `json:"uncovered,omitempty"`
}

// Outcome is the outcome of one test. It passed if it has no failures.
type Outcome struct {
	File     string    `json:"file"`
	Line     int       `json:"line"`
	Name     string    `json:"name"`
	Failures []Failure `json:"failures,omitempty"`
}

// RunAll runs every test. An error means that some rules did not compile.
func RunAll(ctx context.Context, files []*File) (*Report, error) {
	var (
		report   Report
		coverage Coverage
		errs     []error
	)
	for _, file := range files {
		runner, err := NewRunner(file, nil, &coverage)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		for _, t := range file.Tests {
			failures, err := runner.Run(ctx, t)
			if err != nil {
				return nil, err
			}
			if len(failures) == 0 {
				report.Passed++
			} else {
				report.Failed++
			}
			report.Tests = append(report.Tests, Outcome{file.Path, t.Line, text.Message(t.Name), failures})
		}
	}
	report.Expressions, report.Uncovered = coverage.Expressions(), coverage.Gaps()
	return &report, errors.Join(errs...)
}

// WriteText writes the failures, the gaps in coverage and a summary. verbose
// also lists the tests that passed.
func (r *Report) WriteText(w io.Writer, verbose bool) error {
	var b strings.Builder
	for _, t := range r.Tests {
		if len(t.Failures) > 0 {
			fmt.Fprintf(&b, "FAIL  %s\n", t.Name)
		} else if verbose {
			fmt.Fprintf(&b, "ok    %s\n", t.Name)
		}
		for _, f := range t.Failures {
			fmt.Fprintf(&b, "  %s\n", strings.ReplaceAll(f.String(), "\n", "\n  "))
		}
	}
	for _, gap := range r.Uncovered {
		fmt.Fprintf(&b, "uncovered  %s\n", gap)
	}
	fmt.Fprintf(&b, "%d of %s seen both true and false\n", r.Expressions-len(r.Uncovered), text.Count(r.Expressions, "expression"))
	fmt.Fprintf(&b, "%d passed, %d failed\n", r.Passed, r.Failed)
	_, err := io.WriteString(w, b.String())
	return err
}
