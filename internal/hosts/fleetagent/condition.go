package fleetagent

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/internal/model/standing"
)

// The standing is kept in a condition, so that it outlives the agent and shows in
// the upstream cluster. Fleet's own ready cannot serve: a new deployment inherits it.

// Condition has the JSON of Fleet's conditions.
type Condition struct {
	Type               string                 `json:"type"`
	Status             metav1.ConditionStatus `json:"status"`
	LastUpdateTime     string                 `json:"lastUpdateTime,omitempty"`
	LastTransitionTime string                 `json:"lastTransitionTime,omitempty"`
	Reason             standing.Reason        `json:"reason,omitempty"`
	Message            string                 `json:"message,omitempty"`
}

// isAt goes by the end of the message, since a condition has no other room.
func (c Condition) isAt(revision string) bool { return strings.HasSuffix(c.Message, revision) }

// revision changes with each deployment, and with each of Helm's applies of one. It
// counts the manifest, since Fleet gives an empty one until its cache has Helm's record.
func (u *update) revision() string {
	id := crc32.ChecksumIEEE(fmt.Append(nil, u.text("status", "appliedDeploymentID"), "/", len(u.Manifest)))
	return fmt.Sprintf(" [%s %08x]", text.Message(u.text("status", "release")), id)
}

// conditions returns ours apart from the others.
func (d *deployment) conditions() (others []Condition, ours Condition, _ error) {
	var status struct {
		Conditions []Condition `json:"conditions"`
	}
	fields, _ := d.object.Object["status"].(map[string]any)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &status); err != nil {
		return nil, ours, fmt.Errorf("reading the BundleDeployment's conditions: %w", err)
	}
	i := slices.IndexFunc(status.Conditions, func(c Condition) bool { return c.Type == gate.Type })
	if i < 0 {
		return status.Conditions, ours, nil
	}
	ours = status.Conditions[i]
	return slices.Delete(status.Conditions, i, i+1), ours, nil
}

// condition keeps the times of the last one as far as it can, so that nothing is written at rest.
func (u *update) condition(before Condition, s standing.Standing) Condition {
	c := before
	c.Type, c.Status, c.Reason, c.Message = gate.Type, s.Reason.Status(), s.Reason, s.Message+u.revision()
	now := time.Now().UTC().Format(time.RFC3339)
	if c.Reason != before.Reason || !before.isAt(u.revision()) {
		c.LastUpdateTime = now
	}
	if c.Status != before.Status {
		c.LastTransitionTime = now
	}
	return c
}

// announce gives the monitor's Events.
func (d *deployment) announce(ctx context.Context, before, after Condition) {
	if d.mode != mode.Enforce || !gate.IsNews(standing.Standing{Reason: before.Reason, Message: before.Message}, standing.Standing{Reason: after.Reason, Message: after.Message}) {
		return
	}
	eventType, reason, message := gate.Event(after.Reason, after.Message)
	log.FromContext(ctx).Info(message, "event", reason)
	d.host.Event(d.object, eventType, reason, message)
}
