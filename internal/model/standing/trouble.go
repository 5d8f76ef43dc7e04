package standing

import (
	"context"
	"hash/crc32"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/model/window"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// trouble is an object that is not Current.
type trouble struct {
	bundle.Item
	// limit is the end of the release's timeout and of the object's own window.
	since, limit time.Time
}

// until is when it stops being tolerated.
func (t trouble) until() time.Time {
	if !t.FailsAt.IsZero() && t.FailsAt.Before(t.limit) {
		return t.FailsAt
	}
	return t.limit
}

// isBlind is true if nothing is known of the object. One that lacks a field is only not ready.
func (t trouble) isBlind() bool {
	return t.Status == health.Unknown && t.Reason != health.ReasonMissingField
}

// timer is a rule whose deadline runs while a member is not Current, so that the
// History keeps and stores that time as it does any other. Its text is part of
// the keys of stored entries.
var timer = []health.Rule{{
	APIVersion: "celhealth/v1", Kind: "Member", Current: "current",
	Deadline: &health.Deadline{After: &metav1.Duration{Duration: time.Hour}},
}}

// troubles also stops the timers of the objects that are Current.
func (p Policy) troubles(ctx context.Context, l Look) (troubles []trouble, now time.Time, _ error) {
	clock, err := health.New(timer, health.Options{Now: p.Now})
	if err != nil {
		return nil, now, err
	}
	for _, item := range l.timed() {
		result, err := clock.Observe(ctx, p.History, &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": timer[0].APIVersion, "kind": timer[0].Kind, "current": item.Status == health.Current, "spec": l.Revision,
			"metadata": map[string]any{
				"name": item.GroupVersionKind().Group + "/" + identity.OfRef(item.Ref).String(), "uid": string(l.Release),
				"generation": int64(crc32.ChecksumIEEE([]byte(l.Revision))) + 1, // a new one restarts the deadline
			},
		}})
		if err != nil {
			return nil, now, err
		}
		// A History that is full starts no timer, and then nothing is tolerated.
		if t := (trouble{item, result.Since, result.Since.Add(l.Timeout)}); item.Status != health.Current {
			if closes := windowEnd(item, clock.Now()); closes.After(t.limit) {
				t.limit = closes
			}
			troubles = append(troubles, t)
		}
	}
	slices.SortFunc(troubles, func(a, b trouble) int { return identity.OfRef(a.Ref).Compare(identity.OfRef(b.Ref)) })
	return troubles, clock.Now(), nil
}

// timed is the verdict's items and, as Current, the release if it does not stand in for them.
func (l Look) timed() []bundle.Item {
	isSelf := func(item bundle.Item) bool { return identity.OfRef(item.Ref) == identity.OfRef(l.Self) }
	if l.Self == (bundle.Ref{}) || slices.ContainsFunc(l.Verdict.Items, isSelf) {
		return l.Verdict.Items
	}
	return append(slices.Clip(l.Verdict.Items), bundle.Item{Ref: l.Self, Result: health.Result{Status: health.Current}})
}

// windowEnd is when the last open grace or settle window of an item or its causes closes.
func windowEnd(item bundle.Item, now time.Time) (end time.Time) {
	switch {
	case window.IsOpen(item.Result, item.UID):
		return item.FailsAt
	case item.Reason == health.ReasonSettling:
		// The object is Current when it closes, and a look just then must not call it overdue.
		return now.Add(item.Settle + time.Second)
	}
	// A cause counts only if it decides.
	for _, cause := range item.Causes {
		closes := windowEnd(cause, now)
		if (item.Reason == health.ReasonHeld || closes.Equal(item.FailsAt)) && closes.After(end) {
			end = closes
		}
	}
	return end
}
