package rollout

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/record"
)

// The reasons of Events. Users match on them, so they stay.
const (
	eventCurrent         = "HealthCurrent"
	eventErrorSetAside   = "HealthErrorSetAside"
	eventInProgress      = "HealthInProgress"
	eventInGrace         = "HealthInGrace"
	eventTimeoutTooShort = "HealthTimeoutTooShort"
	eventSettleCutShort  = "HealthSettleCutShort"
	eventFailed          = "HealthFailed"
	eventNotFound        = "HealthNotFound"
	eventUnknown         = "HealthUnknown"

	eventShadowDiffers = "HealthShadowDiffers"
	eventShadowAgrees  = "HealthShadowAgrees"
	eventShadowOutcome = "HealthShadowOutcome"

	eventTimeoutRemediates = "HealthTimeoutRemediates"
	eventNotChecked        = "HealthNotChecked"
	eventRuleDisputed      = "HealthRuleDisputed"
	eventAnnotationIgnored = "HealthAnnotationIgnored"

	eventRulesLoaded   = "HealthRulesLoaded"
	eventRulesRejected = "HealthRulesRejected"
)

// events does not use the host's recorder. Flux's posts each Event to
// notification-controller before it returns, which would hold up the poll, and
// a large release would use up the allowance that Flux's own Events need.
type events struct {
	broadcaster record.EventBroadcaster
	recorder    record.EventRecorder
}

func newEvents(sink record.EventSink) *events {
	broadcaster := record.NewBroadcaster(record.WithCorrelatorOptions(record.CorrelatorOptions{
		// Each reason has its own allowance, so that many objects in progress
		// cannot crowd out the one that fails.
		SpamKeyFunc: func(e *corev1.Event) string { return string(e.InvolvedObject.UID) + e.Reason },
		BurstSize:   25, QPS: 0.1,
		// Events of one reason are about different objects, so none may replace another.
		KeyFunc: func(e *corev1.Event) (string, string) { return string(e.InvolvedObject.UID) + e.Message, "" },
	}))
	e := &events{broadcaster: broadcaster}
	e.recorder = broadcaster.NewRecorder(runtime.NewScheme(), corev1.EventSource{Component: "celhealth"})
	// Reconciles may start before run does, and an Event with no sink is lost.
	broadcaster.StartRecordingToSink(sink)
	return e
}

// record never blocks. on may be nil.
func (e *events) record(on *corev1.ObjectReference, eventType, reason, message string) {
	if on != nil {
		e.recorder.Event(on, eventType, reason, message)
	}
}
