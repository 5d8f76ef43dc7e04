package cli_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const diskRules = `[{apiVersion: a.io/v1, kind: Disk, current: status.up, failed: '!status.up', grace: {period: 5m}}]`

// disk is a line of a recording. metadata follows the name.
func disk(minute int, kind, name string, up bool, metadata string) string {
	return fmt.Sprintf(`{"at": "2026-01-01T09:%02d:00Z", "type": %q, "object": {"apiVersion": "a.io/v1", "kind": "Disk", "metadata": {"name": %q%s}, "status": {"up": %t}}}`+"\n",
		minute, kind, name, metadata, up)
}

func TestReplay(t *testing.T) {
	rules := tempFile(t, "rules.yaml", diskRules+`
---
[{apiVersion: a.io/v1, kind: Pool, current: 'false', causes: [{apiVersion: a.io/v1, kind: Disk, owned: true, effect: Fail}]}]`)
	const pool = `{"at": "2026-01-01T09:00:00Z", "object": {"apiVersion": "a.io/v1", "kind": "Pool", "metadata": {"name": "p"}}}`
	asCause := func(line string) string { return `{"cause": true, ` + line[1:] }
	failure := func(code int) string { return fmt.Sprintf(`{"type": "ERROR", "object": {"code": %d}}`, code) }
	const owned = `, "ownerReferences": [{"kind": "Pool", "name": "p", "controller": true}]`
	down := disk(0, "ADDED", "a", false, "")
	for name, tt := range map[string]struct {
		recording, flags string
		code             int
		// Each change is its minute, event, object and status.
		want string
	}{
		"a window closes between events": {down + disk(9, "MODIFIED", "a", true, ""), "", 0, "0 1 a InProgress, 5 0 a Failed, 9 2 a Current"},
		"a change as the window closes":  {down + disk(5, "MODIFIED", "a", true, ""), "", 0, "0 1 a InProgress, 5 2 a Current"},
		"a repeat is no change":          {down + disk(1, "MODIFIED", "a", false, ""), "", 3, "0 1 a InProgress"},
		"a bookmark moves the clock":     {down + `{"at": "2026-01-01T09:05:00Z", "type": "BOOKMARK"}`, "", 1, "0 1 a InProgress, 5 0 a Failed"},
		"until runs the clock on":        {down, "--until 5m", 1, "0 1 a InProgress, 5 0 a Failed"},
		"until stops early":              {down + disk(9, "MODIFIED", "a", true, ""), "--until 2026-01-01T09:04:00Z", 3, "0 1 a InProgress"},
		"windows close in order": {
			disk(0, "ADDED", "b", false, "") + disk(1, "ADDED", "a", false, "") + disk(20, "MODIFIED", "a", true, ""), "", 1,
			"0 1 b InProgress, 1 2 a InProgress, 5 0 b Failed, 6 0 a Failed, 20 3 a Current",
		},
		"a deletion ends the window": {down + disk(1, "DELETED", "a", false, ""), "--until 1h", 3, "0 1 a InProgress, 1 2 a NotFound"},
		"a deleted object is missed": {
			down + disk(1, "ADDED", "b", true, "") + disk(2, "DELETED", "a", false, ""), "", 3, "0 1 a InProgress, 1 2 b Current, 2 3 a NotFound",
		},
		"unless its controller replaced it": {
			down + disk(1, "ADDED", "b", true, owned) + disk(2, "DELETED", "a", false, owned), "", 0, "0 1 a InProgress, 1 2 b Current, 2 3 a NotFound",
		},
		"and something is left":     {disk(0, "ADDED", "a", true, owned) + disk(1, "DELETED", "a", true, owned), "", 3, "0 1 a Current, 1 2 a NotFound"},
		"a failed read at the end":  {disk(0, "ADDED", "a", true, "") + failure(403), "", 3, "0 1 a Current"},
		"a failed read that passed": {down + failure(503) + disk(1, "ADDED", "a", true, ""), "", 0, "0 1 a InProgress, 1 3 a Current"},
		"a watch that expired":      {disk(0, "ADDED", "a", true, "") + failure(410), "", 0, "0 1 a Current"},
		"a cause fails its owner when its window closes": {
			pool + disk(1, "ADDED", "a", false, owned), "--until 10m", 1, "0 1 p InProgress, 1 2 a InProgress, 1 2 p InProgress, 6 0 a Failed, 6 0 p Failed",
		},
		"a cause outside the set": {
			pool + asCause(disk(1, "ADDED", "a", false, owned)) + asCause(disk(9, "DELETED", "a", false, owned)), "", 3,
			"0 1 p InProgress, 1 2 p InProgress, 6 0 p Failed, 9 3 p InProgress",
		},
		"a late deletion of the old incarnation": {
			disk(0, "ADDED", "a", true, `, "uid": "new"`) + disk(1, "DELETED", "a", true, `, "uid": "old"`), "", 0, "0 1 a Current",
		},
	} {
		got := celhealth(t, tt.recording, "replay - -o json --rules "+rules+" "+tt.flags)
		assert.Equal(t, tt.code, got.code, "%s: %s", name, got.stderr)
		var report struct {
			Changes []struct {
				At           time.Time
				Event        int
				Name, Status string
			}
		}
		require.NoError(t, json.Unmarshal([]byte(got.stdout), &report), name)
		var changes []string
		for _, c := range report.Changes {
			changes = append(changes, fmt.Sprint(c.At.Minute(), c.Event, " ", c.Name, " ", c.Status))
		}
		assert.Equal(t, tt.want, strings.Join(changes, ", "), name)
	}
}

func TestReplaySaysWhatItCouldNotKnow(t *testing.T) {
	got := celhealth(t, `{"apiVersion": "v1", "kind": "ConfigMap"}{"apiVersion": "v`, "replay - -o yaml")
	assert.Zero(t, got.code)
	for _, want := range []string{"events without a time are dated", "event 2 is cut short"} {
		assert.Contains(t, got.stderr, "warning: "+want)
		assert.Contains(t, got.stdout, want)
	}
}

func TestReplayRefusesBadUsage(t *testing.T) {
	for args, want := range map[string]string{
		"replay":                                "name one recording",
		"replay absent.jsonl":                   "absent.jsonl",
		"replay - --until 15":                   "no place in a recording",
		"replay - --until 2025-01-01T00:00:00Z": "holds no object until 2025",
		"check -":                               "give a watch or a recording to celhealth replay",
	} {
		got := celhealth(t, disk(0, "ADDED", "a", true, ""), args)
		assert.Equal(t, 2, got.code, args)
		assert.Contains(t, got.stderr, want, args)
	}
}
