package health_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/backstop"
	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

var diagnosedAt = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)

// world is a set of objects whose status.state is ok, waiting, flaky or broken.
type world struct {
	t       *testing.T
	ev      *health.Evaluator
	objects []*unstructured.Unstructured
	denied  string // a kind that cannot be listed
	asked   []health.Need
}

// newWorld gives the kind Top the causes in top, and every other kind its spec.refs.
func newWorld(t *testing.T, top string) *world {
	t.Helper()
	rules, err := health.ParseRules("rules", []byte(`
- apiVersion: a.io/v1
  current: status.state == 'ok'
  failed: status.state in ['flaky', 'broken']
  grace: {period: 5m, since: "'2026-03-01T11:59:00Z'", unless: "status.state == 'broken'"}
  message: status.state + valueOr(status.detail, '')
  causes: [{refs: spec.refs, apiVersion: a.io/v1, kind: Part, effect: Fail}]
- {apiVersion: a.io/v1, kind: Top, causes: `+top+`}`))
	require.NoError(t, err)
	ev, err := health.New(rules, health.Options{Now: func() time.Time { return diagnosedAt }})
	require.NoError(t, err)
	return &world{t: t, ev: ev}
}

func (w *world) parse(source string) *unstructured.Unstructured {
	w.t.Helper()
	value, err := manifest.DecodeYAML([]byte(source))
	require.NoError(w.t, err, source)
	obj := &unstructured.Unstructured{Object: value.(map[string]any)}
	w.objects = append(w.objects, obj)
	return obj
}

func (w *world) add(kind, name, state, metadata, spec string) *unstructured.Unstructured {
	w.t.Helper()
	return w.parse(fmt.Sprintf("{apiVersion: a.io/v1, kind: %s, metadata: {namespace: ns, name: %s, uid: \"uid-%[2]s\", %[4]s}, spec: {%[5]s}, status: {state: %[3]s}}", kind, name, state, metadata, spec))
}

func (w *world) warn(kind, name, uid, reason, message string, age time.Duration) {
	w.t.Helper()
	w.parse(fmt.Sprintf("{apiVersion: v1, kind: Event, type: Warning, metadata: {namespace: ns, name: e%d}, involvedObject: {kind: %s, namespace: ns, name: %s, uid: %s}, reason: %s, message: %q, lastTimestamp: %q}",
		len(w.objects), kind, name, uid, reason, message, diagnosedAt.Add(-age).Format(time.RFC3339)))
}

// diagnose also requires that objects given as JSON lead to the same.
func (w *world) diagnose(obj *unstructured.Unstructured) health.Diagnosis {
	w.t.Helper()
	var related, asJSON health.Related
	for {
		d, err := w.ev.Diagnose(w.t.Context(), nil, obj, &related)
		require.NoError(w.t, err)
		if len(d.Needs) == 0 {
			assert.LessOrEqual(w.t, len(d.Message), 1024)
			assert.True(w.t, strings.HasSuffix(d.Message, d.CauseMessage))
			same, err := w.ev.Diagnose(w.t.Context(), nil, obj, &asJSON)
			require.NoError(w.t, err)
			assert.Equal(w.t, d, same)
			return d
		}
		for _, need := range d.Needs {
			require.NotContains(w.t, w.asked, need, "an answered need was asked again")
			w.asked = append(w.asked, need)
			var denied error
			if need.Kind == w.denied {
				denied = errors.New("forbidden")
			}
			objects := slices.DeleteFunc(slices.Clone(w.objects), func(o *unstructured.Unstructured) bool {
				return o.GroupVersionKind().GroupKind() != need.GroupKind() || (o.GetNamespace() != need.Namespace && o.GetNamespace() != "")
			})
			encoded := make([][]byte, len(objects))
			for i, o := range objects {
				encoded[i], err = o.MarshalJSON()
				require.NoError(w.t, err)
			}
			related.Add(need, objects, denied)
			asJSON.AddJSON(need, encoded, denied)
		}
	}
}

const ownedByTop = "ownerReferences: [{kind: Top, name: top, uid: uid-top}]"

func names(findings []health.Finding) (all []string) {
	for _, f := range findings {
		all = append(all, f.Name)
	}
	return all
}

func TestFinders(t *testing.T) {
	const part = "apiVersion: a.io/v1, kind: Part, "
	for entry, want := range map[string][]string{
		part + "owned: true": {"both", "owned"},
		part + `owned: true, where: "cause.metadata.name != 'both'"`:                            {"owned"},
		part + `owned: true, where: cause.nothing`:                                              nil,
		part + `owned: true, when: "false"`:                                                     nil,
		part + `owned: true, selector: "'app=a'"`:                                               {"both"},
		part + `selector: "{'app': 'a'}"`:                                                       {"both", "labelled"},
		part + `selector: "{'matchLabels': {'app': 'a'}}"`:                                      {"both", "labelled"},
		part + `selector: "{'matchExpressions': [{'key': 'app', 'operator': 'DoesNotExist'}]}"`: {"orphan", "owned"},
		part + `selector: "{}"`:                                                                 nil,
		part + `refs: "['owned', '', 'healthy', 'absent']"`:                                     {"absent", "owned"},
		part + `refs: spec.nothing`:                                                             nil,
		part + `refs: "{'name': 'far', 'namespace': 'other'}"`:                                  {"far"},
		part + `refs: "{'name': 'wide', 'kind': 'ClusterPart'}"`:                                {"wide"},
		part + `refs: "{'name': 'owned', 'apiGroup': 'b.io'}"`:                                  {"owned"},
		`refs: "{'name': 'owned', 'kind': 'Part', 'group': 'a.io'}"`:                            {"owned"},
		`refs: "[{'id': '_a__b_a.io_ClusterPart', 'v': 'v1'}]"`:                                 {"a:b"},
		`refs: "[{'id': 'ns_labelled_a.io_Part', 'v': 'v1'}, null]"`:                            {"labelled"},
	} {
		w := newWorld(t, "[{"+entry+"}]")
		w.add("Part", "owned", "w1", ownedByTop, "")
		w.add("Part", "both", "w2", ownedByTop+", labels: {app: a}", "")
		w.add("Part", "labelled", "w3", "labels: {app: a}", "")
		w.add("Part", "orphan", "w4", "ownerReferences: [{kind: Top, name: top, uid: earlier}]", "")
		w.add("Part", "healthy", "ok", ownedByTop, "")
		w.add("Part", "far", "w5", "labels: {app: a}", "").SetNamespace("other")
		w.add("ClusterPart", "wide", "w6", "", "").SetNamespace("")
		w.add("ClusterPart", "'a:b'", "w7", "", "").SetNamespace("")
		d := w.diagnose(w.add("Top", "top", "waiting", "", ""))
		assert.Equal(t, want, names(d.Causes), entry)
		for _, cause := range d.Causes {
			assert.Equal(t, cause.Name == "absent" || strings.Contains(entry, "b.io"), cause.Status == health.NotFound, entry)
		}
	}
}

func TestEffects(t *testing.T) {
	for _, tc := range []struct{ effect, own, cause, want string }{
		{"Explain", "waiting", "broken", "InProgress/NoMatch: waiting; caused by Part/ns/part: broken"},
		{"Fail", "waiting", "broken", "Failed/CauseFailed: waiting; caused by Part/ns/part: broken"},
		{"Fail", "flaky", "broken", "Failed/CauseFailed: flaky; caused by Part/ns/part: broken"},
		{"Fail", "waiting", "flaky", "InProgress/NoMatch: waiting; caused by Part/ns/part: flaky; failing since 2026-03-01T11:59:00Z, grace ends at 2026-03-01T12:04:00Z"},
		{"Fail", "waiting", "", "InProgress/NoMatch: waiting; caused by Part/ns/part: not found"},
		{"Fail", "ok", "broken", "Current/Matched: ok"},
		{"Fail", "stale", "broken", "InProgress/StaleGeneration"},
		{"Excuse", "waiting", "ok", "Current/Excused: waiting; that is expected, given Part/ns/part"},
		{"Excuse", "waiting", "", "InProgress/NoMatch: waiting; caused by Part/ns/part: not found"},
		{"Excuse", "flaky", "ok", "InProgress/Grace"},
		{"Excuse", "broken", "ok", "Failed/Matched"},
		{"Excuse", "stale", "ok", "InProgress/StaleGeneration"},
	} {
		w := newWorld(t, `[{apiVersion: a.io/v1, kind: Part, refs: "'part'", effect: `+tc.effect+`}]`)
		if tc.cause != "" {
			w.add("Part", "part", tc.cause, "", "")
		}
		d := w.diagnose(w.add("Top", "top", strings.Replace(tc.own, "stale", "waiting, observedGeneration: 1", 1), "generation: 2", ""))
		got := fmt.Sprintf("%s/%s: %s", d.Status, d.Reason, d.Message)
		if !strings.Contains(tc.want, ":") {
			got, _, _ = strings.Cut(got, ":")
		}
		assert.Equal(t, tc.want, got, tc)
		assert.Equal(t, tc.own == "ok", len(w.asked) == 0, "only a healthy object needs nothing: %v", tc)
		if tc.cause == "flaky" {
			assert.Equal(t, 4*time.Minute, d.RequeueAfter, "the cause's window is the object's")
			assert.Equal(t, diagnosedAt.Add(4*time.Minute), d.FailsAt)
		}
	}
}

const allOwned = "[{apiVersion: a.io/v1, kind: Part, owned: true, effect: Fail}]"

func TestTheMessageEndsWithTheDeepestCause(t *testing.T) {
	w := newWorld(t, allOwned)
	w.add("Part", "a-starting", "waiting", ownedByTop, "")
	w.add("Part", "b-middle", "waiting", ownedByTop, "refs: [deep]")
	w.add("Part", "deep", "broken", "", "")
	top := w.add("Top", "top", "waiting, detail: "+strings.Repeat("x", 2000), "", "")
	d := w.diagnose(top)
	assert.Equal(t, health.Failed, d.Status)
	assert.Regexp(t, `^waitingx+\.\.\.; caused by Part/ns/deep: broken$`, d.Message)
	assert.Equal(t, []string{"b-middle", "a-starting"}, names(d.Causes))
	assert.Equal(t, []string{"deep"}, names(d.Causes[0].Causes))

	alone, err := w.ev.Evaluate(t.Context(), top)
	require.NoError(t, err)
	assert.Equal(t, health.InProgress, alone.Status, "Evaluate looks at one object")
}

func TestLikeCausesAreCountedInAnyOrder(t *testing.T) {
	w := newWorld(t, allOwned)
	first := w.add("Part", "part-0000", "broken", ownedByTop, "")
	for i := 1; i < 5000; i++ {
		part := first.DeepCopy()
		part.SetName(fmt.Sprintf("part-%04d", i))
		w.objects = append(w.objects, part)
	}
	top := w.add("Top", "top", "waiting", "", "")
	want := w.diagnose(top)
	assert.Equal(t, "waiting; caused by Part/ns/part-0000 (and 4999 more like it): broken", want.Message)
	assert.Len(t, want.Causes, 1)
	assert.Len(t, w.asked, 2, "one list of Parts and one of Events")

	rand.New(rand.NewPCG(1, 2)).Shuffle(len(w.objects), func(i, j int) { w.objects[i], w.objects[j] = w.objects[j], w.objects[i] })
	w.asked = nil
	assert.Equal(t, want, w.diagnose(top))
}

func TestWarningsExplainAndNeverDecide(t *testing.T) {
	w := newWorld(t, "[]")
	w.warn("Top", "top", "uid-top", "FailedMount", "no \x1b[2J such\nvolume "+strings.Repeat("y", 5000), time.Minute)
	w.warn("Top", "top", "uid-top", "Old", "long ago", time.Hour)
	w.warn("Top", "top", "earlier", "Other", "of an earlier object", time.Minute)
	w.warn("Top", "top", "uid-top", "FailedScheduling", "before it was scheduled", 3*time.Minute)
	d := w.diagnose(w.add("Top", "top", "waiting, conditions: [{status: 'True', lastTransitionTime: '2026-03-01T11:58:00Z'}]", "", ""))
	assert.Equal(t, health.InProgress, d.Status)
	assert.Regexp(t, `^waiting; Warning FailedMount: no \\x1b\[2J such volume y{200,300}\.\.\.$`, d.Message)
	assert.Len(t, d.Causes, 1)
}

func TestKstatusNeverFailsAnOwner(t *testing.T) {
	w := newWorld(t, "[{apiVersion: v1, kind: Pod, owned: true, effect: Fail}]")
	w.parse("{apiVersion: v1, kind: Pod, metadata: {namespace: ns, name: pod, " + ownedByTop + "}, spec: {restartPolicy: Always}," +
		"status: {phase: Running, containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff}}}]}}")
	d := w.diagnose(w.add("Top", "top", "waiting", "", ""))
	assert.Equal(t, health.InProgress, d.Status)
	assert.Equal(t, health.Failed, d.Causes[0].Status)
}

func TestAnUnreadableCauseLeavesTheVerdictWithANote(t *testing.T) {
	w := newWorld(t, allOwned)
	w.add("Part", "part", "broken", ownedByTop, "")
	w.denied = "Part"
	d := w.diagnose(w.add("Top", "top", "waiting", "", ""))
	assert.Equal(t, health.InProgress, d.Status)
	assert.Equal(t, "waiting; could not look for causes among Part objects: forbidden", d.Message)
}

func TestAListWithBadJSONIsUnreadable(t *testing.T) {
	for _, bad := range []string{"", "null", "[]", `{"kind": `} {
		w := newWorld(t, `[{apiVersion: a.io/v1, kind: Part, refs: "'part'"}]`)
		var related health.Related
		related.AddJSON(health.Need{APIVersion: "a.io/v1", Kind: "Part"}, [][]byte{[]byte(bad)}, nil)
		d, err := w.ev.Diagnose(t.Context(), nil, w.add("Top", "top", "waiting", "", ""), &related)
		require.NoError(t, err)
		assert.Equal(t, "waiting; could not look for causes among Part objects: one of them is not a JSON object", d.Message, bad)
	}
}

func TestAPartialListReportsNothingMissing(t *testing.T) {
	w := newWorld(t, `[{apiVersion: a.io/v1, kind: Part, refs: "['absent', 'part']"}]`)
	var related health.Related
	related.Add(health.Need{APIVersion: "a.io/v2", Kind: "Part"}, []*unstructured.Unstructured{w.add("Part", "part", "waiting", "", "")}, health.ErrPartial)
	d, err := w.ev.Diagnose(t.Context(), nil, w.add("Top", "top", "waiting", "", ""), &related)
	require.NoError(t, err)
	assert.Equal(t, []string{"part"}, names(d.Causes))
}

func TestASecretIsOnlyLookedFor(t *testing.T) {
	w := newWorld(t, `[{apiVersion: v1, kind: Secret, refs: "['there', 'gone']"}, {apiVersion: v1, kind: Secret, refs: "'there'", where: "'a' in cause.data", effect: Excuse}]`)
	w.parse("{apiVersion: v1, kind: Secret, metadata: {namespace: ns, name: there}, data: {a: aHVudGVyMg==}}")
	d := w.diagnose(w.add("Top", "top", "waiting", "", ""))
	assert.Equal(t, "waiting; caused by Secret/ns/gone: not found", d.Message)
	assert.True(t, w.asked[0].MetadataOnly())
}

func TestTheSearchEnds(t *testing.T) {
	const named = "[{apiVersion: a.io/v1, kind: Part, refs: spec.refs}]"
	var manyLists, manyNames []string
	for i := range 300 {
		manyLists, manyNames = append(manyLists, fmt.Sprintf("{name: a, namespace: ns%d}", i)), append(manyNames, fmt.Sprint("gone", i))
	}
	for name, tc := range map[string]struct {
		refs  string
		parts int
		next  func(i int) string
		want  string
	}{
		"a cycle":      {"p0", 3, func(i int) string { return fmt.Sprint("p", (i+1)%3) }, "^waiting; caused by Part/ns/p2: waiting$"},
		"a long chain": {"p0", 30, func(i int) string { return fmt.Sprint("p", i+1) }, "limit of 10 levels; caused by Part/ns/p9: waiting$"},
		"all to all":   {"p0", 6, func(int) string { return "p0, p1, p2, p3, p4, p5" }, "caused by Part/ns/p5: waiting$"},
		"many lists":   {strings.Join(manyLists, ", "), 0, nil, "limit of 200 lists"},
		"many names":   {strings.Join(manyNames, ", "), 0, nil, "290 more causes under Top/ns/top left out; caused by Part/ns/gone0: not found$"},
	} {
		w := newWorld(t, named)
		for i := range tc.parts {
			w.add("Part", fmt.Sprint("p", i), "waiting", "", "refs: ["+tc.next(i)+"]")
		}
		assert.Regexp(t, tc.want, w.diagnose(w.add("Top", "top", "waiting", "", "refs: ["+tc.refs+"]")).Message, name)
		assert.LessOrEqual(t, len(w.asked), 200, name)
	}
}

func TestKstatusJudgesAPodByTheEvaluatorsClock(t *testing.T) {
	for _, created := range []time.Time{diagnosedAt.AddDate(-20, 0, 0), diagnosedAt.AddDate(50, 0, 0)} {
		pod := (&world{t: t}).parse(`{apiVersion: v1, kind: Pod, metadata: {name: a, creationTimestamp: "` + created.Format(time.RFC3339) + `"},
			status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]}}`)
		for age, want := range map[time.Duration]health.Status{5 * time.Second: health.InProgress, time.Minute: health.Failed} {
			ev, err := health.New(nil, health.Options{Now: func() time.Time { return created.Add(age) }})
			require.NoError(t, err)
			got, err := ev.Evaluate(t.Context(), pod)
			require.NoError(t, err)
			assert.Equal(t, want, got.Status, created)
			assert.Equal(t, max(15*time.Second-age, 0), got.RequeueAfter)
		}
	}
}

func TestACauseThatRecoversUnseenGetsANewWindow(t *testing.T) {
	now := diagnosedAt
	ev, err := health.New(nil, health.Options{DefaultsFor: packs.AllFor, Now: func() time.Time { return now }})
	require.NoError(t, err)
	for backOff, want := range map[string]health.Status{"10s": health.InProgress, "5m0s": health.Failed} {
		var history health.History
		for day := range 4 {
			now = diagnosedAt.AddDate(0, 0, day)
			w := &world{t: t}
			w.parse(fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: pod, resourceVersion: '%d', ownerReferences: [{kind: ReplicaSet, name: web}]},
				status: {phase: Running, containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff, message: back-off %s restarting}},
				lastState: {terminated: {exitCode: 1, finishedAt: %q}}}]}}`, day, backOff, now.Format(time.RFC3339)))
			var related health.Related
			related.Add(health.Need{APIVersion: "v1", Kind: "Pod"}, w.objects, nil)
			owner := w.parse("{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web}, status: {observedGeneration: 1, replicas: 1}}")
			d, err := ev.Diagnose(backstop.Off(t.Context()), &history, owner, &related)
			require.NoError(t, err)
			assert.Equal(t, want, d.Status, "back-off %s, day %d: %s", backOff, day, d.Message)
		}
	}
}
