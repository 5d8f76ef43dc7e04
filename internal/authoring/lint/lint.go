// Package lint finds mistakes in rules, and in the HelmReleases and
// Kustomizations that carry them. Where it can, it proves a finding by running
// the rule on a small object.
package lint

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options configures a run. The zero value works.
type Options struct {
	// Below are the rules that the linted ones can extend, such as the packs.
	Below []health.Rule
	// CRDs give the fields of the kinds that they define.
	CRDs CRDs
	// Ignore silences findings.
	Ignore []ID
	// Gates are helm-controller's. Enforced is true if it is known to use the rules Below for every release.
	Gates    release.Gates
	Enforced bool
	// Stdin is read for the path "-".
	Stdin io.Reader
}

type linter struct {
	Options
	ctx    context.Context
	packs  *packStates
	report Report
}

// Run lints files and folders. A file that cannot be read does not stop it, and
// is listed in the Report.
func Run(ctx context.Context, paths []string, opts Options) (Report, error) {
	for _, id := range opts.Ignore {
		if !slices.Contains(IDs(), id) {
			return Report{}, fmt.Errorf("there is no finding named %q; the ids are %v", id, IDs())
		}
	}
	l := &linter{Options: opts, ctx: ctx, packs: newPackStates(opts.Below), report: Report{Findings: []Finding{}}}
	seen := map[string]bool{}
	for _, path := range paths {
		names := []string{path}
		if path != manifest.Stdin {
			var err error
			if names, err = manifest.Files(path); err != nil {
				return Report{}, err
			}
		}
		for _, name := range names {
			if !seen[name] {
				seen[name] = true
				l.lintFile(readFile(name, name == path, opts.Stdin))
			}
			if err := ctx.Err(); err != nil {
				return Report{}, err
			}
		}
	}
	return l.report, nil
}

func (l *linter) lintFile(f *file) {
	start := len(l.report.Findings)
	l.report.Unreadable = append(l.report.Unreadable, f.unreadable...)
	for _, finding := range f.findings {
		l.add(f, finding, finding.Line)
	}
	for i, set := range f.sets {
		below := l.Below
		if earlier := f.below(i); len(earlier) > 0 {
			below = health.Stack(below, earlier)
		}
		l.lintSet(f, set, below)
	}
	slices.SortStableFunc(l.report.Findings[start:], func(a, b Finding) int { return cmp.Compare(a.Line, b.Line) })
}

func (l *linter) lintSet(f *file, set ruleSet, below []health.Rule) {
	l.report.Rules += len(set.rules)
	evaluator, err := health.New(set.rules, health.Options{Defaults: below})
	faults := ruleFaults(err)
	for _, fault := range faults {
		l.add(f, f.faultFinding(fault), fault.Line)
	}
	if o := set.owner; o != nil && !o.patch {
		o.Release = l.Gates.Read(o.Object)
		for _, finding := range slices.Concat(o.checkWaits(set), o.checkRisk(set, evaluator, l.Enforced)) {
			l.add(f, finding, finding.Line)
		}
	}
	if len(set.rules) > ruleformat.MaxRules {
		return
	}
	for i, rule := range set.rules {
		c := l.newChecker(set, i, below)
		for _, finding := range c.run() {
			finding.Line = rule.Source.LineOf(finding.Key)
			l.add(f, finding, rule.Source.Line)
		}
	}
}

// add records a finding unless it is silenced, there or at its rule's first line.
func (l *linter) add(f *file, finding Finding, ruleLine int) {
	if slices.Contains(l.Ignore, finding.ID) || f.silences(finding.ID, finding.Line) || f.silences(finding.ID, ruleLine) {
		l.report.Silenced++
		return
	}
	finding.File, finding.Message, finding.Suggestion = f.name, text.Message(finding.Message), text.Message(finding.Suggestion)
	if l.report.Findings = append(l.report.Findings, finding); finding.Severity == Error {
		l.report.Errors++
	} else {
		l.report.Warnings++
	}
}

// ruleFaults takes apart an error of health.New or health.ParseRules.
func ruleFaults(err error) []*health.RuleError {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return nil
	}
	var faults []*health.RuleError
	for _, err := range joined.Unwrap() {
		if fault, ok := errors.AsType[*health.RuleError](err); ok {
			faults = append(faults, fault)
		}
	}
	return faults
}
