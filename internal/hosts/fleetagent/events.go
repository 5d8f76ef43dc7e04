package fleetagent

import (
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/record"

	"github.com/celhealth/celhealth/internal/model/release"
)

// Events puts an Event beside its BundleDeployment, in the upstream cluster. Where
// that is forbidden, as it is by default, it goes to the agent's own namespace.
type Events struct {
	Upstream, Local record.EventSink
	Namespace       string
}

// Create implements [record.EventSink].
func (s Events) Create(e *corev1.Event) (*corev1.Event, error) {
	return s.write(e, record.EventSink.Create)
}

// Update implements [record.EventSink].
func (s Events) Update(e *corev1.Event) (*corev1.Event, error) {
	return s.write(e, record.EventSink.Update)
}

// Patch implements [record.EventSink].
func (s Events) Patch(e *corev1.Event, patch []byte) (*corev1.Event, error) {
	return s.write(e, func(sink record.EventSink, e *corev1.Event) (*corev1.Event, error) { return sink.Patch(e, patch) })
}

func (s Events) write(e *corev1.Event, to func(record.EventSink, *corev1.Event) (*corev1.Event, error)) (*corev1.Event, error) {
	if e.InvolvedObject.Kind == release.BundleDeployment.Kind {
		if written, err := to(s.Upstream, e); !apierrors.IsForbidden(err) {
			return written, err
		}
		// A server refuses an Event whose object is in another namespace.
		e = e.DeepCopy()
		e.Namespace, e.InvolvedObject.Namespace = s.Namespace, s.Namespace
	}
	return to(s.Local, e)
}
