// Package statusreader is the status reader behind pkg/flux and pkg/kstatus.
// The two cli-utils modules declare the same interface over different types, so
// the reader is generic, and imports neither.
package statusreader

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/backstop"
	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/hosts/lists"
	"github.com/celhealth/celhealth/internal/hosts/waits"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/pkg/health"
)

// Reader implements engine.StatusReader, given that module's ObjMetadata as I,
// ClusterReader as C and *ResourceStatus as S. Make one with [New].
type Reader[I ~identity.Fields, C Cluster, S any] struct {
	// Host is the host's own reader, or nil. Its kinds are kept from the
	// defaults, and it judges those of their objects that no match accepts.
	Host Other[I, C, S]
	// Native is how the host judges kinds that have no rule. The reader supports
	// those that Native does, and passes on its status with the message as an
	// error too. It may be nil.
	Native Other[I, C, S]

	module *Module[I, C, S]
	rules  *Rules
	mapper meta.RESTMapper
	memory *memory
}

// New returns a reader for one cluster.
func New[I ~identity.Fields, C Cluster, S any](module *Module[I, C, S], rules *Rules, mapper meta.RESTMapper) *Reader[I, C, S] {
	return &Reader[I, C, S]{module: module, rules: rules, mapper: mapper, memory: &memory{lists: cmp.Or(rules.lists, new(lists.Cache))}}
}

// Supports reports whether the reader takes the kind.
func (r *Reader[I, C, S]) Supports(gk schema.GroupKind) bool {
	return r.HasRule(gk) || (r.Native != nil && r.Native.Supports(gk))
}

// HasRule reports whether a rule covers the kind.
func (r *Reader[I, C, S]) HasRule(gk schema.GroupKind) bool { return r.evaluator(gk).Supports(gk) }

func (r *Reader[I, C, S]) hostSupports(gk schema.GroupKind) bool {
	return r.Host != nil && r.Host.Supports(gk)
}

func (r *Reader[I, C, S]) evaluator(gk schema.GroupKind) *health.Evaluator {
	if r.hostSupports(gk) {
		return r.rules.named
	}
	return r.rules.all
}

// look is one verdict on its way to the host.
type look[S any] struct {
	waits.Look
	wait *waits.Wait
	// listFailed is set if a list for causes could not be read.
	listFailed bool
	// base is what another reader said, or only the object.
	base Verdict[S]
}

func (r *Reader[I, C, S]) begin(ctx context.Context, id identity.ID) look[S] {
	wait, isNew := r.memory.waits.Of(ctx, r.rules.all.Now)
	if isNew && r.rules.onForecast != nil {
		context.AfterFunc(ctx, func() {
			if forecast, ok := wait.Forecast(ctx.Err()); ok {
				r.rules.onForecast(forecast)
			}
		})
	}
	return look[S]{Look: waits.Look{ID: id, Deadline: wait.Deadline}, wait: wait}
}

// ReadStatus fetches the object at its kind's preferred version, and judges it.
func (r *Reader[I, C, S]) ReadStatus(ctx context.Context, cluster C, identifier I) (none S, _ error) {
	l := r.begin(ctx, identity.ID(identifier))
	if !r.Supports(l.ID.GroupKind) {
		return none, Unsupported(l.ID.GroupKind)
	}
	var err error
	if !r.HasRule(l.ID.GroupKind) {
		status, readErr := r.Native.ReadStatus(ctx, cluster, identifier)
		err = r.adopt(ctx, &l, status, readErr)
	} else if obj, readErr := r.get(ctx, cluster, l.ID); readErr != nil {
		err = l.unread(ctx, readErr)
	} else {
		err = r.judge(ctx, cluster, &l, obj)
	}
	if err == nil {
		err = r.explain(ctx, cluster, &l)
	}
	if err != nil {
		return none, err
	}
	// Near the deadline a rate limiter refuses every request that is left. Hundreds
	// of healthy objects would turn Unknown, and bury the one that is the trouble.
	if last := r.recall(&l); last == health.Current && l.CutShort() {
		<-ctx.Done()
		return none, ctx.Err()
	}
	return r.finish(ctx, cluster, &l), nil
}

// ReadStatusForObject judges obj.
func (r *Reader[I, C, S]) ReadStatusForObject(ctx context.Context, cluster C, obj *unstructured.Unstructured) (none S, _ error) {
	id, err := identify(obj)
	if err != nil {
		return none, err
	}
	if !r.Supports(id.GroupKind) {
		return none, Unsupported(id.GroupKind)
	}
	l := r.begin(ctx, id)
	if r.HasRule(id.GroupKind) {
		err = r.judge(ctx, cluster, &l, obj)
	} else {
		err = r.delegate(ctx, cluster, &l, obj, r.Native)
	}
	if err == nil {
		err = r.explain(ctx, cluster, &l)
	}
	if err != nil {
		return none, err
	}
	r.recall(&l)
	return r.finish(ctx, cluster, &l), nil
}

// Shadow judges the object behind a status that the host goes by, and only
// reports the verdict. It makes no request, and leaves the status as it is.
func (r *Reader[I, C, S]) Shadow(ctx context.Context, status S) {
	theirs := r.module.Read(status)
	l := r.begin(ctx, theirs.ID)
	if theirs.Object != nil && r.HasRule(l.ID.GroupKind) && r.observe(ctx, &l, theirs.Object) != nil {
		return
	}
	if l.Result.Reason == "" || l.Result.Reason == health.ReasonNoRule {
		l.Result = theirs.result()
	}
	l.HostStatus = theirs.Status
	r.report(ctx, &l, 0)
	l.wait.Note(l.Look)
}

// identify returns the identity of an object that a reader is given.
func identify(obj *unstructured.Unstructured) (identity.ID, error) {
	if obj == nil {
		return identity.ID{}, errors.New("the object is nil")
	}
	for _, field := range []string{"apiVersion", "kind"} {
		if _, ok := obj.Object[field]; !ok {
			return identity.ID{}, fmt.Errorf("resource is missing %s field", field)
		}
	}
	return identity.Of(obj), nil
}

// Unsupported is the error for a kind that a reader was wrongly asked about.
func Unsupported(gk schema.GroupKind) error {
	return fmt.Errorf("the GroupKind %s is not supported: no rule covers it", text.Message(gk.String()))
}

func (r *Reader[I, C, S]) get(ctx context.Context, cluster C, id identity.ID) (*unstructured.Unstructured, error) {
	mapping, err := r.mapper.RESTMapping(id.GroupKind)
	if err != nil {
		return nil, err
	}
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(mapping.GroupVersionKind)
	return obj, cluster.Get(ctx, types.NamespacedName{Namespace: id.Namespace, Name: id.Name}, obj)
}

func (l *look[S]) bounded(ctx context.Context) context.Context {
	if l.Deadline.IsZero() {
		return ctx
	}
	return backstop.Off(ctx)
}

func (r *Reader[I, C, S]) observe(ctx context.Context, l *look[S], obj *unstructured.Unstructured) (err error) {
	start := time.Now()
	l.base.Object = obj
	l.Result, err = r.evaluator(l.ID.GroupKind).Observe(l.bounded(ctx), r.rules.history, obj)
	l.Took = time.Since(start)
	return err
}

func (r *Reader[I, C, S]) judge(ctx context.Context, cluster C, l *look[S], obj *unstructured.Unstructured) error {
	if err := r.observe(ctx, l, obj); err != nil || l.Result.Reason != health.ReasonNoRule {
		return err
	}
	// A host knows more than kstatus alone, to which a running Job is Current.
	if r.hostSupports(l.ID.GroupKind) {
		return r.delegate(ctx, cluster, l, obj, r.Host)
	}
	return r.delegate(ctx, cluster, l, obj, r.module.Fallback(r.mapper))
}

func (r *Reader[I, C, S]) delegate(ctx context.Context, cluster C, l *look[S], obj *unstructured.Unstructured, other Other[I, C, S]) error {
	l.base.Object = obj
	status, err := other.ReadStatusForObject(ctx, cluster, obj)
	return r.adopt(ctx, l, status, err)
}

// adopt takes the answer of another reader.
func (r *Reader[I, C, S]) adopt(ctx context.Context, l *look[S], status S, err error) error {
	if err != nil {
		return l.unread(ctx, err)
	}
	l.base = r.module.Read(status)
	l.Result = l.base.result()
	return nil
}

// unread ends the wait only if ctx is done. Any other failure to read is
// Unknown, so that the next poll tries again.
func (l *look[S]) unread(ctx context.Context, err error) error {
	switch {
	case apierrors.IsNotFound(err):
		l.Result = Verdict[S]{Status: health.NotFound, Message: "Resource not found"}.result()
	case ctx.Err() != nil:
		return ctx.Err()
	default:
		l.Result = Verdict[S]{Status: health.Unknown, Err: HideTimeout(ctx, err)}.result()
	}
	return nil
}

// report lets the wait have its say, and then tells of the look. pause is as for [waits.Wait.Measure].
func (r *Reader[I, C, S]) report(ctx context.Context, l *look[S], pause time.Duration) {
	if l.ByRule() {
		r.compare(ctx, l)
	}
	if r.rules.onResult != nil {
		pause = 0 // such a host looks again after RequeueAfter
	}
	l.wait.Measure(&l.Look, pause)
	if r.rules.onResult != nil && l.ByRule() {
		r.rules.onResult(l.base.Object, l.Result)
	}
	if r.rules.onReport != nil {
		r.rules.onReport(l.Look)
	}
}

// compare holds a rule's verdict against that of a single look, and that of the packs alone.
func (r *Reader[I, C, S]) compare(ctx context.Context, l *look[S]) {
	if own := l.Result; own.Status == health.InProgress && own.Settle > 0 && own.Reason != health.ReasonGrace && own.Reason != health.ReasonHeld {
		single, err := r.evaluator(l.ID.GroupKind).Evaluate(ctx, l.base.Object)
		l.OnlySettling = err == nil && single.Status == health.Current
	}
	if l.Result.Status != health.Failed {
		return
	}
	if below, err := r.rules.below(); err == nil {
		if l.Dispute = layers.Dispute(ctx, below, l.base.Object, l.Result); l.Dispute != "" {
			l.Result.Message = text.Line(l.Result.Message, text.MaxMessage/2) + "; " + l.Dispute
		}
	}
}

func (r *Reader[I, C, S]) finish(ctx context.Context, cluster C, l *look[S]) S {
	r.report(ctx, l, r.module.Pause(cluster))
	v := l.base
	if l.Result.Reason == health.ReasonNoRule && r.Native == nil {
		return r.module.New(v)
	}
	v.ID, v.Status, v.Message = l.ID, l.Result.Status, l.Result.Message
	if v.Status != health.Current && v.Status != health.NotFound {
		// Flux shows only the error, and Helm only the message.
		v.Err = r.module.Error(v.Message, l.Result.Err)
	}
	return r.module.New(v)
}
