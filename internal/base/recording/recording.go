// Package recording reads a saved watch: the JSON lines of `wait --record`, or
// what `kubectl get --watch` prints, with or without --output-watch-events.
package recording

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
)

// Event is one entry of a recording.
type Event struct {
	// Number counts from 1. In JSON lines it is the line.
	Number int
	// At is never before that of an earlier event.
	At time.Time
	// Objects is empty for an event that only shows that time has passed, and
	// holds several for a List.
	Objects []*unstructured.Unstructured
	Deleted bool
	// Cause is true for objects that were read only to explain others.
	Cause bool
	// Failure is what an error event says could not be read. A watch that merely
	// expired has none.
	Failure string
	// InSet is nil unless the wait's verdict rested on more than the object.
	InSet *InSet
}

// InSet is what a wait made of an object by its manifest or its goal, which a
// recording does not hold.
type InSet struct {
	Status  string `json:"status"`
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

func readInSet(value any) (*InSet, error) {
	if value == nil {
		return nil, nil
	}
	var s InSet
	fields, _ := value.(map[string]any)
	if runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &s) != nil || !slices.Contains([]string{"Current", "InProgress", "Terminating"}, s.Status) {
		return nil, errors.New("inSet must have a reason, a message, and the status Current, InProgress or Terminating")
	}
	s.Reason, s.Message = text.Line(s.Reason, 64), text.Message(s.Message)
	return &s, nil
}

// Read visits each event in r, and returns visit's error unchanged. It passes
// note a sentence for each thing that makes the recording less exact.
func Read(name string, r io.Reader, visit func(Event) error, note func(string)) error {
	s := &stream{note: func(sentence string) { note(text.Message(sentence)) }}
	err := manifest.ReadMappings(name, r, func(entry map[string]any) error {
		event, err := s.next(entry)
		if err != nil || event.At.IsZero() {
			return err
		}
		if err := visit(event); err != nil {
			return manifest.Stop(err)
		}
		return nil
	})
	switch {
	case errors.Is(err, manifest.ErrCutShort) && s.hasObjects:
		s.note(fmt.Sprintf("event %d is cut short, and was left out", s.count+1))
		return nil
	case err == nil && !s.hasObjects:
		return fmt.Errorf("%s: the recording holds no objects", name)
	case err == nil && s.lacksGoal:
		s.note("the recording does not say how its wait ended, so drift from a manifest and a wait for deletion cannot be seen in it")
	}
	return err
}

type stream struct {
	note  func(string)
	count int
	now   time.Time

	hasObjects, notedGuess, notedStepBack bool
	// lacksGoal is true if the last event ended a wait that wrote no inSet.
	lacksGoal bool
}

// next returns an event without a time while nothing has shown what time it is.
func (s *stream) next(entry map[string]any) (Event, error) {
	s.count, s.lacksGoal = s.count+1, false
	if !manifest.IsWatchEvent(entry) {
		if entry["kind"] == nil {
			return Event{}, errors.New("neither an object nor a watch event: it has no kind and no object")
		}
		entry = map[string]any{"object": entry}
	}
	event := Event{Number: s.count, Cause: entry["cause"] == true}
	object, _ := entry["object"].(map[string]any)
	kind, _ := entry["type"].(string)
	if object["kind"] == "Status" && object["apiVersion"] == "v1" {
		kind = string(watch.Error)
	}
	var err error
	switch watch.EventType(kind) {
	case "", watch.Added, watch.Modified, watch.Deleted:
		event.Deleted = kind == string(watch.Deleted)
		if event.Objects, err = objectsIn(object); err == nil {
			event.InSet, err = readInSet(entry["inSet"])
		}
	case watch.Bookmark:
		// Only a wait dates its bookmark.
		s.lacksGoal = entry["at"] != nil && entry["ended"] == nil
	case watch.Error:
		message, _ := object["message"].(string)
		message = text.Message(cmp.Or(message, "it gives no reason"))
		s.note(fmt.Sprintf("event %d is an error, so changes may be missing: %s", s.count, message))
		if object["code"] != int64(http.StatusGone) {
			event.Failure = message
		}
	default:
		err = fmt.Errorf("type must be ADDED, MODIFIED, DELETED, BOOKMARK or ERROR, not %q", kind)
	}
	if err == nil {
		event.At, err = s.timeOf(entry["at"], event.Objects)
	}
	s.hasObjects = s.hasObjects || (err == nil && len(event.Objects) > 0 && !event.Cause)
	return event, err
}

// objectsIn reads an event's object as a file's would be: it may be a List.
func objectsIn(object map[string]any) ([]*unstructured.Unstructured, error) {
	if object == nil {
		return nil, errors.New("the event's object must be a mapping")
	}
	return manifest.Objects(object)
}

func (s *stream) timeOf(at any, objects []*unstructured.Unstructured) (time.Time, error) {
	if at == nil {
		s.guessTime(objects)
		return s.now, nil
	}
	stamp, _ := at.(string)
	t, err := yamlfile.ParseTime(stamp)
	if err != nil || t.IsZero() {
		return t, errors.New("at must be an RFC 3339 time, such as 2026-06-09T17:00:00Z")
	}
	if !t.Before(s.now) {
		s.now = t.UTC()
	} else if !s.notedStepBack {
		s.notedStepBack = true
		s.note(fmt.Sprintf("event %d is dated before the one above it; the clock does not go back", s.count))
	}
	return s.now, nil
}

// undated is when a recording starts if its first object holds no time at all.
var undated = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

func (s *stream) guessTime(objects []*unstructured.Unstructured) {
	if len(objects) == 0 {
		return
	}
	if !s.notedGuess {
		s.notedGuess = true
		s.note("events without a time are dated by the newest timestamp in their object, which can be too early; " +
			"wait --record writes exact times, and kubectl's --show-managed-fields gives close ones")
	}
	for _, obj := range objects {
		s.now = later(s.now, lastChange(obj))
	}
	if s.now.IsZero() {
		s.now = undated
	}
}
