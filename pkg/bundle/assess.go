package bundle

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/safe/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// Assess gives the verdict on a set. Call it again when an object changes, and
// after Verdict.RequeueAfter. The items are the desired objects in their order,
// then the other live ones.
//
// Trouble with an object is reported in its Item. The error is for a done ctx,
// a nil object, and a desired object that does not say which live one it means.
func Assess(ctx context.Context, ev *health.Evaluator, set Set, opts Options) (Verdict, error) {
	if err := ctx.Err(); err != nil {
		return Verdict{}, err
	}
	members, err := set.members()
	if err != nil {
		return Verdict{}, err
	}
	a := assessor{ev, set, opts, autoscalersOf(set)}
	items := make([]Item, 0, len(members))
	for _, m := range members {
		if m.unreadable != nil || len(m.live) == 0 {
			items = append(items, Item{Ref: m.ref, Result: a.unseen(m)})
			continue
		}
		for _, live := range m.live {
			item, err := a.seen(ctx, m, live)
			if err != nil {
				return Verdict{}, err
			}
			items = append(items, item)
		}
	}
	return Summarize(items, set.Problems...), nil
}

type assessor struct {
	ev          *health.Evaluator
	set         Set
	opts        Options
	autoscalers autoscalers
}

const asideMessage = "a hook that takes no part in the rollout"

func notRequired(why string) health.Result {
	return health.Result{Status: health.Current, Reason: ReasonNotRequired, Message: why}
}

// unseen is the result for a member that has no live object to judge.
func (a *assessor) unseen(m *member) health.Result {
	switch {
	case m.unreadable != nil:
		return health.Result{
			Status: health.Unknown, Reason: ReasonUnreadable, Err: m.unreadable,
			Message: text.Message("cannot be read: " + m.unreadable.Error()),
		}
	case m.isAside():
		return notRequired(asideMessage)
	case m.isHook():
		return notRequired("a hook, which need not exist")
	case slices.ContainsFunc(m.replacements(nil), deletedOnSuccess):
		return notRequired("absent: a hook replaces it, and is deleted when it succeeds")
	case slices.ContainsFunc(m.desired, hasTTL):
		return notRequired("absent: taken to have finished and been removed by its ttlSecondsAfterFinished")
	case a.opts.MayBeMissing != nil && a.opts.MayBeMissing(m.ref):
		return notRequired("absent, which is allowed")
	default:
		return health.Result{Status: health.NotFound, Reason: ReasonMissing, Message: "the object does not exist"}
	}
}

func (a *assessor) seen(ctx context.Context, m *member, live *unstructured.Unstructured) (Item, error) {
	switch {
	case m.isAside():
		return Item{Ref: RefOf(live), UID: live.GetUID(), Result: notRequired(asideMessage)}, nil
	case m.isHook() && isDeleting(live):
		return Item{Ref: RefOf(live), UID: live.GetUID(), Result: notRequired("a hook that is being deleted")}, nil
	}
	item, err := Judge(ctx, a.ev, live, a.opts)
	if err != nil || len(m.desired) == 0 {
		return item, err
	}
	hooks := m.replacements(live)
	if len(hooks) == 0 {
		return a.compare(item, m.desired, live)
	}
	const note = "; compared with the hook that replaces it"
	item, err = a.compare(item, hooks, live)
	item.Message = text.Line(item.Message, text.MaxMessage-len(note)) + note
	return item, err
}

func hasTTL(obj *unstructured.Unstructured) bool {
	_, ok := integer(obj, "spec", "ttlSecondsAfterFinished")
	return ok && obj.GroupVersionKind().GroupKind().String() == "Job.batch"
}
