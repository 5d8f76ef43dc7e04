package bundle

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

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
			result, inSet, err := a.unseen(ctx, m)
			if err != nil {
				return Verdict{}, err
			}
			if inSet {
				items = append(items, Item{Ref: m.ref, Result: result})
			}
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

func (a *assessor) seen(ctx context.Context, m *member, live *unstructured.Unstructured) (Item, error) {
	switch {
	case m.outsideRollout():
		return Item{Ref: RefOf(live), UID: live.GetUID(), Result: notRequired(hookOutsideRollout)}, nil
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
	item, err = a.compare(item, hooks, live)
	item.remark("compared with the hook that replaces it")
	return item, err
}
