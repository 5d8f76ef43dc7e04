package live

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// reasonStabilizing: the object is Current, but the set has not been for long enough.
const reasonStabilizing health.Reason = "Stabilizing"

// stability keeps a set from being Current until it has been so, undisturbed, for a period.
type stability struct {
	period time.Duration
	// since is zero while the period is not running.
	since time.Time
	// culprit and why tell of the last disturbance, if there was one.
	culprit identity.ID
	why     string

	// These are as of the last look.
	members  map[identity.ID]member
	restarts map[containerID]int64
}

type member struct {
	uid        types.UID
	generation int64
	// byItself is true if the object's own state decides its verdict.
	byItself bool
}

// counts is false for an item that is Current whatever its state.
func counts(item bundle.Item) bool {
	return item.Reason != bundle.ReasonNotRequired && item.Reason != bundle.ReasonSuperseded
}

// hold takes a look's verdict, and returns one that is Current only if the period is over.
func (s *stability) hold(v bundle.Verdict, objects liveObjects, between []bundle.Item, pods map[identity.ID]backing) bundle.Verdict {
	// Of several disturbances the last is told, so the most telling comes last.
	running := !s.since.IsZero()
	if running {
		// A state that no look saw was judged without the set, and without its causes.
		between = slices.DeleteFunc(between, func(item bundle.Item) bool { return !s.members[identity.OfRef(item.Ref)].byItself })
		s.noteLapses(slices.Concat(between, v.Items))
	}
	s.noteMembers(v.Items, objects, running)
	items := slices.Clone(v.Items)
	s.notePods(items, pods, running)
	if v = bundle.Summarize(items, v.Problems...); v.Status != health.Current {
		s.since = time.Time{}
		return v
	}
	if s.since.IsZero() {
		s.since = time.Now()
	}
	left := s.period - time.Since(s.since)
	if left <= 0 {
		return v
	}
	message := fmt.Sprintf("Current since %s, and stable at %s%s", stamp(s.since), stamp(s.since.Add(s.period)), s.lastDisturbance())
	hasCulprit := s.members[s.culprit].uid != ""
	for i, item := range items {
		if !hasCulprit || identity.OfRef(item.Ref) == s.culprit {
			items[i] = overruled(item, health.InProgress, reasonStabilizing, message)
			items[i].Since, items[i].RequeueAfter = s.since, min(left, cmp.Or(item.RequeueAfter, left))
		}
	}
	return bundle.Summarize(items, v.Problems...)
}

func (s *stability) disturb(id identity.ID, why string) {
	s.since, s.culprit, s.why = time.Time{}, id, why
}

func (s *stability) lastDisturbance() string {
	if s.why == "" {
		return ""
	}
	return "; the period began again because " + s.why
}

func (s *stability) noteLapses(items []bundle.Item) {
	for _, item := range items {
		if item.Status != health.Current {
			s.disturb(identity.OfRef(item.Ref), fmt.Sprintf("%s was %s: %s", item.Ref, item.Status, item.Message))
		}
	}
}

func (s *stability) noteMembers(items []bundle.Item, objects liveObjects, running bool) {
	members := make(map[identity.ID]member, len(items))
	for _, item := range items {
		id := identity.OfRef(item.Ref)
		now := member{uid: item.UID, byItself: counts(item) && item.Reason != health.ReasonExcused}
		if obj := objects[id]; obj != nil {
			now.generation = obj.GetGeneration()
		}
		members[id] = now
		switch was := s.members[id]; {
		case !running || now.uid == "" || !counts(item):
		case was.uid == "":
			s.disturb(id, item.Ref.String()+" joined the set")
		case was.uid != now.uid:
			s.disturb(id, item.Ref.String()+" was replaced")
		case was.generation != now.generation:
			s.disturb(id, fmt.Sprintf("%s changed to generation %d", item.Ref, now.generation))
		}
	}
	s.members = members
}

// notePods overrules the Current items whose Pods are unknown or down.
func (s *stability) notePods(items []bundle.Item, pods map[identity.ID]backing, running bool) {
	restarts := make(map[containerID]int64, len(s.restarts))
	for i, item := range items {
		id := identity.OfRef(item.Ref)
		holdBack := func(status health.Status, reason health.Reason, why string) {
			if items[i].Status != health.Current {
				return
			}
			if items[i] = overruled(item, status, reason, why); running {
				s.disturb(id, why)
			}
		}
		if err := pods[id].err; err != nil {
			holdBack(health.Unknown, bundle.ReasonUnreadable, "stability is unknown: "+err.Error())
		}
		for _, pod := range pods[id].pods {
			for _, c := range containersOf(pod) {
				if c.down {
					holdBack(health.InProgress, reasonStabilizing, fmt.Sprintf("%s has exited, and waits to restart", c.containerID))
				}
				// A Pod that is new since the last look has all its restarts within the period.
				if was, known := s.restarts[c.containerID]; c.restarts > was && (known || running) {
					s.disturb(id, fmt.Sprintf("%s restarted (%s in all)", c.containerID, text.Count(int(c.restarts), "restart")))
				}
				restarts[c.containerID] = c.restarts
			}
		}
	}
	s.restarts = restarts
}

// cutShort adds to the last verdict of a wait how far the period had come.
func (s *stability) cutShort(v bundle.Verdict) bundle.Verdict {
	lasted, why := time.Duration(0), s.lastDisturbance()
	if !s.since.IsZero() {
		lasted, why = time.Since(s.since).Truncate(time.Second), "" // the items say why
	}
	problem := bundle.Problem{Message: fmt.Sprintf("stable for %s of %s%s", lasted, s.period, why)}
	return bundle.Summarize(v.Items, append(slices.Clip(v.Problems), problem)...)
}

// overruled keeps nothing by which Summarize could find the item superseded, or
// a recording could take the verdict for its rule's.
func overruled(item bundle.Item, status health.Status, reason health.Reason, message string) bundle.Item {
	return bundle.Item{
		Ref: item.Ref, UID: item.UID, Explanation: item.Explanation,
		Result: health.Result{Status: status, Reason: reason, Message: text.Message(message)},
	}
}

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
