package ruletest

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// Failure is a step whose look gave something other than what was expected.
type Failure struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Step counts the test's steps, or its spans, from 1.
	Step int    `json:"step"`
	At   string `json:"at"`
	Want string `json:"want"`
	Got  string `json:"got"`

	inSpan bool
}

func (f Failure) String() string {
	noun := "step"
	if f.inSpan {
		noun = "span"
	}
	return fmt.Sprintf("%s:%d: %s %d at %s\n  want: %s\n  got:  %s", text.Message(f.File), f.Line, noun, f.Step, f.At, f.Want, f.Got)
}

// Runner runs the tests of one file, one at a time.
type Runner struct {
	file      *File
	evaluator *health.Evaluator
	coverage  *Coverage
	now       time.Time
}

// NewRunner compiles the file's rules, above its packs and then defaults, and
// adds them to coverage.
func NewRunner(file *File, defaults []health.Rule, coverage *Coverage) (*Runner, error) {
	r := &Runner{file: file, coverage: coverage}
	var err error
	r.evaluator, err = health.New(file.Rules, health.Options{
		Defaults: health.Stack(defaults, file.Packs),
		Now:      func() time.Time { return r.now },
	})
	if err != nil {
		return nil, err
	}
	coverage.expect(file.Rules)
	return r, nil
}

// Run replays a test from an empty History, and returns the steps that failed.
func (r *Runner) Run(ctx context.Context, t Test) ([]Failure, error) {
	if len(t.Spans) > 0 {
		return r.runRecorded(ctx, t)
	}
	var failures []Failure
	history := new(health.History)
	for i, step := range t.Steps {
		if r.now = t.Start.Add(step.At); step.Restart {
			history = new(health.History)
		}
		got, explanation, err := r.diagnose(ctx, history, step)
		if err != nil {
			return nil, err
		}
		r.coverage.record(explanation)
		if warns := step.Expect.Warns; !step.Expect.metBy(got.Result) || (warns != nil && *warns != (len(got.Warnings) > 0)) {
			failures = append(failures, Failure{
				File: r.file.Path, Line: step.Line, Step: i + 1, At: step.At.String(),
				Want: step.Expect.String(), Got: describe(got.Result, step.Expect),
			})
		}
	}
	return failures, nil
}

func (e Expect) metBy(got health.Result) bool {
	return (e.Status == "" || got.Status == e.Status) && (e.Reason == "" || got.Reason == e.Reason) &&
		strings.Contains(got.Message, e.MessageContains) && (e.RequeueAfter == nil || got.RequeueAfter == *e.RequeueAfter)
}

func (e Expect) String() string {
	want := strings.Trim(string(e.Status)+"/"+string(e.Reason), "/")
	if e.RequeueAfter != nil {
		want += ", requeue after " + e.RequeueAfter.String()
	}
	if e.Warns != nil {
		want += fmt.Sprintf(", warns: %t", *e.Warns)
	}
	if e.MessageContains != "" {
		want += fmt.Sprintf(", a message containing %q", e.MessageContains)
	}
	return text.Message(strings.TrimPrefix(want, ", "))
}

func describe(got health.Result, e Expect) string {
	description := string(got.Status) + "/" + string(got.Reason)
	if e.RequeueAfter != nil {
		description += ", requeue after " + got.RequeueAfter.String()
	}
	return description + ": " + got.Message
}
