// Package gate is the condition that the monitor keeps on a release, and the
// expressions by which stock Flux reads it.
package gate

import (
	"fmt"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/standing"
)

// Type is the condition's.
const Type = "celhealth/Healthy"

// Kinds are the releases that have the condition.
var Kinds = []release.Kind{release.HelmRelease, release.Kustomization}

// Condition is a standing, and the apply that it belongs to. A condition has no
// field for that, so it ends the message.
type Condition struct {
	Reason     standing.Reason
	Message    string
	Generation int64
	// Revision and Mark are those of a [release.Apply].
	Revision, Mark string
	// Since is when the status last changed.
	Since metav1.Time
}

var ending = regexp.MustCompile(`(?s)^(.*) \[revision (\w+)(?:; applied (.*))?\]$`)

// Of reads a release's condition. It is zero if there is none.
func Of(obj *unstructured.Unstructured) Condition {
	var status struct {
		Conditions []metav1.Condition `json:"conditions"`
	}
	if runtime.DefaultUnstructuredConverter.FromUnstructured(map[string]any{"conditions": conditionsOf(obj)}, &status) != nil {
		return Condition{}
	}
	found := meta.FindStatusCondition(status.Conditions, Type)
	if found == nil {
		return Condition{}
	}
	c := Condition{Reason: standing.Reason(found.Reason), Message: found.Message, Generation: found.ObservedGeneration, Since: found.LastTransitionTime}
	if match := ending.FindStringSubmatch(found.Message); match != nil && c.Reason.Status() == found.Status {
		c.Message, c.Revision, c.Mark = match[1], match[2], match[3]
	}
	return c
}

// In returns a release's conditions, with c in the place of its own. The others are left as they are.
func (c Condition) In(obj *unstructured.Unstructured) []any {
	message := c.Message + " [revision " + c.Revision
	if c.Mark != "" {
		message += markLead + c.Mark
	}
	var conditions []any
	for _, other := range conditionsOf(obj) {
		if fields, _ := other.(map[string]any); fields["type"] != Type {
			conditions = append(conditions, other)
		}
	}
	return append(conditions, map[string]any{
		"type": Type, "status": string(c.Reason.Status()), "reason": string(c.Reason), "message": message + "]",
		"observedGeneration": c.Generation, "lastTransitionTime": c.Since.ToUnstructured(),
	})
}

const markLead = "; applied "

func conditionsOf(obj *unstructured.Unstructured) []any {
	field, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "status", "conditions")
	conditions, _ := field.([]any)
	return conditions
}

// IsNews reports whether a change deserves an Event: a new reason, or another cause of a failure.
func IsNews(before, after standing.Standing) bool {
	isFailing := after.Reason == standing.Failed || after.Reason == standing.TimedOut
	return after.Reason != before.Reason || (isFailing && text.WithoutDigits(after.Message) != text.WithoutDigits(before.Message))
}

// Event words a standing for people. With its prefix, the reason cannot be taken for a host's own.
func Event(reason standing.Reason, message string) (eventType, eventReason, eventMessage string) {
	eventType = corev1.EventTypeNormal
	if slices.Contains([]standing.Reason{standing.Failed, standing.TimedOut, standing.CannotJudge, standing.InvalidRules}, reason) {
		eventType = corev1.EventTypeWarning
	}
	return eventType, "Release" + string(reason), fmt.Sprintf("%s is %s: %s", Type, reason.Status(), message)
}
