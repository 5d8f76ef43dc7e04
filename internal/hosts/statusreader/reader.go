// Package statusreader is the status reader behind pkg/flux and pkg/kstatus.
// The two cli-utils modules declare the same interface over different types, so
// the reader is generic, and imports neither.
package statusreader

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/safe/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// ID has the fields of object.ObjMetadata.
type ID = struct {
	Namespace string
	Name      string
	GroupKind schema.GroupKind
}

// Cluster is the part of engine.ClusterReader that the reader uses.
type Cluster interface {
	Get(context.Context, types.NamespacedName, *unstructured.Unstructured) error
}

// Other is the part of engine.StatusReader that the reader uses of other readers.
type Other[C Cluster, S any] interface {
	Supports(schema.GroupKind) bool
	ReadStatusForObject(context.Context, C, *unstructured.Unstructured) (S, error)
}

// Verdict has the content of an event.ResourceStatus.
type Verdict struct {
	ID      ID
	Object  *unstructured.Unstructured
	Status  health.Status
	Message string
	Err     error
}

// Reader implements engine.StatusReader, given that module's ObjMetadata as I,
// ClusterReader as C and *ResourceStatus as S.
type Reader[I ~ID, C Cluster, S any] struct {
	Rules   *Rules
	Mapper  meta.RESTMapper
	Convert func(Verdict) S
	// Host is the host's own reader, or nil. Its kinds are kept from the
	// defaults, and it judges those of their objects that no match accepts.
	Host Other[C, S]
	// Fallback returns the reader for all other objects that no match accepts.
	Fallback func(meta.RESTMapper) Other[C, S]
}

// Supports reports whether a rule covers the kind.
func (r *Reader[I, C, S]) Supports(gk schema.GroupKind) bool { return r.evaluator(gk).Supports(gk) }

func (r *Reader[I, C, S]) hostSupports(gk schema.GroupKind) bool {
	return r.Host != nil && r.Host.Supports(gk)
}

func (r *Reader[I, C, S]) evaluator(gk schema.GroupKind) *health.Evaluator {
	if r.hostSupports(gk) {
		return r.Rules.named
	}
	return r.Rules.all
}

// ReadStatus fetches the object at its kind's preferred version, and judges it.
func (r *Reader[I, C, S]) ReadStatus(ctx context.Context, cluster C, identifier I) (none S, _ error) {
	id := ID(identifier)
	if !r.Supports(id.GroupKind) {
		return none, unsupported(id.GroupKind)
	}
	obj, err := r.get(ctx, cluster, id)
	switch {
	case apierrors.IsNotFound(err):
		return r.Convert(Verdict{ID: id, Status: health.NotFound, Message: "Resource not found"}), nil
	case err != nil:
		return r.unreadable(ctx, id, nil, err)
	}
	return r.judge(ctx, cluster, id, obj)
}

// ReadStatusForObject judges obj.
func (r *Reader[I, C, S]) ReadStatusForObject(ctx context.Context, cluster C, obj *unstructured.Unstructured) (none S, _ error) {
	if obj == nil {
		return none, errors.New("the object is nil")
	}
	id := ID{Namespace: obj.GetNamespace(), Name: obj.GetName(), GroupKind: obj.GroupVersionKind().GroupKind()}
	if !r.Supports(id.GroupKind) {
		return none, unsupported(id.GroupKind)
	}
	return r.judge(ctx, cluster, id, obj)
}

func unsupported(gk schema.GroupKind) error {
	return fmt.Errorf("no rule covers the kind %q", gk)
}

func (r *Reader[I, C, S]) get(ctx context.Context, cluster C, id ID) (*unstructured.Unstructured, error) {
	mapping, err := r.Mapper.RESTMapping(id.GroupKind)
	if err != nil {
		return nil, err
	}
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(mapping.GroupVersionKind)
	return obj, cluster.Get(ctx, types.NamespacedName{Namespace: id.Namespace, Name: id.Name}, obj)
}

func (r *Reader[I, C, S]) judge(ctx context.Context, cluster C, id ID, obj *unstructured.Unstructured) (none S, _ error) {
	result, err := r.evaluator(id.GroupKind).Observe(ctx, r.Rules.history, obj)
	if err != nil {
		return none, err
	}
	if result.Reason == health.ReasonNoRule {
		return r.delegate(ctx, cluster, id, obj)
	}
	if r.Rules.onResult != nil {
		r.Rules.onResult(obj, result)
	}
	v := Verdict{ID: id, Object: obj, Status: result.Status, Message: result.Message}
	if result.Status != health.Current {
		// Flux shows only the error, and Helm only the message.
		v.Err = &notCurrent{result.Message, result.Err}
	}
	return r.Convert(v), nil
}

// delegate has obj judged as if its kind had no rule. A host knows more than
// kstatus alone, to which a running Job is Current.
func (r *Reader[I, C, S]) delegate(ctx context.Context, cluster C, id ID, obj *unstructured.Unstructured) (S, error) {
	other := r.Host
	if !r.hostSupports(id.GroupKind) {
		other = r.Fallback(r.Mapper)
	}
	status, err := other.ReadStatusForObject(ctx, cluster, obj)
	if err != nil {
		return r.unreadable(ctx, id, obj, err)
	}
	return status, nil
}

// unreadable ends the wait only if ctx is done. Any other failure to read is
// Unknown, so that the next poll tries again.
func (r *Reader[I, C, S]) unreadable(ctx context.Context, id ID, obj *unstructured.Unstructured, err error) (none S, _ error) {
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	return r.Convert(Verdict{
		ID: id, Object: obj, Status: health.Unknown, Message: text.Message(err.Error()), Err: HideTimeout(ctx, err),
	}), nil
}
