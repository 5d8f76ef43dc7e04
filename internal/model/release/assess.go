package release

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Job is the kind whose objects may remove themselves.
var Job = schema.GroupKind{Group: "batch", Kind: "Job"}

// HasLiveStatus reports whether the release's own status says anything now: its
// host has written one, and has not been told to stop.
func (r *Release) HasLiveStatus() bool {
	return !r.Suspended && (len(r.entries("status", "conditions")) > 0 || r.field("status", "health") != nil)
}

// Assess is [bundle.Assess] for a set whose Desired objects are stubs of the
// [Release.Members]. It follows the host on which of them count.
func (r *Release) Assess(ctx context.Context, ev *health.Evaluator, set bundle.Set, opts bundle.Options) (bundle.Verdict, error) {
	opts, err := r.Options(opts)
	if err = cmp.Or(r.Fault, err); err != nil {
		return bundle.Assess(ctx, ev, bundle.Set{Unreadable: map[bundle.Ref]error{r.Ref: err}}, opts)
	}
	if r.Inventory == nil {
		set.Problems = append(slices.Clip(set.Problems), bundle.Problem{Message: r.String() + " does not list any objects that it has applied"})
	}
	// An inventory does not show a Job's TTL, so one that was applied and has gone is taken to have finished.
	allowed := opts.MayBeMissing
	opts.MayBeMissing = func(ref bundle.Ref) bool {
		id := identity.OfRef(ref)
		isListed := func(other bundle.Ref) bool { return identity.OfRef(other) == id }
		return (allowed != nil && allowed(ref)) || (r.Applied && id.GroupKind == Job &&
			slices.ContainsFunc(r.Inventory, isListed) && !slices.ContainsFunc(slices.Collect(maps.Keys(set.Absent)), isListed))
	}
	var exempt []bundle.Item
	isExempt := map[identity.ID]bool{}
	for _, live := range set.Live {
		if why := r.Exempts(live); why != "" && live != r.Object {
			isExempt[identity.Of(live)] = true
			exempt = append(exempt, bundle.Item{Ref: bundle.RefOf(live), UID: live.GetUID(), Result: health.Result{Status: health.Current, Reason: bundle.ReasonNotRequired, Message: why}})
		}
	}
	for _, objects := range []*[]*unstructured.Unstructured{&set.Desired, &set.Live, &set.Earlier} {
		*objects = slices.DeleteFunc(slices.Clone(*objects), func(obj *unstructured.Unstructured) bool { return isExempt[identity.Of(obj)] })
	}
	v, err := bundle.Assess(ctx, ev, set, opts)
	if err != nil || len(exempt) == 0 {
		return v, err
	}
	slices.SortFunc(exempt, func(a, b bundle.Item) int { return identity.OfRef(a.Ref).Compare(identity.OfRef(b.Ref)) })
	return bundle.Summarize(append(v.Items, exempt...), v.Problems...), nil
}
