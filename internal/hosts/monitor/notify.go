package monitor

import (
	"context"
	"errors"
	"fmt"
	"net/url"

	fluxevents "github.com/fluxcd/pkg/runtime/events"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/standing"
)

// announce gives one Event for a new reason, or for another cause of a failure.
func (m *monitor) announce(ctx context.Context, rel *release.Release, before, after gate.Condition) {
	isFailing := after.Reason == standing.Failed || after.Reason == standing.TimedOut
	if after.Reason == before.Reason && (!isFailing || text.WithoutDigits(after.Message) == text.WithoutDigits(before.Message)) {
		return
	}
	eventType := corev1.EventTypeNormal
	if isFailing || after.Reason == standing.CannotJudge || after.Reason == standing.InvalidRules {
		eventType = corev1.EventTypeWarning
	}
	// With the prefix, the reasons cannot be taken for Flux's, nor for those of a wait.
	reason := "Release" + string(after.Reason)
	message := fmt.Sprintf("%s is %s: %s", gate.Type, after.Reason.Status(), after.Message)
	log.FromContext(ctx).Info(message, "event", reason)
	m.host.Event(rel.Object, eventType, reason, message)
	if m.notifier.recorder == nil {
		return
	}
	// Flux's recorder wants the object for its annotations, and the rest may be large.
	on := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{
		Namespace: rel.Namespace, Name: rel.Name, UID: rel.Object.GetUID(), Annotations: rel.Object.GetAnnotations(),
	}}
	on.SetGroupVersionKind(rel.GroupVersionKind())
	select {
	case m.notifier.queue <- notice{on, eventType, reason, message}:
	default:
		log.FromContext(ctx).Error(errors.New("too many are waiting"), "an Event was not sent to notification-controller")
	}
}

// notifier posts Events in order, apart from the workers: Flux's recorder retries
// for many seconds before it returns.
type notifier struct {
	recorder *fluxevents.Recorder // nil without an address
	queue    chan notice
}

type notice struct {
	on                         *metav1.PartialObjectMetadata
	eventType, reason, message string
}

func newNotifier(mgr manager.Manager, address string) (*notifier, error) {
	if address == "" {
		return &notifier{}, nil
	}
	if u, err := url.Parse(address); err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, fmt.Errorf("the events address %q is not an http or https URL", address)
	}
	const maxWaiting = 4096
	// The Event for the API server is recorded at once, so this one records none.
	recorder, err := fluxevents.NewRecorderForScheme(mgr.GetScheme(), &record.FakeRecorder{}, mgr.GetLogger(), address, Name)
	return &notifier{recorder, make(chan notice, maxWaiting)}, err
}

func (n *notifier) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case e := <-n.queue:
			n.recorder.Event(e.on, e.eventType, e.reason, e.message)
		}
	}
}
