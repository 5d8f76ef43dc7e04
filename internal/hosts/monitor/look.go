package monitor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/celhealth/celhealth/internal/base/backstop"
	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/internal/hosts/watched"
	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/standing"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

const (
	// maxLook bounds how long one release can keep a worker.
	maxLook = 20 * time.Second
	// slowRules is how long a release's rules may run before it has to rest, for restFactor times as long.
	slowRules, restFactor = time.Second, 4
	// defaultTimeout stands in for one that cannot be read.
	defaultTimeout = 5 * time.Minute
)

// look is one judging of one release.
type look struct {
	*monitor
	id      identity.ID
	release *release.Release
	tracked *tracked

	evaluator *health.Evaluator
	// isPlain holds the kinds whose metadata is enough, since they are Current if they exist.
	isPlain map[schema.GroupKind]bool
	topics  []string
	// missed is set if a member could not be read, lagging if the cache has yet to catch
	// up with the apply, and mustRetry if no watch will tell when to look again.
	missed, lagging, mustRetry atomic.Bool
}

// judge's error is only for a done ctx.
func (l *look) judge(ctx context.Context, stack layers.Stack, apply release.Apply, before gate.Condition) (standing.Standing, error) {
	defer func() { l.follow(l.id, l.topics, true) }()
	rel := l.release
	for _, id := range l.awaitedBy(l.tracked) {
		rel.Inventory = append(rel.Inventory, bundle.Ref{APIVersion: id.GroupKind.Group + "/", Kind: id.GroupKind.Kind, Namespace: id.Namespace, Name: id.Name})
	}
	if s := l.prepare(ctx, stack, apply); s.Reason != "" {
		return s, nil
	}
	verdict, err := l.assess(ctx, func(id identity.ID) bool { return l.tracked.sawJobFail(id, before, apply) })
	l.tracked.noteJobs(verdict.Items)
	if err != nil {
		if ctx.Err() != nil {
			return standing.Standing{}, ctx.Err()
		}
		l.missed.Store(true)
		l.mustRetry.Store(true)
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("reading and judging its objects takes more than %s", maxLook)
		}
		verdict.Items = []bundle.Item{{Ref: rel.Ref, Result: health.Result{Status: health.Unknown, Reason: health.ReasonUnreadable, Message: text.Message(err.Error())}}}
	}
	if !l.missed.Load() && !l.lagging.Load() && verdict.Status == health.Current {
		l.tracked.caughtUp = nil
	}
	// Flux may be changing the objects, so their trouble is no blip.
	if apply.NewSource && !apply.Done && verdict.Status != health.Current && before.Reason.Status() == metav1.ConditionTrue {
		before.Reason = standing.Applying
	}
	next, err := standing.Policy{History: &l.host.History}.Next(ctx, standing.Look{
		Release: rel.Object.GetUID(), Self: rel.Ref, Revision: apply.Revision, Applied: apply.Done, Verdict: verdict,
		Before: before.Reason, WasAtRevision: before.Revision == apply.Revision, Timeout: cmp.Or(rel.NextWait().Timeout, defaultTimeout),
	})
	return l.tracked.overlookChildren(before, next, verdict.Items), err
}

// prepare compiles the rules, or says why the release cannot be judged.
func (l *look) prepare(ctx context.Context, stack layers.Stack, apply release.Apply) standing.Standing {
	switch rel := l.release; {
	case rel.Remote:
		return standing.Standing{Reason: standing.RemoteCluster, Message: "spec.kubeConfig puts its objects in another cluster, which the monitor does not read"}
	case rel.Fault != nil:
		return standing.Standing{Reason: standing.CannotJudge, Message: text.Message(rel.Fault.Error())}
	case rel.Inventory == nil && apply.Done && rel.Applied:
		return standing.Standing{Reason: standing.NoInventory, Message: "it has no status.inventory: a HelmRelease gets one with its first install or upgrade by Flux 2.8 or later"}
	case rel.Inventory == nil:
		return standing.Standing{Reason: standing.NoInventory, Message: "it has no status.inventory, since Flux has not applied it yet"}
	}
	inSpec, err := l.release.SpecRules()
	var rules *statusreader.Rules
	if err == nil {
		rules, err = statusreader.Compile(inSpec, statusreader.Options{Layers: stack, Annotations: l.release.Object.GetAnnotations(), OnIgnored: func(err error) {
			log.FromContext(ctx).Error(err, "judging without the overriding rules")
		}})
	}
	if err != nil {
		return standing.Standing{Reason: standing.InvalidRules, Message: text.Message(err.Error())}
	}
	l.evaluator, l.isPlain = rules.Evaluator(), map[schema.GroupKind]bool{}
	for _, kind := range []schema.GroupKind{secrets, configMaps} {
		// The packs' rules for these are for Helm's records, which no inventory holds.
		l.isPlain[kind] = !slices.ContainsFunc(l.evaluator.RulesFor(kind), func(r health.Rule) bool { return r.Source.Pack == "" })
	}
	return standing.Standing{}
}

func (l *look) assess(ctx context.Context, sawFail func(job identity.ID) bool) (verdict bundle.Verdict, _ error) {
	ctx, cancel := context.WithTimeout(backstop.Off(ctx), maxLook)
	defer cancel()
	var (
		members = l.release.Members()
		needs   = make([]health.Need, len(members))
		set     = bundle.Set{Unreadable: map[bundle.Ref]error{}, Absent: map[bundle.Ref]string{}}
	)
	for i, ref := range members {
		needs[i] = needFor(identity.OfRef(ref))
	}
	for i, answer := range l.readAll(ctx, needs, true) {
		ref := members[i]
		if len(answer.Objects) > 0 {
			ref = bundle.RefOf(answer.Objects[0])
		}
		switch set.Desired, set.Live = append(set.Desired, identity.Stub(ref)), append(set.Live, answer.Objects...); {
		case errors.Is(answer.Err, watched.ErrNoType) || errors.Is(answer.Err, errNoNamespace):
			set.Absent[ref] = answer.Err.Error()
			l.mustRetry.Store(true)
		case answer.Err != nil:
			set.Unreadable[ref] = answer.Err
			l.missed.Store(true)
		case len(answer.Objects) == 0 && sawFail(identity.OfRef(ref)):
			set.Absent[ref] = "it has gone, and did not succeed"
		}
	}
	// The inventory is of what has been applied, even while Flux applies it again.
	l.release.Applied = true
	var (
		opts = bundle.Options{History: &l.host.History, Related: &health.Related{Narrow: true, SkipWarnings: true}}
		took time.Duration
	)
	err := related.Resolve(ctx, opts.Related, l.listCauses, func() (_ []health.Need, err error) {
		began := time.Now()
		verdict, err = l.release.Assess(ctx, l.evaluator, set, opts)
		took += time.Since(began)
		return verdict.Needs, err
	})
	if took > slowRules {
		l.tracked.restUntil = time.Now().Add(restFactor * took)
	}
	return verdict, err
}

// listCauses is a [related.Lister].
func (l *look) listCauses(ctx context.Context, needs []health.Need) []related.List {
	lists := l.readAll(ctx, needs, false)
	for i := range lists {
		if errors.Is(lists[i].Err, watched.ErrNoType) {
			lists[i].Err = nil
		}
	}
	return lists
}
