package fleetagent

import (
	"cmp"
	"context"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/hosts/waits"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/internal/model/standing"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/health"
)

const (
	// defaultTimeout is how long trouble is tolerated without helm.timeoutSeconds. It is Helm's default.
	defaultTimeout = 5 * time.Minute
	// Causes are read again after a quarter of the time that the trouble has lasted, within these bounds.
	minRefresh, maxRefresh = 10 * time.Second, time.Minute
	// atRest is the longest time between two looks.
	atRest = time.Hour
)

// Found is what Fleet has found of a BundleDeployment.
type Found struct {
	// Namespace is that of the objects in the Manifest that name none.
	Namespace string
	// Live still have their ignored conditions.
	Manifest, Live []*unstructured.Unstructured
	Hooks          []Hook
	NonReady       []fleet.NonReadyStatus
	Modified       []fleet.ModifiedStatus
	As             Impersonate
}

// Amended is what is to stand in its status.
type Amended struct {
	// Enforced is false if Fleet's own lists stand, and then only Conditions is set.
	Enforced   bool
	Ready      bool
	NonReady   []fleet.NonReadyStatus
	Modified   []fleet.ModifiedStatus
	Conditions []Condition
}

// update is one look at a BundleDeployment.
type update struct {
	*deployment
	Found
	fleets  summaries
	cluster *cluster
	// last is the reader's latest look.
	last waits.Look
	// unwatched is set if the verdict rests on objects that Fleet does not watch.
	unwatched bool
}

// Update judges a BundleDeployment, and arranges for the next look.
func (a *Agent) Update(ctx context.Context, bd client.Object, found Found) (_ Amended, err error) {
	u := &update{Found: found, fleets: summaries{}}
	if u.deployment, err = a.begin(ctx, bd, found.Manifest, func(look waits.Look) { u.last = look }); err != nil {
		return Amended{}, err
	}
	name := client.ObjectKeyFromObject(bd)
	others, before, err := u.conditions()
	if err != nil || u.mode == mode.Off {
		a.requeue.forget(name)
		return Amended{Conditions: others}, err
	}
	a.requeue.after(name, retry)
	u.cluster = u.deployment.cluster(ctx, found.As)
	for _, entry := range found.NonReady {
		u.fleets[identity.OfRef(refOf(entry.ResourceKey))] = entry.Summary
	}
	amended, s, err := u.amend(ctx, before)
	if err != nil {
		return Amended{}, err
	}
	after := u.condition(before, s)
	u.announce(ctx, before, after)
	if u.mode == mode.Shadow {
		amended = Amended{}
	}
	amended.Conditions = append(slices.Clip(others), after)
	a.requeue.after(name, u.nextLook(s, after))
	return amended, nil
}

func (u *update) amend(ctx context.Context, before Condition) (Amended, standing.Standing, error) {
	if u.fault != nil {
		s := standing.Standing{Reason: standing.InvalidRules, Message: text.Message(u.fault.Error())}
		own := entryOf(bundle.Item{Ref: bundle.RefOf(u.object), Result: health.Result{Status: health.Failed, Message: s.Message}})
		return Amended{Enforced: true, NonReady: append([]fleet.NonReadyStatus{own}, u.NonReady...), Modified: u.Modified}, s, nil //nolint:nilerr // a fault is a verdict
	}
	items, err := u.judge(ctx)
	if err != nil {
		return Amended{}, standing.Standing{}, err
	}
	hooks := lateHooks(u.Hooks)
	amended := Amended{Enforced: true, Modified: slices.DeleteFunc(slices.Clone(u.Modified), func(entry fleet.ModifiedStatus) bool {
		return u.byHook(ctx, entry, hooks)
	})}
	// A deployment that has yet to get all its objects must not earn tolerance.
	all := slices.Clone(items)
	for _, entry := range amended.Modified {
		if entry.Missing {
			all = append(all, bundle.Item{Ref: refOf(entry.ResourceKey), Result: health.Result{Status: health.NotFound, Reason: health.ReasonMissing, Message: text.Message(entry.String())}})
		}
	}
	if before.Reason.Status() == metav1.ConditionTrue && slices.ContainsFunc(items, isUntolerated) {
		before.Reason = standing.Progressing
	}
	seconds, _, _ := unstructured.NestedInt64(u.object.Object, "spec", "options", "helm", "timeoutSeconds")
	s, err := standing.Policy{History: &u.host.History, Now: u.rules.Evaluator().Now}.Next(ctx, standing.Look{
		Release: u.object.GetUID(), Revision: u.revision(), Applied: true, Verdict: bundle.Summarize(all),
		Before: before.Reason, WasAtRevision: before.isAt(u.revision()), Timeout: cmp.Or(time.Duration(max(seconds, 0))*time.Second, defaultTimeout),
	})
	for _, item := range items {
		if item.Status != health.Current {
			amended.NonReady = append(amended.NonReady, u.entry(item, s.Reason == standing.Tolerating))
		}
	}
	slices.SortFunc(amended.NonReady, func(a, b fleet.NonReadyStatus) int { return cmp.Compare(a.UID, b.UID) })
	// As in Fleet, a missing object makes a deployment Modified, and not unready.
	amended.Ready = len(amended.NonReady) == 0 || s.Reason.Status() == metav1.ConditionTrue
	u.unwatched = u.unwatched || (u.causes && len(amended.NonReady) > 0)
	return amended, s, err
}

// isUntolerated is true of an object that Fleet alone calls not ready, unless it is a
// workload. Fleet calls most kinds ready before they have a status, so having been ready shows nothing.
func isUntolerated(item bundle.Item) bool {
	return item.Status != health.Current && item.Reason == health.ReasonNoRule && item.GroupVersionKind().Group != "apps"
}

// entry keeps Fleet's own state and words for an object that no rule judged.
func (u *update) entry(item bundle.Item, isTolerated bool) fleet.NonReadyStatus {
	entry, id := entryOf(item), identity.OfRef(item.Ref)
	if item.Reason == health.ReasonNoRule {
		if entry.Summary = u.fleets[id]; item.Message != u.fleets.result(id).Message {
			entry.Summary.Message = []string{item.Message}
		}
	}
	if isTolerated {
		entry.Summary.Message = append([]string{"tolerated for now"}, entry.Summary.Message...)
	}
	return entry
}

func entryOf(item bundle.Item) fleet.NonReadyStatus {
	item.Reason = "" // so that it counts as an object that exists
	return fleet.StatusOf(bundle.Verdict{Items: []bundle.Item{item}}).NonReadyStatus[0]
}

func (u *update) nextLook(s standing.Standing, c Condition) time.Duration {
	next := cmp.Or(s.RequeueAfter, atRest)
	if u.unwatched {
		since, _ := time.Parse(time.RFC3339, c.LastUpdateTime)
		next = min(next, max(time.Since(since)/4, minRefresh), maxRefresh)
	}
	return min(next, atRest)
}
