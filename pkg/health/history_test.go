package health_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/pkg/health"
)

const day = 24 * time.Hour

func TestPlainRulesNeedNoEntry(t *testing.T) {
	w := newWatcher(t, widgetRule(t, "current: 'true', failed: 'true'"))
	w.look(0, widget(t, ""))
	assert.Zero(t, w.history.Len())
}

func TestAFullHistoryGivesUpIdleEntriesButNeverTimers(t *testing.T) {
	w := newWatcher(t, widgetRule(t, graced))
	w.history.MaxEntries = 2
	look := func(at time.Duration, uid string, ok bool) string {
		return outcome(w.look(at, widget(t, fmt.Sprintf("metadata: {uid: %s}, status: {ok: %t}", uid, ok))))
	}
	look(0, "idle", true)
	assert.Equal(t, "InProgress/Grace", look(0, "a", false))
	assert.Equal(t, "InProgress/Grace", look(0, "b", false))
	assert.Equal(t, "Failed/NoWindow", look(0, "c", false))
	assert.Equal(t, "Failed/GraceExpired", look(10*time.Minute, "a", false))
	assert.Equal(t, "InProgress/Grace", look(2*time.Hour+10*time.Minute, "c", false), "b has gone unseen")
}

func TestExpiredEntriesAreDropped(t *testing.T) {
	w := newWatcher(t, widgetRule(t, graced))
	for i := range 100 {
		w.look(0, widget(t, fmt.Sprintf("metadata: {uid: u%d}, status: {ok: false}", i)))
	}
	w.look(8*day, widget(t, "status: {ok: true}"))
	assert.Equal(t, 100, w.history.Len())
	w.look(9*day, widget(t, "status: {ok: true}"))
	assert.Zero(t, w.history.Len())
}

func TestBadSavedHistoryIsRefusedAndChangesNothing(t *testing.T) {
	w := newWatcher(t, widgetRule(t, graced))
	w.look(0, widget(t, "status: {ok: false}"))
	good := w.saved()
	entry := good[strings.Index(good, `{"key"`) : len(good)-2]
	for data, want := range map[string]string{
		`{"version":3,"entries":{"new":"shape"}}`: "version 3, from a newer celhealth",
		`{"entries":[]}`:   "has no version",
		`null`:             "has no version",
		`[]`:               "corrupt",
		good[:len(good)/2]: "corrupt",
		good + good:        "corrupt",
		strings.Replace(good, `"failing"`, `"falling"`, 1):         "unknown field",
		strings.Replace(good, `"key":"`, `"key":"00`, 1):           "32 hexadecimal digits",
		strings.Replace(good, `"start":"2026`, `"start":"2027`, 1): "starts after the last look",
		strings.Replace(good, `"seen":"2026`, `"seen":"x`, 1):      "corrupt",
		strings.Replace(good, entry, entry+","+entry, 1):           "repeated",
	} {
		require.ErrorContains(t, w.history.UnmarshalJSON([]byte(data)), want, data)
		assert.Equal(t, good, w.saved())
	}
}

func FuzzHistory(f *testing.F) {
	s := newScenario(1)
	w := newWatcher(f, []health.Rule{s.rule})
	for _, l := range s.looks[:10] {
		w.look(l.at, l.obj)
		f.Add([]byte(w.saved()))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		w := newWatcher(t, []health.Rule{s.rule})
		if json.Unmarshal(data, w.history) != nil {
			return
		}
		for _, l := range s.looks[10:13] {
			require.GreaterOrEqual(t, w.look(l.at, l.obj).RequeueAfter, time.Duration(0))
			saved := w.saved()
			w.restore(saved)
			require.Equal(t, saved, w.saved())
		}
	})
}
