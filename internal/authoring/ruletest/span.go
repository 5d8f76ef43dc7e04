package ruletest

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/celhealth/celhealth/internal/base/recording"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// maxRecording bounds a test's recording, which is held whole.
const maxRecording = 64 << 20

// Span is a part of a recording, and what must be said of one object during it.
type Span struct {
	Line int
	// Object is spelled Kind/namespace/name.
	Object string
	From   recording.Mark
	// Before is nil for a span that includes the last event.
	Before *recording.Mark
	// A verdict fits a list if it meets any of its items. An empty list asks nothing.
	Always, Never, Eventually []Expect
}

func (l *loader) recordedTest(n yamlfile.Node) Test {
	t := Test{Line: n.Line}
	var file, spans yamlfile.Node
	n.Read(yamlfile.Fields{"name": func(n yamlfile.Node) { t.Name = n.Text() }, "recording": keep(&file), "spans": keep(&spans)})
	if t.Name == "" {
		n.Faultf("the test has no name")
	}
	items := spans.Items()
	if file.IsNull() || len(items) == 0 {
		n.Faultf("the test needs both a recording and spans")
		return t
	}
	var err error
	if t.Recording, err = l.recording(l.resolve(file)); err != nil {
		file.Faultf("%v", err)
		return t
	}
	t.Start = t.Recording[0].At
	objects := objectsOf(t.Recording)
	for _, item := range items {
		t.Spans = append(t.Spans, t.readSpan(item, objects))
	}
	return t
}

// recording reads a file once, however many tests name it.
func (l *loader) recording(path string) ([]recording.Event, error) {
	if events := l.recordings[path]; events != nil {
		return events, nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	if info, err := f.Stat(); err != nil || info.Size() > maxRecording {
		return nil, errors.Join(err, fmt.Errorf("%s is larger than the limit of %d MiB", path, maxRecording>>20))
	}
	var events []recording.Event
	err = recording.Read(path, f, func(e recording.Event) error {
		events = append(events, e)
		return nil
	}, func(string) {})
	if err == nil {
		l.recordings[path] = events
	}
	return events, err
}

func objectsOf(events []recording.Event) []string {
	var names []string
	for _, event := range events {
		for _, obj := range event.Objects {
			if !event.Cause {
				names = append(names, bundle.RefOf(obj).String())
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (t *Test) readSpan(n yamlfile.Node, objects []string) Span {
	s := Span{Line: n.Line}
	if !n.Read(yamlfile.Fields{
		"object":     func(n yamlfile.Node) { s.Object = n.Text() },
		"from":       func(n yamlfile.Node) { s.From = t.readMark(n) },
		"before":     func(n yamlfile.Node) { s.Before = new(t.readMark(n)) },
		"always":     func(n yamlfile.Node) { s.Always = readVerdicts(n) },
		"never":      func(n yamlfile.Node) { s.Never = readVerdicts(n) },
		"eventually": func(n yamlfile.Node) { s.Eventually = readVerdicts(n) },
	}) {
		return s
	}
	if s.Object == "" && len(objects) == 1 {
		s.Object = objects[0]
	}
	if !slices.Contains(objects, s.Object) {
		n.Faultf("object must name one of the recording's %s: %s", text.Count(len(objects), "object"), strings.Join(objects, ", "))
	}
	if len(s.Always)+len(s.Never)+len(s.Eventually) == 0 {
		n.Faultf("the span needs always, never or eventually")
	}
	if s.Before != nil && t.isEmpty(s.From, *s.Before) {
		n.Faultf("the span is empty: %s does not come before %s", s.From, s.Before)
	}
	return s
}

func (t *Test) readMark(n yamlfile.Node) recording.Mark {
	mark, err := recording.ParseMark(n.Text())
	if last := t.lastEvent().Number; mark.Event > last {
		err = fmt.Errorf("the recording ends at event %d", last)
	}
	if err != nil {
		n.Faultf("%v", err)
		return recording.Mark{}
	}
	return mark
}

func (t *Test) lastEvent() recording.Event { return t.Recording[len(t.Recording)-1] }

func (t *Test) timeOf(m recording.Mark) time.Time {
	if m.Event == 0 {
		return m.Time(t.Start)
	}
	return t.Recording[slices.IndexFunc(t.Recording, func(e recording.Event) bool { return e.Number >= m.Event })].At
}

// isEmpty allows a span of no duration that ends at an event, since events can share a time.
func (t *Test) isEmpty(from, before recording.Mark) bool {
	if before.Event > 0 {
		return from.Event >= before.Event || t.timeOf(from).After(t.timeOf(before))
	}
	return !t.timeOf(from).Before(t.timeOf(before))
}

func readVerdicts(n yamlfile.Node) []Expect {
	items := []yamlfile.Node{n}
	if n.IsList() {
		items = n.Items()
	}
	verdicts := make([]Expect, len(items))
	for i, item := range items {
		verdicts[i] = readVerdict(item)
	}
	return verdicts
}

func readVerdict(n yamlfile.Node) Expect {
	var e Expect
	status := func(n yamlfile.Node) {
		if e.Status = health.Status(n.Text()); !slices.Contains(statuses, e.Status) {
			n.Faultf("a status must be one of %v, not %q", statuses, e.Status)
		}
	}
	if !n.IsMap() {
		status(n)
		return e
	}
	n.Read(yamlfile.Fields{
		"status":          status,
		"reason":          func(n yamlfile.Node) { e.Reason = health.Reason(n.Text()) },
		"messageContains": func(n yamlfile.Node) { e.MessageContains = n.Text() },
	})
	if e == (Expect{}) {
		n.Faultf("give a status, a reason or messageContains")
	}
	return e
}
