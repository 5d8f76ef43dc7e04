// Package ruletest reads and runs YAML rule tests on a virtual clock.
package ruletest

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/recording"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
	"github.com/celhealth/celhealth/internal/model/rulefile"
	"github.com/celhealth/celhealth/pkg/health"
)

// File is a test file, with everything it refers to read in.
type File struct {
	Path string
	// Rules are the rules under test; Packs lie below them.
	Rules, Packs []health.Rule
	Tests        []Test
}

// Test is a timeline of looks at one object, or a recording with what must be
// said over spans of it.
type Test struct {
	Name  string
	Line  int
	Start time.Time
	Steps []Step

	Recording []recording.Event
	Spans     []Span
}

// Step is one look.
type Step struct {
	Line    int
	At      time.Duration
	Restart bool
	// Object is the object as this step sees it, with all patches so far applied.
	Object map[string]any
	// Related are the objects among which causes are found, or nil.
	Related []*unstructured.Unstructured
	Expect  Expect
}

// Expect is what a look must give. Only Status is required.
type Expect struct {
	Status          health.Status
	Reason          health.Reason
	MessageContains string
	Warns           *bool
	RequeueAfter    *time.Duration
}

// Load reads a test file. Its error lists every fault, with file and line.
func Load(path string) (*File, error) {
	data, err := yamlfile.Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse is Load for a file already read. Paths in it are relative to path.
func Parse(path string, data []byte) (*File, error) {
	source := yamlfile.Parse(path, data)
	l := &loader{file: &File{Path: path}, recordings: map[string][]recording.Event{}}
	for _, document := range source.Documents {
		document.Read(yamlfile.Fields{"rules": l.rules, "packs": l.packs, "tests": l.tests})
	}
	if err := errors.Join(append(l.ruleErrors, source.Err())...); err != nil {
		return nil, err
	}
	if len(l.file.Tests) == 0 {
		return nil, fmt.Errorf("%s: the file has no tests", path)
	}
	return l.file, nil
}

type loader struct {
	file       *File
	ruleErrors []error
	built      int // bytes of objects built so far
	recordings map[string][]recording.Event
}

func (l *loader) resolve(n yamlfile.Node) string {
	if path := n.Text(); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(l.file.Path), n.Text())
}

func (l *loader) rules(n yamlfile.Node) {
	var paths []string
	for _, item := range n.Items() {
		paths = append(paths, l.resolve(item))
	}
	rules, err := rulefile.Load(paths)
	l.file.Rules, l.ruleErrors = health.Stack(l.file.Rules, rules), append(l.ruleErrors, err)
}

func (l *loader) packs(n yamlfile.Node) {
	var names []string
	for _, item := range n.Items() {
		names = append(names, item.Text())
	}
	if len(names) == 0 {
		return
	}
	rules, err := rulefile.Packs(names)
	if err != nil {
		n.Faultf("%v", err)
	}
	l.file.Packs = append(l.file.Packs, rules...)
}

func (l *loader) tests(n yamlfile.Node) {
	for _, item := range n.Items() {
		l.file.Tests = append(l.file.Tests, l.test(item))
	}
}

func (l *loader) test(n yamlfile.Node) Test {
	if !n.Get("recording").IsNull() || !n.Get("spans").IsNull() {
		return l.recordedTest(n)
	}
	t := Test{Line: n.Line}
	var object, file, patch, steps, expect yamlfile.Node
	var previous Step
	if !n.Read(yamlfile.Fields{
		"related": func(n yamlfile.Node) { previous.Related = readRelated(n) },
		"name":    func(n yamlfile.Node) { t.Name = n.Text() }, "start": func(n yamlfile.Node) { t.Start = n.Time() },
		"object": keep(&object), "file": keep(&file), "patch": keep(&patch), "steps": keep(&steps), "expect": keep(&expect),
	}) {
		return t
	}
	if t.Name == "" {
		n.Faultf("the test has no name")
	}
	subject := l.newSubject(l.object(n, object, file))
	subject.patch(patch)
	if t.Start.IsZero() {
		t.Start = subject.defaultStart()
	}
	items := steps.Items()
	if expect.IsNull() == (len(items) == 0) {
		n.Faultf("the test needs either steps or expect")
	} else if !expect.IsNull() {
		t.Steps = []Step{{Line: expect.Line, Object: subject.object, Related: previous.Related, Expect: readExpect(expect)}}
	}
	for _, item := range items {
		previous = readStep(item, subject, t.Start, previous)
		t.Steps = append(t.Steps, previous)
	}
	return t
}

func keep(to *yamlfile.Node) func(yamlfile.Node) { return func(n yamlfile.Node) { *to = n } }

// object returns nil after recording a fault.
func (l *loader) object(test, inline, file yamlfile.Node) map[string]any {
	if inline.IsNull() == file.IsNull() {
		test.Faultf("the test needs either object or file, or a recording")
		return nil
	}
	if file.IsNull() {
		object := decodeMapping(inline)
		if err := manifest.CheckType(object); object != nil && err != nil {
			inline.Faultf("%v", err)
		}
		return object
	}
	path := l.resolve(file)
	data, err := yamlfile.Read(path)
	if err == nil && len(data) > yamlfile.MaxSize {
		err = fmt.Errorf("%s is larger than the limit of %d MiB", path, yamlfile.MaxSize>>20)
	}
	if err != nil {
		file.Faultf("%v", err)
		return nil
	}
	switch objects, err := manifest.Parse(path, data); {
	case err != nil:
		file.Faultf("%v", err)
	case len(objects) != 1:
		file.Faultf("%s holds %d objects; a test takes one", path, len(objects))
	default:
		return objects[0].Object
	}
	return nil
}

func readStep(n yamlfile.Node, s *subject, start time.Time, previous Step) Step {
	step := Step{Line: n.Line, At: previous.At, Related: previous.Related}
	var patch, expect yamlfile.Node
	recreate := false
	if !n.Read(yamlfile.Fields{
		"at": func(n yamlfile.Node) {
			if step.At = n.Duration(); step.At < previous.At {
				n.Faultf("must not be before the previous step, at %s; it counts from the start of the test", previous.At)
			}
		},
		"related":  func(n yamlfile.Node) { step.Related = readRelated(n) },
		"restart":  func(n yamlfile.Node) { step.Restart = n.Bool() },
		"recreate": func(n yamlfile.Node) { recreate = n.Bool() },
		"patch":    keep(&patch), "expect": keep(&expect),
	}) {
		return step
	}
	if recreate {
		s.recreate(n, start.Add(step.At))
	}
	s.patch(patch)
	if step.Object = s.object; expect.IsNull() {
		n.Faultf("the step has no expect")
	} else {
		step.Expect = readExpect(expect)
	}
	return step
}

var statuses = []health.Status{health.Current, health.InProgress, health.Failed, health.Terminating, health.NotFound, health.Unknown}

func readExpect(n yamlfile.Node) Expect {
	var e Expect
	isMap := n.Read(yamlfile.Fields{
		"status":          func(n yamlfile.Node) { e.Status = health.Status(n.Text()) },
		"reason":          func(n yamlfile.Node) { e.Reason = health.Reason(n.Text()) },
		"messageContains": func(n yamlfile.Node) { e.MessageContains = n.Text() },
		"warns":           func(n yamlfile.Node) { e.Warns = new(n.Bool()) },
		"requeueAfter":    func(n yamlfile.Node) { e.RequeueAfter = new(n.Duration()) },
	})
	if isMap && !slices.Contains(statuses, e.Status) {
		n.Faultf("status must be one of %v, not %q", statuses, e.Status)
	}
	return e
}
