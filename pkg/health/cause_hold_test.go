package health_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/health"
)

func TestWhatHoldsOrWarnsOfAHealthyObject(t *testing.T) {
	const (
		named    = `apiVersion: a.io/v1, kind: Part, refs: "'part'", `
		selected = `apiVersion: a.io/v1, kind: Part, selector: "'app=a'", `
		none     = `message: "'no part'", `
		excuse   = `}, {apiVersion: a.io/v1, kind: Other, refs: "'other'", effect: Excuse`
	)
	for _, tc := range []struct{ entry, part, want string }{
		{named + "effect: Hold", "ok", "Current/Matched: ok"},
		{named + "effect: Hold", "waiting", "InProgress/Held: ok; caused by Part/ns/part: waiting"},
		{named + "effect: Hold", "broken", "Failed/CauseFailed: ok; caused by Part/ns/part: broken"},
		{named + "effect: Hold", "", "InProgress/Held: ok; caused by Part/ns/part: not found"},
		{named + `where: "false", effect: Hold`, "broken", "Current/Matched: ok"},
		{named + none + `where: "false", effect: Hold`, "ok", "InProgress/Held: ok; caused by Part/ns/part: no part"},
		{selected + "effect: Hold", "", "Current/Matched: ok"},
		{selected + none + "effect: Hold", "", "InProgress/Held: ok; caused by Part/ns: no part"},
		{selected + none + "effect: Hold" + excuse, "", "Current/Matched: ok"},
		{selected + none + `where: size(found) == 2, effect: Hold`, "ok", "InProgress/Held: ok; caused by Part/ns: no part"},
		{`when: "true", ` + none + "effect: Hold", "", "InProgress/Held: ok; caused by no part"},

		{named + "effect: Warn", "ok", "Current/Matched: ok"},
		{named + "effect: Warn", "waiting", "Current/Matched: ok"},
		{named + "effect: Warn", "flaky", "Current/Matched: ok; warning: Part/ns/part: flaky"},
		{named + "effect: Warn", "", "Current/Matched: ok; warning: Part/ns/part: not found"},
		{named + "effect: Warn" + excuse, "", "Current/Matched: ok"},
		{selected + none + "effect: Warn", "", "Current/Matched: ok; warning: no part"},
		{`when: "now < timestamp('2026-03-01T12:00:01Z')", ` + none + "effect: Warn", "", "Current/Matched: ok; warning: no part"},
		{`when: "now < timestamp('2026-03-01T12:00:00Z')", ` + none + "effect: Warn", "", "Current/Matched: ok"},
	} {
		w := newWorld(t, "[{"+tc.entry+"}]")
		w.add("Other", "other", "ok", "", "")
		if tc.part != "" {
			w.add("Part", "part", tc.part, "labels: {app: a}", "")
		}
		top := w.add("Top", "top", "ok", "", "")
		d := w.diagnose(top)
		assert.Equal(t, tc.want, fmt.Sprintf("%s/%s: %s", d.Status, d.Reason, d.Message), tc)
		assert.Equal(t, strings.Contains(tc.want, "warning"), len(d.Warnings) > 0, tc)

		alone, err := w.ev.Evaluate(t.Context(), top)
		require.NoError(t, err)
		assert.Equal(t, "Current: ok", fmt.Sprint(alone.Status, ": ", alone.Message), tc)
	}
}

func TestAFailedReadOfWhatHoldsIsUnknownUnlessItWasForbidden(t *testing.T) {
	forbidden := apierrors.NewForbidden(schema.GroupResource{Resource: "parts"}, "", errors.New("no"))
	for _, tc := range []struct {
		effect string
		err    error
		want   health.Status
	}{{"Hold", forbidden, health.Current}, {"Hold", io.ErrUnexpectedEOF, health.Unknown}, {"Warn", io.ErrUnexpectedEOF, health.Current}} {
		w := newWorld(t, `[{apiVersion: a.io/v1, kind: Part, refs: "'part'", effect: `+tc.effect+`}]`)
		var related health.Related
		related.Add(health.Need{APIVersion: "a.io/v1", Kind: "Part"}, nil, tc.err)
		d, err := w.ev.Diagnose(t.Context(), nil, w.add("Top", "top", "ok", "", ""), &related)
		require.NoError(t, err)
		assert.Equal(t, tc.want, d.Status, tc)
		assert.Contains(t, d.Message, "could not look for causes among Part objects", tc)
		assert.Empty(t, d.Warnings)
	}
}

func TestSuppressAndRemarks(t *testing.T) {
	for entry, want := range map[string]string{
		`refs: "'part'", effect: Suppress`:                              "InProgress: broken; an old failure set aside (status.state in ['flaky', 'broken'])",
		`refs: "'part'", where: "false", effect: Suppress`:              "Failed: broken",
		`where: "true", message: "'used by ' + found[0].metadata.name"`: "Failed: broken; used by part",
		`where: "false", message: "'used'"`:                             "Failed: broken",
	} {
		w := newWorld(t, "[{apiVersion: a.io/v1, kind: Part, "+entry+"}]")
		w.add("Part", "part", "ok", "", "")
		d := w.diagnose(w.add("Top", "top", "broken", "", ""))
		assert.Equal(t, want, fmt.Sprint(d.Status, ": ", d.Message), entry)
	}
}

func TestOnlyThoseWhoAskAreWarned(t *testing.T) {
	w := newWorld(t, `[{apiVersion: a.io/v1, kind: Part, refs: "'part'", effect: Warn}]`)
	d, err := w.ev.Diagnose(t.Context(), nil, w.add("Top", "top", "ok", "", ""), &health.Related{SkipWarnings: true})
	require.NoError(t, err)
	assert.Empty(t, d.Needs)
}

func TestAnEntryThatWarnsChangesNoStatusAndOneThatHoldsImprovesNone(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	rank := map[health.Status]int{health.InProgress: 1, health.Unknown: 2, health.Failed: 3}
	for range 300 {
		finder := func() string {
			return "{apiVersion: a.io/v1, kind: Part, " + pick(`refs: "['p0', 'p1']"`, `refs: "'p3'"`, `selector: "'app=a'"`, "owned: true") + pick("", `, where: "cause.metadata.name != 'p1'"`)
		}
		base, added := finder()+", effect: "+pick("Explain", "Fail", "Hold", "Excuse")+"}", finder()+pick("", `, message: "'none'"`)
		own, parts := pick("ok", "ok", "waiting", "flaky", "broken"), make([][3]string, 3)
		for i := range parts {
			parts[i] = [3]string{pick("ok", "ok", "waiting", "flaky", "broken"), pick("", ownedByTop, "labels: {app: a}"), pick("", "refs: [p0]", "refs: [p2, p3]")}
		}
		statusWith := func(entries string) health.Status {
			w := newWorld(t, "["+entries+"]")
			for i, p := range parts {
				w.add("Part", fmt.Sprint("p", i), p[0], p[1], p[2])
			}
			return w.diagnose(w.add("Top", "top", own, "", "")).Status
		}
		plain := statusWith(base)
		require.Equal(t, plain, statusWith(added+", effect: Warn}, "+base), "%s %s %s %v", own, base, added, parts)
		require.GreaterOrEqual(t, rank[statusWith(added+", effect: Hold}, "+base)], rank[plain], "%s %s %s %v", own, base, added, parts)
	}
}

func TestNoDeadlineRunsWhileAnObjectIsExcused(t *testing.T) {
	rules, err := health.ParseRules("rules", []byte(`[{apiVersion: a.io/v1, kind: Top, current: "false", deadline: {after: 10m},
  causes: [{apiVersion: a.io/v1, kind: Part, refs: "'part'", effect: Excuse}]}]`))
	require.NoError(t, err)
	now := diagnosedAt
	ev, err := health.New(rules, health.Options{Now: func() time.Time { return now }})
	require.NoError(t, err)
	w, history := &world{t: t}, new(health.History)
	part, top := w.add("Part", "part", "ok", "", ""), w.add("Top", "top", "waiting", "", "")
	for i, want := range []health.Status{health.Current, health.Current, health.Current, health.InProgress, health.Failed} {
		var related health.Related
		_, err := ev.Diagnose(t.Context(), history, top, &related)
		require.NoError(t, err)
		related.Add(health.Need{APIVersion: "a.io/v1", Kind: "Part"}, map[bool][]*unstructured.Unstructured{true: {part}}[want == health.Current], nil)
		d, err := ev.Diagnose(t.Context(), history, top, &related)
		require.NoError(t, err)
		assert.Equal(t, want, d.Status, "look %d", i)
		now = now.Add(11 * time.Minute)
	}
}

func TestEventsThatShareOneReasonAreToldApart(t *testing.T) {
	w := newWorld(t, "[]")
	for i, message := range []string{"Halt: success rate 69%", "Halt: success rate 61%", "Rolling back after 2 failed checks", "Scaling down"} {
		w.warn("Top", "top", "uid-top", "Synced", message, time.Duration(5-i)*time.Minute)
		w.objects[i].Object["firstTimestamp"] = w.objects[i].Object["lastTimestamp"]
	}
	assert.Equal(t, "Warning Synced: Halt: success rate 69%; Warning Synced: Rolling back after 2 failed checks; Warning Synced: Scaling down",
		w.diagnose(w.add("Top", "top", "broken", "", "")).CauseMessage)
}
