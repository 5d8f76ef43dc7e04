package recording_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/recording"
)

// read gives each event as "number time names", with a - before a deleted name.
func read(source string) (events, notes []string, err error) {
	err = recording.Read("in", strings.NewReader(source), func(e recording.Event) error {
		line := fmt.Sprint(e.Number, " ", e.At.Format(time.TimeOnly))
		for _, obj := range e.Objects {
			line += map[bool]string{false: " ", true: " -"}[e.Deleted] + obj.GetName()
		}
		events = append(events, line)
		return nil
	}, func(note string) { notes = append(notes, note) })
	return events, notes, err
}

func pod(name, rest string) string {
	return `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "` + name + `", "creationTimestamp": "2026-01-01T08:00:00Z"` + rest + `}}`
}

func event(clock, kind, object string) string {
	return `{"at": "2026-01-01T` + clock + `", "type": "` + kind + `", "object": ` + object + "}\n"
}

func TestForms(t *testing.T) {
	const gone = `{"kind": "Status", "apiVersion": "v1", "message": "too old\u001b", "code": 410}`
	a, b := pod("a", ""), pod("b", "")
	for name, tt := range map[string]struct {
		source string
		want   []string
		note   string
	}{
		"several objects": {
			source: event("09:00:00Z", "ADDED", a) + "\n" + event("11:00:01.5+02:00", "ADDED", b) + event("09:00:02Z", "DELETED", a),
			want:   []string{"1 09:00:00 a", "2 09:00:01 b", "3 09:00:02 -a"},
		},
		"CRLF, BOM, other keys, no type": {
			source: "\ufeff" + `{"at": "2026-01-01T09:00:00Z", "why": 1, "object": ` + a + "}\r\n", want: []string{"1 09:00:00 a"},
		},
		"times as date prints them": {
			source: event("11:00:00+0200", "ADDED", a) + `{"at": "2026-01-01 09:00:01+00:00", "object": ` + a + "}", want: []string{"1 09:00:00 a", "2 09:00:01 a"},
		},
		"bookmarks": {
			source: `{"type": "BOOKMARK", "object": {"kind": "Pod"}}` + event("09:00:00Z", "ADDED", a) + `{"at": "2026-01-01T09:05:00Z", "type": "BOOKMARK", "ended": "Current"}`,
			want:   []string{"2 09:00:00 a", "3 09:05:00"},
		},
		"an error": {
			source: event("09:00:00Z", "ADDED", a) + event("09:01:00Z", "ERROR", gone),
			want:   []string{"1 09:00:00 a", "2 09:01:00"}, note: `event 2 is an error, so changes may be missing: too old\x1b`,
		},
		"a bare error": {source: event("09:00:00Z", "ADDED", a) + gone, want: []string{"1 09:00:00 a", "2 09:00:00"}, note: "too old"},
		"a List": {
			source: event("09:00:00Z", "ADDED", `{"kind": "List", "items": [`+a+","+b+"]}"), want: []string{"1 09:00:00 a b"},
		},
		"a clock that steps back": {
			source: event("09:00:00Z", "ADDED", a) + event("08:59:00Z", "ADDED", b) + event("08:58:00Z", "ADDED", b),
			want:   []string{"1 09:00:00 a", "2 09:00:00 b", "3 09:00:00 b"}, note: "event 2 is dated before",
		},
		"kubectl": {source: a + b, want: []string{"1 08:00:00 a", "2 08:00:00 b"}, note: "dated by the newest timestamp"},
		"kubectl with events, as YAML": {
			source: "object: " + a + "\ntype: ADDED\n---\nobject: " + a + "\ntype: DELETED\n",
			want:   []string{"1 08:00:00 a", "2 08:00:00 -a"}, note: "dated by the newest timestamp",
		},
	} {
		events, notes, err := read(tt.source)
		require.NoError(t, err, name)
		assert.Equal(t, tt.want, events, name)
		if tt.note == "" {
			assert.Empty(t, notes, name)
		} else if assert.Len(t, notes, 1, name) {
			assert.Contains(t, notes[0], tt.note, name)
		}
	}
}

func TestTimesAreTakenOnlyFromWhatHasHappened(t *testing.T) {
	const nine = `"2026-01-01T09:00:00Z"`
	status := func(fields string) string {
		return strings.TrimSuffix(pod("a", ""), "}") + `, "status": {` + fields + "}}"
	}
	for source, want := range map[string]string{
		pod("a", `, "managedFields": [{"manager": "m", "time": `+nine+`}]`):           "09:00:00",
		pod("a", `, "deletionTimestamp": `+nine+`, "deletionGracePeriodSeconds": 30`): "08:59:30",
		status(`"conditions": [{"lastTransitionTime": ` + nine + `}]`):                "09:00:00",
		status(`"state": {"terminated": {"finishedAt": ` + nine + `}}`):               "09:00:00",
		status(`"notAfter": ` + nine + `, "renewalTime": ` + nine):                    "08:00:00",
		status(`"lastHandledReconcileAt": ` + nine):                                   "08:00:00",
	} {
		events, _, err := read(source)
		require.NoError(t, err)
		assert.Equal(t, []string{"1 " + want + " a"}, events, source)
	}
}

func TestALastLineCutAnywhereIsLeftOut(t *testing.T) {
	whole := event("09:00:00Z", "ADDED", pod("a", `, "generation": 12, "x": [true, null, "é\n"]`))
	for cut := 1; cut < len(whole)-1; cut++ {
		for _, end := range []string{"", "\n", "\r\n"} {
			events, notes, err := read(whole + whole[:cut] + end)
			require.NoError(t, err, "%q", whole[:cut]+end)
			assert.Len(t, events, 1)
			assert.Equal(t, []string{"event 2 is cut short, and was left out"}, notes)
		}
	}
}

func TestBadRecordings(t *testing.T) {
	good := event("09:00:00Z", "ADDED", pod("a", ""))
	for source, want := range map[string]string{
		"":                                       "in: the recording holds no objects",
		event("09:00:00Z", "BOOKMARK", "{}"):     "holds no objects",
		good[:40]:                                "ends inside an object",
		good + good[:20] + "\n" + good:           "in: document 2: invalid JSON",
		event("09:00:00", "ADDED", pod("a", "")): "at must be an RFC 3339 time",
		good + event("9am", "ADDED", pod("a", "")):          "in: document 2: at must be an RFC 3339 time",
		good + event("09:00:00Z", "UPDATED", pod("a", "")):  `not "UPDATED"`,
		good + event("09:00:00Z", "ADDED", `"a"`):           "object must be a mapping",
		good + event("09:00:00Z", "ADDED", `{"kind": "A"}`): "apiVersion is missing",
		good + `{"type": "ADDED"}`:                          "neither an object nor a watch event",
	} {
		_, _, err := read(source)
		assert.ErrorContains(t, err, want, source)
	}
}
