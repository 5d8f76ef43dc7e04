// Package standing turns the verdicts on a release's objects into its health over
// time, which outlasts a blip as a Pod's readiness outlasts one failed probe.
package standing

import (
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Reason is that of a condition or an Event. Users match on them, so they stay.
type Reason string

// The reasons, by their status.
const (
	Healthy    Reason = "Healthy"
	Tolerating Reason = "Tolerating"

	Applying      Reason = "Applying"
	Progressing   Reason = "Progressing"
	CannotJudge   Reason = "CannotJudge"
	InvalidRules  Reason = "InvalidRules"
	NoInventory   Reason = "NoInventory"
	RemoteCluster Reason = "RemoteCluster"

	Failed            Reason = "Failed"
	TimedOut          Reason = "TimedOut"
	FailedBeforeApply Reason = "FailedBeforeApply"
	Recovering        Reason = "Recovering"
)

// Status is Unknown for a reason that this release does not know.
func (r Reason) Status() metav1.ConditionStatus {
	switch r {
	case Healthy, Tolerating:
		return metav1.ConditionTrue
	case Failed, TimedOut, FailedBeforeApply, Recovering:
		return metav1.ConditionFalse
	}
	return metav1.ConditionUnknown
}

// Standing is a release's health.
type Standing struct {
	Reason  Reason
	Message string
	// RequeueAfter is when it may next change with the objects unchanged. Zero means never.
	RequeueAfter time.Duration
}

// Look is one verdict on a release.
type Look struct {
	Release types.UID
	// Self is the release, which stands in for its objects in a Verdict that could not judge them.
	Self bundle.Ref
	// Revision differs between applies that may have changed the objects.
	Revision string
	// Before is the last standing, and WasAtRevision is true if it was of this Revision.
	Before        Reason
	WasAtRevision bool
	// Applied is false while the host has yet to finish applying the Revision.
	Applied bool
	Timeout time.Duration
	Verdict bundle.Verdict
}

// Policy keeps the time for which each object has not been Current in a History.
type Policy struct {
	History *health.History
	// Now is the clock of the verdicts. The default is time.Now.
	Now func() time.Time
}

// Next gives the standing after a look. The error is only for a done ctx.
func (p Policy) Next(ctx context.Context, l Look) (Standing, error) {
	troubles, now, err := p.troubles(ctx, l)
	if err != nil {
		return Standing{}, err
	}
	s := l.decide(troubles, now)
	s.RequeueAfter = l.Verdict.RequeueAfter
	for _, t := range troubles {
		if left := t.limit.Sub(now); left > 0 && (s.RequeueAfter == 0 || left < s.RequeueAfter) {
			s.RequeueAfter = left
		}
	}
	return s, nil
}

func (l Look) decide(troubles []trouble, now time.Time) Standing {
	if len(troubles) == 0 {
		if !l.Applied && (!l.WasAtRevision || l.Before.Status() != metav1.ConditionTrue) {
			return Standing{Reason: Applying, Message: "this revision has not been applied yet"}
		}
		return Standing{Reason: Healthy, Message: text.Count(len(l.Verdict.Items), "object") + " Current"}
	}
	say := func(reason Reason, lead string, t *trouble) Standing {
		s := Standing{Reason: reason, Message: lead + t.String()}
		if len(troubles) > 1 {
			s.Message += fmt.Sprintf(" (and %d more not Current)", len(troubles)-1)
		}
		return s
	}
	first := func(test func(trouble) bool) *trouble {
		if i := slices.IndexFunc(troubles, test); i >= 0 {
			return &troubles[i]
		}
		return nil
	}
	var (
		failed  = first(func(t trouble) bool { return t.Status == health.Failed })
		overdue = first(func(t trouble) bool { return !now.Before(t.limit) && !t.isBlind() })
		blind   = first(trouble.isBlind)
		soonest = slices.MinFunc(troubles, func(a, b trouble) int { return a.until().Compare(b.until()) })
		was     = l.Before.Status()
	)
	isOld := l.Before == FailedBeforeApply || (was == metav1.ConditionFalse && !l.WasAtRevision)
	switch {
	case failed != nil && overdue == nil && isOld:
		return say(FailedBeforeApply, "", failed)
	case failed != nil:
		return say(Failed, "", failed)
	case overdue != nil:
		return say(TimedOut, "not Current since "+stamp(overdue.since)+": ", overdue)
	case l.WasAtRevision && was == metav1.ConditionTrue && first(func(t trouble) bool { return !now.Before(t.limit) }) == nil:
		return say(Tolerating, "until "+stamp(soonest.until())+": ", &soonest)
	case blind != nil:
		return say(CannotJudge, "", blind)
	case l.WasAtRevision && was == metav1.ConditionFalse:
		return say(Recovering, "", &troubles[0])
	case !l.Applied:
		return say(Applying, "", &troubles[0])
	}
	return say(Progressing, "", &troubles[0])
}

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// Rank sorts the worst first.
func Rank(r Reason) int {
	return slices.Index([]bool{r.Status() == metav1.ConditionFalse, r.Status() == metav1.ConditionUnknown, r == Tolerating, true}, true)
}
