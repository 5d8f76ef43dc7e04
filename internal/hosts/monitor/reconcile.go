package monitor

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/hosts/watched"
	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/standing"
)

const (
	// refresh keeps a quiet release's entries in the History from expiring.
	refresh = 30 * time.Minute
	// messagePace is the least time between writes that change only the message.
	messagePace = 2 * time.Second
	// gather lets a new leader note every apply before it lists their kinds, which spares reading each object again.
	gather = 4 * time.Second
	// maxTear is how long Flux's second write is awaited when the status cannot show that it is still to come.
	maxTear = 10 * time.Second
	// maxWrite bounds a write, since the manager's client has no timeout.
	maxWrite = 15 * time.Second
)

// Reconcile takes one look at a release.
func (m *monitor) Reconcile(ctx context.Context, id identity.ID) (reconcile.Result, error) {
	ctx = log.IntoContext(ctx, log.FromContext(ctx).WithValues("release", id.String()))
	stack := m.host.Loaded(ctx)
	if m.Below != nil {
		stack.Packs.DefaultsFor = m.Below
	}
	obj, err := m.releaseOf(ctx, id)
	if err != nil {
		return reconcile.Result{}, err
	}
	if obj == nil || obj.GetDeletionTimestamp() != nil {
		m.forget(id)
		return reconcile.Result{}, nil
	}
	var (
		rel    = release.Of(obj)
		apply  = rel.Apply()
		before = gate.Of(obj)
		t      = m.track(id, obj.GetUID())
	)
	if pause := t.note(apply, before, time.Now()); pause > 0 {
		return reconcile.Result{RequeueAfter: max(pause, gather-time.Since(m.started))}, nil
	}
	// Between its two writes Flux has not said what it applied.
	apply.Done = apply.Done && !apply.Torn
	requeue := wait.Jitter(refresh, 0.5)
	if doubt := maxTear - time.Since(t.readsFrom); apply.MayBeTorn && doubt > 0 {
		apply.Mark, requeue = "", doubt
	}
	l := &look{monitor: m, id: id, release: rel, tracked: t}
	next, err := l.judge(ctx, stack, apply, before)
	if err != nil {
		return reconcile.Result{}, err
	}
	after := gate.Condition{
		Reason: next.Reason, Message: next.Message, Generation: obj.GetGeneration(), Revision: apply.Revision, Mark: apply.Mark, Since: before.Since,
	}
	// The mark that it had does no harm: it opens no gate while Flux is at work, nor after another apply.
	if after.Mark == "" || l.missed.Load() {
		if after.Mark = ""; after.Revision == before.Revision {
			after.Mark = before.Mark
		}
	}
	if before.Reason == "" || after.Reason.Status() != before.Reason.Status() {
		after.Since = metav1.Now()
	}
	if l.mustRetry.Load() {
		requeue = min(requeue, watched.Rediscover)
	}
	requeue = min(requeue, cmp.Or(next.RequeueAfter, requeue))
	reworded := before
	reworded.Message = after.Message
	switch pause := messagePace - time.Since(t.wrote); {
	case after == before:
	case after == reworded && pause > 0:
		requeue = min(requeue, pause)
	default:
		if err := m.write(ctx, obj, after); apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
			return reconcile.Result{RequeueAfter: time.Second}, nil // the watch will be sooner
		} else if err != nil {
			m.metrics.writeErrors.Inc()
			m.show(t, after.Reason)
			return reconcile.Result{}, fmt.Errorf("cannot write the condition %s: %w", gate.Type, err)
		}
		t.wrote = time.Now()
		m.announce(ctx, rel, before, after)
	}
	m.show(t, after.Reason)
	return reconcile.Result{RequeueAfter: requeue}, nil
}

// releaseOf gives nil for a release that has gone, or is no longer selected.
func (m *monitor) releaseOf(ctx context.Context, id identity.ID) (*unstructured.Unstructured, error) {
	found, _, err := m.cache.Read(m.releasesOf(id.GroupKind), needFor(id))
	if err != nil && !errors.Is(err, watched.ErrNoType) {
		// A release that cannot be watched may still be read, and then need not stay True.
		typ, typeErr := m.cache.Type(id.GroupKind, time.Time{})
		if err = typeErr; err == nil {
			ctx, cancel := context.WithTimeout(ctx, maxWrite)
			defer cancel()
			found, err = m.cache.Fetch(ctx, typ, needFor(id), false)
		}
	}
	switch {
	case err != nil && !errors.Is(err, watched.ErrNoType):
		m.mu.Lock()
		defer m.mu.Unlock()
		if t := m.releases[id]; t != nil {
			t.reason = standing.CannotJudge
		}
		return nil, err
	case len(found) == 0:
		return nil, nil
	}
	return found[0], nil
}

// write replaces the whole list, which is atomic, on the condition that Flux has not written since.
func (m *monitor) write(ctx context.Context, obj *unstructured.Unstructured, c gate.Condition) error {
	typ, err := m.cache.Type(obj.GroupVersionKind().GroupKind(), time.Time{})
	if err != nil {
		return err
	}
	patch, err := json.Marshal(map[string]any{
		"metadata": map[string]any{"resourceVersion": obj.GetResourceVersion()},
		"status":   map[string]any{"conditions": c.In(obj)},
	})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, maxWrite)
	defer cancel()
	_, err = m.client.Resource(typ.Resource).Namespace(obj.GetNamespace()).
		Patch(ctx, obj.GetName(), types.MergePatchType, patch, metav1.PatchOptions{FieldManager: Name}, "status")
	return err
}
