package monitor

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/log"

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
	eventType, reason, message := gate.Event(after.Reason, after.Message)
	log.FromContext(ctx).Info(message, "event", reason)
	m.host.Event(rel.Object, eventType, reason, message)
	m.notifier.send(ctx, rel, eventType, reason, message)
}
