package helm

import (
	"context"
	"fmt"
	"slices"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// Set returns what the release asks of the cluster: its manifest, and the hooks
// that ran in this revision. The caller fills in what it finds there.
// Desired can hold Secrets: do not print it.
func (r *Release) Set() bundle.Set {
	set := bundle.Set{Namespace: r.Namespace, HideValues: true}
	if r.Status == "uninstalled" {
		return set
	}
	set.Desired = slices.Clone(r.objects)
	for _, hook := range r.hooks {
		if hook.phase == "" {
			continue
		}
		set.Desired = append(set.Desired, hook.object)
		// A hook that failed may be gone. One that a deployed release outlived is a test.
		if hook.phase == "Failed" && r.Status != "deployed" {
			set.Problems = append(set.Problems, bundle.Problem{Message: fmt.Sprintf("the hook %s failed", bundle.RefOf(hook.object))})
		}
	}
	return set
}

// Assess is [bundle.Assess] with the release's record as the first item. set is
// the result of [Release.Set], filled in. If ev has no rule for the record, the
// helm pack's applies: to kstatus a failed release is only a Secret.
func (r *Release) Assess(ctx context.Context, ev *health.Evaluator, set bundle.Set, opts bundle.Options) (bundle.Verdict, error) {
	record, err := r.judgeRecord(ctx, ev, opts)
	if err != nil {
		return bundle.Verdict{}, err
	}
	var unseen []bundle.Item
	set.Live, unseen = r.withGenerated(set)
	v, err := bundle.Assess(ctx, ev, set, opts)
	if err != nil {
		return bundle.Verdict{}, err
	}
	v.Items = slices.Concat([]bundle.Item{record}, v.Items, unseen)
	return bundle.Summarize(v.Items, v.Problems...), nil
}

func (r *Release) judgeRecord(ctx context.Context, ev *health.Evaluator, opts bundle.Options) (bundle.Item, error) {
	item, err := bundle.Judge(ctx, ev, r.record, opts)
	if err != nil || item.Reason != health.ReasonNoRule {
		return item, err
	}
	rules, err := packs.Load("helm")
	if err == nil {
		ev, err = health.New(nil, health.Options{Defaults: rules, Now: ev.Now})
	}
	if err != nil {
		return bundle.Item{}, err
	}
	return bundle.Judge(ctx, ev, r.record, opts)
}
