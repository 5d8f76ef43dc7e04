package health_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/pkg/health"
)

func TestAFailedCauseIsFoundWhereverItIsFirstMet(t *testing.T) {
	for name, top := range map[string]string{
		"at the depth limit": `[{apiVersion: a.io/v1, kind: Part, refs: "['p1', 'p10']", effect: Fail}]`,
		"by way of a cycle":  `[{apiVersion: a.io/v1, kind: Part, refs: "'p10'"}, {apiVersion: a.io/v1, kind: Part, refs: "'back'", effect: Fail}]`,
	} {
		w := newWorld(t, top)
		for i := 1; i < 10; i++ {
			w.add("Part", fmt.Sprint("p", i), "waiting", "", fmt.Sprintf("refs: [p%d]", i+1))
		}
		w.add("Part", "p10", "waiting", "", "refs: [back, deep]")
		w.add("Part", "back", "waiting", "", "refs: [p10]")
		w.add("Part", "deep", "broken", "", "")
		d := w.diagnose(w.add("Top", "top", "waiting", "", ""))
		assert.Equal(t, health.Failed, d.Status, name)
		assert.Equal(t, "waiting; caused by Part/ns/deep: broken", d.Message, name)
	}
}

func TestARepeatedNameIsFollowedOnce(t *testing.T) {
	w := newWorld(t, "[{apiVersion: a.io/v1, kind: Part, refs: spec.refs}]")
	part, err := w.add("Part", "part", "broken", "", "list: ["+strings.Repeat("a, ", 1000)+"]").MarshalJSON()
	require.NoError(t, err)
	var related health.Related
	related.AddJSON(health.Need{APIVersion: "a.io/v1", Kind: "Part"}, [][]byte{part}, nil)
	top := w.add("Top", "top", "waiting", "", "refs: ["+strings.Repeat("part, ", 16_384)+"]")
	assert.Less(t, testing.AllocsPerRun(1, func() {
		d, err := w.ev.Diagnose(t.Context(), nil, top, &related)
		require.NoError(t, err)
		assert.Equal(t, "waiting; caused by Part/ns/part: broken", d.Message)
	}), 100_000.0)
}

// peers returns objects that all select each other, and a function that gives a new Related of them.
func peers(t *testing.T, states []string) (*world, func() *health.Related) {
	t.Helper()
	w := newWorld(t, `[{apiVersion: a.io/v1, kind: Top, selector: metadata.labels, effect: Fail}]`)
	for i, state := range states {
		w.add("Top", fmt.Sprintf("peer-%04d", i), state, "labels: {app: a}", "")
	}
	return w, func() *health.Related {
		related := new(health.Related)
		related.Add(health.Need{APIVersion: "a.io/v1", Kind: "Top"}, w.objects, nil)
		return related
	}
}

func TestWhatPeersShareChangesNoDiagnosis(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		choices := []string{"waiting", "ok", "flaky", "w1", "broken"}[:1+random.IntN(5)]
		states := make([]string, 40)
		for i := range states {
			if states[i] = choices[random.IntN(len(choices))]; random.IntN(3) == 0 {
				states[i] = fmt.Sprint("w", random.IntN(20))
			}
		}
		w, newRelated := peers(t, states)
		shared := newRelated()
		for _, i := range random.Perm(len(states)) {
			want, err := w.ev.Diagnose(t.Context(), nil, w.objects[i], newRelated())
			require.NoError(t, err)
			got, err := w.ev.Diagnose(t.Context(), nil, w.objects[i], shared)
			require.NoError(t, err)
			require.Equal(t, want, got, states)
		}
	}
}

func TestPeersCostLittleMoreThanTheirNumber(t *testing.T) {
	cost := func(n int) float64 {
		w, newRelated := peers(t, slices.Repeat([]string{"waiting"}, n))
		return testing.AllocsPerRun(1, func() {
			related := newRelated()
			for _, obj := range w.objects {
				_, err := w.ev.Diagnose(t.Context(), nil, obj, related)
				require.NoError(t, err)
			}
		})
	}
	assert.Less(t, cost(500), 12*cost(50))
}

func TestNarrowNeedsSayWhichObjectsWillDo(t *testing.T) {
	w := newWorld(t, `[{apiVersion: a.io/v1, kind: Part, refs: "'a'"}, {apiVersion: a.io/v1, kind: Part, owned: true}, {apiVersion: a.io/v1, kind: Part, selector: "{'app': 'b'}"}]`)
	top, related := w.add("Top", "top", "waiting", "", ""), health.Related{Narrow: true}
	d, err := w.ev.Diagnose(t.Context(), nil, top, &related)
	require.NoError(t, err)
	require.Equal(t, []health.Need{
		{APIVersion: "a.io/v1", Kind: "Part", Namespace: "ns", Name: "a"},
		{APIVersion: "a.io/v1", Kind: "Part", Namespace: "ns", Owner: "top"},
		{APIVersion: "a.io/v1", Kind: "Part", Namespace: "ns", LabelSelector: "app=b"},
		{APIVersion: "v1", Kind: "Event", Namespace: "ns", Name: "top"},
	}, d.Needs)
	assert.Equal(t, "metadata.name=a", d.Needs[0].FieldSelector())
	assert.Equal(t, "type=Warning,involvedObject.name=top", d.Needs[3].FieldSelector())

	related.Add(health.Need{APIVersion: "a.io/v1", Kind: "Part", Namespace: "ns"}, nil, nil)
	d, err = w.ev.Diagnose(t.Context(), nil, top, &related)
	require.NoError(t, err)
	assert.Len(t, d.Needs, 1, "a whole list answers the narrow needs")
}
