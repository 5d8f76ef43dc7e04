package monitor

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/standing"
)

func (m *monitor) announce(ctx context.Context, rel *release.Release, before, after gate.Condition) {
	if !gate.IsNews(standing.Standing{Reason: before.Reason, Message: before.Message}, standing.Standing{Reason: after.Reason, Message: after.Message}) {
		return
	}
	eventType, reason, message := gate.Event(after.Reason, after.Message)
	log.FromContext(ctx).Info(message, "event", reason)
	m.host.Event(rel.Object, eventType, reason, message)
	m.notifier.send(ctx, rel, after.Since.Time, eventType, reason, message)
}
