package monitor

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/standing"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// tracked is what is kept of a release between looks. None of it need outlive the process.
type tracked struct {
	uid types.UID
	// These two are under the monitor's lock.
	awaited map[identity.ID]bool
	reason  standing.Reason

	// The rest belong to the release's worker.
	apply release.Apply
	// readsFrom is the time after which a read shows that apply.
	readsFrom time.Time
	// caughtUp holds the needs for which the cache has since given what the server did.
	caughtUp *sync.Map // health.Need to true; nil once it holds them all
	// restUntil paces a release whose looks are slow, and wrote one whose message keeps changing.
	restUntil, wrote time.Time
	// childrenBusy is since when nothing but Kustomizations has been in progress.
	childrenBusy time.Time
	// failedJobs are those of this revision that were Failed when last seen. A TTL may remove them.
	failedJobs map[identity.ID]bool
}

func (t *tracked) noteJobs(items []bundle.Item) {
	for _, item := range items {
		if id := identity.OfRef(item.Ref); id.GroupKind == release.Job && item.Status == health.Failed {
			t.failedJobs[id] = true
		} else if item.Status == health.Current || item.Status == health.InProgress {
			delete(t.failedJobs, id)
		}
	}
}

// sawJobFail goes by the condition too, which outlives the process.
func (t *tracked) sawJobFail(id identity.ID, before gate.Condition, apply release.Apply) bool {
	wasFalse := id.GroupKind == release.Job && before.Revision == apply.Revision && before.Reason.Status() == metav1.ConditionFalse
	names := func(status health.Status) bool {
		return strings.Contains(" "+before.Message, " "+id.String()+" is "+string(status))
	}
	if wasFalse && (names(health.Failed) || names(health.NotFound)) {
		t.failedJobs[id] = true
	}
	return t.failedJobs[id]
}

// stillFor is how long a new apply must stand before it is judged. Flux writes a
// status in two steps, and dates Ready to the second, so by then the status is
// whole and a later apply has another mark.
const stillFor = time.Second

// note returns how long to wait before judging the apply.
func (t *tracked) note(apply release.Apply, before gate.Condition, now time.Time) time.Duration {
	if apply.Revision != t.apply.Revision {
		clear(t.failedJobs)
	}
	if apply != t.apply {
		t.apply, t.readsFrom, t.caughtUp = apply, now, new(sync.Map)
		if apply.Done && (apply.Revision != before.Revision || (apply.Mark != "" && apply.Mark != before.Mark)) {
			t.readsFrom = now.Add(stillFor)
		} else if apply.Revision == before.Revision && before.Reason == standing.Healthy {
			t.caughtUp = nil // nothing new is claimed
		}
	}
	return max(t.readsFrom.Sub(now), t.restUntil.Sub(now))
}

// mayLag reports whether the cache could answer with a state from before the apply.
func (t *tracked) mayLag(need health.Need, listed time.Time) bool {
	if t.caughtUp == nil || listed.After(t.readsFrom) {
		return false
	}
	_, ok := t.caughtUp.Load(need)
	return !ok
}

// usualReconcile is how long a Kustomization may be in progress before its parent says so.
const usualReconcile = 30 * time.Second

// overlookChildren keeps a parent quiet while its Kustomizations reconcile, as each does at every
// interval. The status is True either way, and the timeout runs.
func (t *tracked) overlookChildren(before gate.Condition, next standing.Standing, items []bundle.Item) standing.Standing {
	if before.Reason != standing.Healthy || next.Reason != standing.Tolerating || slices.ContainsFunc(items, func(item bundle.Item) bool {
		return item.Status != health.Current && (item.Status != health.InProgress || item.GroupVersionKind().GroupKind() != release.Kustomization.GroupKind())
	}) {
		t.childrenBusy = time.Time{}
		return next
	}
	if t.childrenBusy.IsZero() {
		t.childrenBusy = time.Now()
	}
	if left := usualReconcile - time.Since(t.childrenBusy); left > 0 {
		return standing.Standing{Reason: before.Reason, Message: before.Message, RequeueAfter: min(left, cmp.Or(next.RequeueAfter, left))}
	}
	return next
}

func (m *monitor) track(id identity.ID, uid types.UID) *tracked {
	m.mu.Lock()
	defer m.mu.Unlock()
	if t := m.releases[id]; t == nil || t.uid != uid {
		m.releases[id] = &tracked{uid: uid, awaited: map[identity.ID]bool{}, failedJobs: map[identity.ID]bool{}}
	}
	m.interest.Set(id, append(m.interest.Topics(id), topicOf(m.releasesOf(id.GroupKind))))
	return m.releases[id]
}

func (m *monitor) forget(id identity.ID) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.releases, id)
	m.interest.Set(id, nil)
}

func (m *monitor) show(t *tracked, reason standing.Reason) {
	m.mu.Lock()
	defer m.mu.Unlock()
	t.reason = reason
}

// awaitedBy returns the objects of the host's running wait.
func (m *monitor) awaitedBy(t *tracked) []identity.ID {
	m.mu.Lock()
	defer m.mu.Unlock()
	if t.apply.Done {
		t.awaited = map[identity.ID]bool{}
	}
	return slices.DeleteFunc(slices.Collect(maps.Keys(t.awaited)), func(id identity.ID) bool { return !t.awaited[id] })
}

// follow has a release looked at again when one of the topics changes. With only, it drops its others.
func (m *monitor) follow(id identity.ID, topics []string, only bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	kept := m.interest.Topics(id)
	if only {
		kept = []string{topicOf(m.releasesOf(id.GroupKind))}
	}
	all := slices.Concat(kept, topics)
	slices.Sort(all)
	if all = slices.Compact(all); !slices.Equal(all, m.interest.Topics(id)) {
		m.interest.Set(id, slices.Clone(all))
	}
}
