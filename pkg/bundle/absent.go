package bundle

import (
	"cmp"
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/diff"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

const (
	doesNotExist       = "the object does not exist"
	wentAway           = "it went away before it became Current"
	hookOutsideRollout = "a hook that takes no part in the rollout"
)

func notRequired(why string) health.Result {
	return health.Result{Status: health.Current, Reason: ReasonNotRequired, Message: why}
}

func missing(why string) health.Result {
	return health.Result{Status: health.NotFound, Reason: ReasonMissing, Message: why}
}

func unreadable(err error) health.Result {
	return health.Result{Status: health.Unknown, Reason: ReasonUnreadable, Err: err, Message: text.Message("cannot be read: " + err.Error())}
}

// unseen is the result for a member that has no live object to judge. inSet is
// false for one that only earlier looks saw, and that nothing misses.
func (a *assessor) unseen(ctx context.Context, m *member) (result health.Result, inSet bool, err error) {
	if m.unreadable != nil {
		return unreadable(m.unreadable), true, nil //nolint:nilerr // the failed read is the verdict
	}
	last, wasCurrent := m.lastState(), false
	if last != nil {
		item, err := Judge(ctx, a.ev, last, Options{BeforeJudge: a.opts.BeforeJudge})
		if err != nil {
			return health.Result{}, false, err
		}
		wasCurrent = item.Status == health.Current
	}
	if len(m.desired)+len(m.hooks) == 0 && m.whyAbsent == "" {
		replaceable := metav1.GetControllerOfNoCopy(last) != nil || hookOf(last).exists()
		return missing(wentAway), !wasCurrent && !replaceable, nil
	}
	return a.absent(m, last, wasCurrent), true, nil
}

// absent is the result for an object that is asked for and does not exist. last
// is nil if no look saw it.
func (a *assessor) absent(m *member, last *unstructured.Unstructured, wasCurrent bool) health.Result {
	switch {
	case m.outsideRollout():
		return notRequired(hookOutsideRollout)
	case m.isHook():
		return notRequired("a hook, which need not exist")
	case slices.ContainsFunc(m.replacements(nil), deletedOnSuccess):
		return notRequired("absent: a hook replaces it, and is deleted when it succeeds")
	case wasCurrent && (hasTTL(last) || slices.ContainsFunc(m.desired, hasTTL)):
		return notRequired("absent: it finished and was removed by its ttlSecondsAfterFinished")
	case last == nil && m.whyAbsent == "" && !a.set.Unapplied && slices.ContainsFunc(m.desired, hasTTL):
		return notRequired("absent: taken to have finished and been removed by its ttlSecondsAfterFinished")
	case a.opts.MayBeMissing != nil && a.opts.MayBeMissing(m.ref):
		return notRequired("absent, which is allowed")
	case last == nil && len(m.desired) > 0 && !slices.ContainsFunc(m.desired, isApplied):
		return notRequired("absent: it is marked for Flux not to apply")
	case diff.HasVariable(m.ref.Namespace + "/" + m.ref.Name):
		return missing("its name or namespace holds a variable; " + substituteFirst)
	case last != nil && !wasCurrent:
		return missing(cmp.Or(m.whyAbsent, wentAway))
	default:
		return missing(cmp.Or(m.whyAbsent, doesNotExist))
	}
}

// lastState is the earlier state by which to judge an object that has gone, or nil.
func (m *member) lastState() *unstructured.Unstructured {
	if len(m.earlier) == 0 {
		return nil
	}
	last := m.earlier[len(m.earlier)-1]
	// A status says little once deletion has begun. A Job's is the exception: its
	// TTL can remove it before any look has seen it finish.
	if isJob(last) {
		last = last.DeepCopy()
		last.SetDeletionTimestamp(nil)
		return last
	}
	for _, obj := range slices.Backward(m.earlier) {
		if !isDeleting(obj) && obj.GetUID() == last.GetUID() {
			return obj
		}
	}
	return last
}

func isApplied(obj *unstructured.Unstructured) bool { return !diff.IsNeverApplied(obj.Object) }

func isJob(obj *unstructured.Unstructured) bool {
	return obj.GroupVersionKind().GroupKind().String() == "Job.batch"
}

func hasTTL(obj *unstructured.Unstructured) bool {
	_, ok := integer(obj, "spec", "ttlSecondsAfterFinished")
	return ok && isJob(obj)
}
