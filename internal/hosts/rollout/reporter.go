package rollout

import (
	"context"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/hosts/waits"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/pkg/health"
)

// Reporter turns the looks of one reconcile into Events, log lines and metrics.
type Reporter struct {
	*Host
	// Release is nil for an owner of another kind, or one without its spec.
	Release *release.Release
	// Mode is the release's.
	Mode mode.Mode
	// Layers are the rules around its own.
	Layers layers.Stack

	log        logr.Logger
	owner      corev1.ObjectReference
	generation int64

	mu      sync.Mutex
	counted map[identity.ID]outcome
	// risks holds the kinds whose windows have been held against the timeout.
	risks     map[schema.GroupKind]bool
	evaluator func() (*health.Evaluator, error)
}

// outcome is what the metrics know of a verdict.
type outcome struct {
	status, hostStatus health.Status
	reason             health.Reason
	late               bool
}

func (h *Host) newReporter(ctx context.Context, owner client.Object) *Reporter {
	r := &Reporter{
		Host: h, log: log.FromContext(ctx), generation: owner.GetGeneration(),
		owner:   corev1.ObjectReference{Namespace: owner.GetNamespace(), Name: owner.GetName(), UID: owner.GetUID()},
		counted: map[identity.ID]outcome{},
	}
	gvk := owner.GetObjectKind().GroupVersionKind()
	if gvk.Empty() {
		var err error
		if gvk, err = apiutil.GVKForObject(owner, h.scheme); err != nil {
			r.log.Error(err, "health Events will not name the kind of their object")
		}
	}
	r.owner.SetGroupVersionKind(gvk)
	if fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(owner); err == nil && fields["spec"] != nil {
		obj := &unstructured.Unstructured{Object: maps.Clone(fields)}
		obj.SetGroupVersionKind(gvk)
		r.Release = gates().Read(obj)
	}
	return r
}

// Kind is the release's.
func (r *Reporter) Kind() string { return r.owner.Kind }

// WouldStall reports a fault in the release's rules that its mode passes over.
func (r *Reporter) WouldStall(fault error) { r.Ignored(mode.WouldStall(fault)) }

// Ignored reports a fault in the release's rules or annotations that did not stop the reconcile.
func (r *Reporter) Ignored(fault error) {
	r.metrics.ignoredAnnotations.Inc()
	message := text.Message(fault.Error())
	if r.ledger.note(subject{owner: r.owner, topic: message}, entry{news: message}) {
		r.log.Error(fault, "ignoring a faulty health annotation", "mode", r.Mode)
		r.events.record(&r.owner, corev1.EventTypeWarning, eventAnnotationIgnored, message)
	}
}

// Report takes one look. It is safe for concurrent use.
func (r *Reporter) Report(look waits.Look) {
	result := look.Result
	if look.Took > 0 {
		r.metrics.evaluation.Observe(look.Took.Seconds())
	}
	if look.CutShort() {
		return
	}
	r.OnLook(r.owner, look)
	if look.ByRule() {
		r.warnOfRisk(look.ID.GroupKind)
	}
	if look.Dispute != "" {
		r.tell(subject{object: look.ID, topic: eventRuleDisputed}, "", corev1.EventTypeWarning, eventRuleDisputed, look.ID.String()+": "+look.Dispute)
	}
	now := outcome{result.Status, look.HostStatus, result.Reason, look.Timeout > 0}
	r.mu.Lock()
	before := r.counted[look.ID]
	r.counted[look.ID] = now
	r.mu.Unlock()
	if now != before {
		r.metrics.count(r.Mode, look.ID.GroupKind, now)
	}

	eventType, reason := classify(look)
	e := entry{}
	if look.Window > 0 {
		e.window, e.closes = health.ReasonGrace, time.Now().Add(look.Window)
		if isSettling(look) {
			e.window = health.ReasonSettling
		}
	}
	if reason != eventCurrent && reason != eventShadowAgrees {
		e.news = fmt.Sprint(r.generation, now, result.Since.Unix(), text.WithoutDigits(result.Message))
		if now.late {
			e.news += look.Deadline.String() // each wait that is too short is told so
		}
	}
	if !r.ledger.note(subject{owner: r.owner, object: look.ID}, e) {
		return
	}

	object := look.ID.String()
	values := []any{"object", object, "status", result.Status, "reason", result.Reason, "message", result.Message, "mode", r.Mode}
	message := fmt.Sprintf("%s is %s", object, result.Status)
	switch reason {
	case eventShadowDiffers:
		message = fmt.Sprintf("%s is %s for %s, and would be %s", object, look.HostStatus, r.opts.Name, result.Status)
		values = append(values, "fluxStatus", look.HostStatus)
	case eventShadowAgrees:
		message += " for both " + r.opts.Name + " and celhealth"
	}
	if source := text.Message(result.Source.String()); source != "" {
		message += " by " + source
		values = append(values, "rule", source)
	}
	r.log.Info("health verdict changed", append(values, "event", reason)...)
	r.events.record(&r.owner, eventType, reason, message+": "+result.Message+r.afterTimeout(reason))
}

func classify(look waits.Look) (eventType, reason string) {
	switch result := look.Result; {
	case look.HostStatus == result.Status:
		return corev1.EventTypeNormal, eventShadowAgrees
	case look.HostStatus != "":
		return corev1.EventTypeNormal, eventShadowDiffers
	case look.Timeout > 0:
		return corev1.EventTypeWarning, eventTimeoutTooShort
	case result.Reason == waits.ReasonSettleCutShort:
		return corev1.EventTypeWarning, eventSettleCutShort
	case result.Status == health.Current && result.Suppressed:
		return corev1.EventTypeNormal, eventErrorSetAside
	case result.Status == health.Current:
		return corev1.EventTypeNormal, eventCurrent
	case result.Status == health.Failed:
		return corev1.EventTypeWarning, eventFailed
	case result.Status == health.NotFound:
		return corev1.EventTypeWarning, eventNotFound
	case result.Status == health.Unknown:
		return corev1.EventTypeWarning, eventUnknown
	case look.Window > 0 && !isSettling(look):
		return corev1.EventTypeWarning, eventInGrace
	}
	return corev1.EventTypeNormal, eventInProgress
}

func isSettling(look waits.Look) bool {
	return look.OnlySettling || look.Result.Reason == health.ReasonSettling
}
