package bundle

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/pkg/health"
)

// Reasons that only the items of a set have.
const (
	// ReasonMissing: a desired object does not exist, so it is NotFound.
	ReasonMissing health.Reason = "Missing"
	// ReasonModified: the object is healthy but has drifted, so it is InProgress.
	ReasonModified health.Reason = "Modified"
	// ReasonUnreadable: the object could not be read, so it is Unknown.
	ReasonUnreadable health.Reason = "Unreadable"
	// ReasonNotRequired: the object is Current because the set does not depend on
	// it, as with a hook that is gone or a Job removed by its TTL.
	ReasonNotRequired health.Reason = "NotRequired"
	// ReasonSuperseded: a Helm record is Current because the set holds a newer one.
	ReasonSuperseded health.Reason = "Superseded"
)

// Item is the verdict on one object of a set.
type Item struct {
	Ref
	// UID is empty unless the live object was seen.
	UID types.UID
	health.Result
	// Drift is nil unless the object differs from the desired one.
	Drift *Drift
	// Explanation is set only with Options.Explain, for an object that was judged.
	Explanation *health.Explanation

	record *record // nil unless the object is a Helm record
}

// Options adjusts how objects are judged and compared. The zero value works.
// The functions must not modify their argument: they return it, or a copy.
type Options struct {
	// History keeps grace windows and deadlines running between calls.
	History *health.History
	// Explain fills in Item.Explanation.
	Explain bool
	// BeforeJudge replaces a live object before its health is judged.
	BeforeJudge func(*unstructured.Unstructured) *unstructured.Unstructured
	// BeforeCompare replaces the desired and the live object before they are
	// compared, so that fields can be left out.
	BeforeCompare func(*unstructured.Unstructured) *unstructured.Unstructured
	// MayBeMissing reports whether a desired object is allowed not to exist.
	MayBeMissing func(Ref) bool
}

var errNilObject = errors.New("an object is nil")

// Judge gives the item for one live object, and keeps no reference to it. An
// object that is being deleted is Terminating, whatever its rule says. The
// error is only for a nil object or a done ctx.
func Judge(ctx context.Context, ev *health.Evaluator, obj *unstructured.Unstructured, opts Options) (Item, error) {
	if obj == nil {
		return Item{}, errNilObject
	}
	item := Item{Ref: RefOf(obj), UID: obj.GetUID(), record: recordOf(obj)}
	if opts.BeforeJudge != nil {
		obj = opts.BeforeJudge(obj)
	}
	var err error
	if opts.Explain {
		item.Explanation = new(health.Explanation)
		item.Result, *item.Explanation, err = ev.Explain(ctx, opts.History, obj)
	} else {
		item.Result, err = ev.Observe(ctx, opts.History, obj)
	}
	if err != nil {
		return Item{}, err
	}
	if isDeleting(obj) && item.Reason != health.ReasonDeleting {
		item.overrule(health.Terminating, health.ReasonDeleting, "the object is being deleted")
	}
	return item, nil
}

func isDeleting(obj *unstructured.Unstructured) bool {
	since, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "metadata", "deletionTimestamp")
	return since != nil && since != ""
}

// overrule replaces the result of the object's rule. message must be safe to print.
func (i *Item) overrule(status health.Status, reason health.Reason, message string) {
	if i.Explanation != nil {
		explanation := *i.Explanation
		explanation.Notes = append(slices.Clip(explanation.Notes), fmt.Sprintf("set: %s in place of %s, since %s", status, i.Status, message))
		i.Explanation = &explanation
	}
	i.Result = health.Result{Status: status, Reason: reason, Message: message}
}
