package bundle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/diff"
	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// Drift is how a live object differs from the desired one.
type Drift struct {
	// Paths name the fields, such as spec.replicas. They are sorted, and safe to print.
	Paths []string
	// Patch is a JSON merge patch from live to desired, to be read and not applied.
	// For a Secret, and with Set.HideValues, its values are redacted.
	Patch string
	// Health is the result that the object would have without the drift.
	Health health.Result
}

// maxShownFields is how many fields a message names.
const maxShownFields = 5

// compare adds to item how live differs from the desired objects, of which
// there are several when a manifest describes one object more than once.
func (a *assessor) compare(item Item, desired []*unstructured.Unstructured, live *unstructured.Unstructured) (Item, error) {
	opts := diff.Options{SkipReplicas: a.autoscalers.explainsReplicas(live), HideValues: a.set.HideValues, SkipAdded: len(desired) > 1}
	var found []diff.Difference
	var patches []string
	otherVersion := ""
	for _, want := range desired {
		if identity.IsStub(want) {
			continue // a name from a command line or an inventory says nothing about fields
		}
		if diff.IsEncrypted(want.Object) && !diff.OptedOut(want.Object, live.Object) {
			item.notCompared("the desired object is encrypted with SOPS; decrypt it first, as sops decrypt does")
			return item, nil
		}
		differences, patch := diff.Compare(a.prepare(want, item.Namespace), a.prepare(live, item.Namespace), opts)
		if len(differences) == 0 {
			continue
		}
		encoded, err := json.Marshal(patch)
		if err != nil {
			return Item{}, fmt.Errorf("the desired %s is not JSON: %w", item.Ref, err)
		}
		found, patches = append(found, differences...), append(patches, strings.Map(printable, string(encoded)))
		if want.GetAPIVersion() != item.APIVersion {
			otherVersion = max(otherVersion, want.GetAPIVersion())
		}
	}
	if len(found) == 0 {
		return item, nil
	}
	slices.SortFunc(found, func(a, b diff.Difference) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Detail, b.Detail))
	})
	found = slices.CompactFunc(found, func(a, b diff.Difference) bool { return a.Path == b.Path })
	message := describeDrift(found)
	if !slices.ContainsFunc(found, func(d diff.Difference) bool { return !d.Unrendered }) {
		item.notCompared(message + "; " + substituteFirst)
		return item, nil
	}
	if otherVersion != "" {
		message += fmt.Sprintf(" (the desired object is %s but the live one was read as %s)", otherVersion, item.APIVersion)
	}
	if err := a.set.AutoscalersErr; err != nil && len(found) == 1 && found[0].Path == "spec.replicas" {
		item.worsen(health.Unknown, ReasonUnreadable, fmt.Sprintf("%s, and the autoscalers could not be read: %v", message, err))
		if item.Reason == ReasonUnreadable {
			item.Err = err
		}
		return item, nil
	}
	item.Drift = &Drift{Patch: slices.Min(patches), Health: item.Result}
	for _, d := range found {
		item.Drift.Paths = append(item.Drift.Paths, text.Message(d.Path))
	}
	item.worsen(health.InProgress, ReasonModified, "modified: "+message)
	return item, nil
}

// prepare shows BeforeCompare both objects as the server would hold them: in
// their namespace, and with a Secret's values under data.
func (a *assessor) prepare(obj *unstructured.Unstructured, namespace string) map[string]any {
	if a.opts.BeforeCompare == nil {
		return obj.Object
	}
	placed := &unstructured.Unstructured{Object: maps.Clone(diff.FoldStringData(obj.Object))}
	metadata, _ := obj.Object["metadata"].(map[string]any)
	placed.Object["metadata"] = maps.Clone(metadata)
	placed.SetNamespace(namespace)
	prepared := a.opts.BeforeCompare(placed)
	// Whatever was left out, a Secret must still be known as one.
	prepared.SetGroupVersionKind(obj.GroupVersionKind())
	return prepared.Object
}

// printable replaces the control characters that JSON leaves unescaped.
func printable(r rune) rune {
	if unicode.IsGraphic(r) {
		return r
	}
	return unicode.ReplacementChar
}

func describeDrift(found []diff.Difference) string {
	var parts []string
	for _, d := range found[:min(len(found), maxShownFields)] {
		part := d.Path + " " + d.Detail
		if len(d.Managers) > 0 {
			part += " (set by " + strings.Join(d.Managers, " and ") + ")"
		}
		parts = append(parts, part)
	}
	if more := len(found) - len(parts); more > 0 {
		parts = append(parts, "and "+text.Count(more, "more field"))
	}
	return strings.Join(parts, "; ")
}

const substituteFirst = "substitute the variables first, as flux envsubst does"

// notCompared is for a desired object that is not yet what was applied.
func (i *Item) notCompared(why string) {
	i.worsen(health.Unknown, ReasonUnreadable, "cannot be compared: "+why)
	if i.Reason == ReasonUnreadable && i.Err == nil {
		i.Err = errors.New(text.Message(why))
	}
}

// worsen adds a finding to the item, whose clocks keep running.
func (i *Item) worsen(status health.Status, reason health.Reason, message string) {
	if i.Status == health.Current {
		i.Message = text.Message(message)
	} else {
		i.remark(message)
	}
	if severity(status) > severity(i.Status) {
		i.Status, i.Reason = status, reason
	}
}
