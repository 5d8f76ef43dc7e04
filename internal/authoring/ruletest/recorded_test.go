package ruletest_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
)

func line(minute int, name string, bad bool) string {
	return fmt.Sprintf(`{"at": "2026-01-01T09:%02d:00Z", "object": {"apiVersion": "a.io/v1", "kind": "K", "metadata": {"name": %q}, "status": {"bad": %t}}}`+"\n", minute, name, bad)
}

// In one.jsonl the object is Current, InProgress from 1m, Failed from 6m, and at
// 10m Current for an instant before it fails again.
func recordings(t *testing.T) {
	t.Helper()
	inFolder(t, map[string]string{
		"one.jsonl":  line(0, "a", false) + line(1, "a", true) + line(10, "a", false) + line(10, "a", true),
		"open.jsonl": line(0, "a", true),
		"two.jsonl":  line(0, "a", false) + line(2, "b", true),
	})
}

func spanTest(recording, spans string) []byte {
	return []byte("rules: [rules.yaml]\ntests:\n- name: a\n  recording: " + recording + ".jsonl\n  spans: [" + spans + "]")
}

func TestSpans(t *testing.T) {
	recordings(t)
	for _, tt := range []struct{ recording, spans, failure string }{
		{"one", "{before: 1m, always: Current}", ""},
		{"one", "{before: 61s, always: Current}", "span 1 at 1m0s (event 2) want: always Current got: InProgress/Grace"},
		{"one", "{from: 1m, before: 6m, always: {reason: Grace}}", ""},
		{"one", "{from: 59s, before: 6m, never: Current}", "at 59s (event 1) want: never Current"},
		{"one", "{before: event 3, never: Failed}", "at 6m0s (event 2) want: never Failed got: Failed/GraceExpired"},
		{"one", "{from: 7m, before: 8m, always: Failed}", ""},
		{"one", "{from: 1m, before: 10m, always: [InProgress, Failed]}", ""},
		{"one", "{from: 1m, never: Current}", "at 10m0s (event 3)"},
		{"one", "{from: event 3, before: event 4, always: Current}", ""},
		{"one", "{from: event 4, always: Failed}", ""},
		{"one", "{from: '2026-01-01T09:02:00Z', eventually: Current}", ""},
		{"one", "{never: Unknown}, {from: 2m, before: 10m, eventually: [Current, {messageContains: x1}]}", `span 2 at 6m0s (event 2) want: eventually Current or a message containing "x1"`},
		{"open", "{never: Failed}, {from: 5m, always: Failed}", ""},
		{"open", "{before: 1h, never: Failed}", "at 5m0s"},
		{"two", "{object: K/a, always: Current}, {object: K/b, always: InProgress}", ""},
		{"two", "{object: K/b, before: 1m, never: Failed}", "first seen after the span"},
	} {
		require.NoError(t, os.WriteFile("a_test.yaml", spanTest(tt.recording, tt.spans), 0o600))
		failures := run(t, "a_test.yaml").Tests[0].Failures
		if tt.failure == "" {
			assert.Empty(t, failures, tt.spans)
		} else if assert.Len(t, failures, 1, tt.spans) {
			assert.Contains(t, strings.Join(strings.Fields(failures[0].String()), " "), tt.failure)
		}
	}
}

func TestARecordingCountsTowardsCoverage(t *testing.T) {
	recordings(t)
	require.NoError(t, os.WriteFile("a_test.yaml", spanTest("one", "{never: Unknown}"), 0o600))
	assert.Equal(t, []ruletest.Gap{{File: "rules.yaml", Line: 5, Kind: "K", Key: "grace.unless", SeenFalse: true}}, run(t, ".").Uncovered)
}

func TestBadSpans(t *testing.T) {
	recordings(t)
	for _, tt := range []struct{ recording, spans, want string }{
		{"absent", "{never: Failed}", "t.yaml:4: recording: open absent.jsonl"},
		{"one", "", "needs both a recording and spans"},
		{"one", "{from: 1m}", "needs always, never or eventually"},
		{"one", "{never: Broken}", `not "Broken"`},
		{"one", "{from: 15, never: Failed}", "no place in a recording"},
		{"one", "{from: event 5, never: Failed}", "the recording ends at event 4"},
		{"one", "{from: 2m, before: 2m, never: Failed}", "the span is empty"},
		{"one", "{from: event 4, before: event 3, never: Failed}", "the span is empty"},
		{"one", "{object: K/b, never: Failed}", "1 object: K/a"},
		{"two", "{never: Failed}", "2 objects: K/a, K/b"},
	} {
		_, err := ruletest.Parse("t.yaml", spanTest(tt.recording, tt.spans))
		assert.ErrorContains(t, err, tt.want, tt.spans)
	}
}
