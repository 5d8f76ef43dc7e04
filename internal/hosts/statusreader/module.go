package statusreader

import (
	"cmp"
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// Module is what differs between the two cli-utils modules.
type Module[I ~identity.Fields, C Cluster, S any] struct {
	// New and Read convert to and from a ResourceStatus.
	New  func(Verdict[S]) S
	Read func(S) Verdict[S]
	// Error makes a status's error from its message. cause may be nil.
	Error func(message string, cause error) error
	// Fallback returns the reader for objects that no match accepts.
	Fallback func(meta.RESTMapper) Other[I, C, S]
	// Client returns the client behind a ClusterReader, or nil. Only a client can
	// list a kind that is not cached, in pages, or as metadata.
	Client func(C) client.Reader
	// Pause is how long the watcher behind a ClusterReader leaves an unchanged object. It is zero for a poller.
	Pause func(C) time.Duration
}

// Cluster is the part of engine.ClusterReader that the reader uses.
type Cluster interface {
	Get(context.Context, types.NamespacedName, *unstructured.Unstructured) error
	ListNamespaceScoped(context.Context, *unstructured.UnstructuredList, string, labels.Selector) error
}

// Other is engine.StatusReader.
type Other[I ~identity.Fields, C Cluster, S any] interface {
	Supports(schema.GroupKind) bool
	ReadStatus(context.Context, C, I) (S, error)
	ReadStatusForObject(context.Context, C, *unstructured.Unstructured) (S, error)
}

// Verdict has the content of an event.ResourceStatus.
type Verdict[S any] struct {
	ID        identity.ID
	Object    *unstructured.Unstructured
	Status    health.Status
	Message   string
	Err       error
	Generated []S
}

// result restates a verdict that no rule reached.
func (v Verdict[S]) result() health.Result {
	r := health.Result{Status: v.Status, Reason: health.ReasonNoRule, Message: v.Message, Err: v.Err}
	switch {
	case v.Status == health.NotFound:
		r.Reason = health.ReasonMissing
	case v.Status == health.Unknown && v.Err != nil:
		r.Reason, r.Message = health.ReasonUnreadable, v.Err.Error()
	case v.Status != health.Current && v.Err != nil:
		r.Message = v.Err.Error()
	}
	r.Message = text.Message(cmp.Or(r.Message, "the host's reader reports "+string(v.Status)))
	return r
}
