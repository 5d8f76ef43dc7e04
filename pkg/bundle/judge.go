package bundle

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/deletion"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options adjusts how objects are judged and compared. The zero value works.
// The functions must not modify their argument: they return it, or a copy.
type Options struct {
	// History keeps grace windows and deadlines running between calls.
	History *health.History
	// Related turns on the search for causes. Add to it what [Verdict.Needs] or
	// [Item.Needs] asks for, and judge again until nothing is needed.
	Related *health.Related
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
	item.attempt = attemptOf(obj, item.Ref)
	if opts.BeforeJudge != nil {
		obj = opts.BeforeJudge(obj)
	}
	d, explanation, err := diagnose(ctx, ev, obj, opts)
	if err != nil {
		return Item{}, err
	}
	item.Result, item.CauseMessage, item.Causes, item.Needs = d.Result, d.CauseMessage, itemsOf(d.Causes), d.Needs
	item.Warnings = d.Warnings
	if opts.Explain {
		item.Explanation = new(explanation)
	}
	if isDeleting(obj) && item.Reason != health.ReasonDeleting {
		item.overrule(health.Terminating, health.ReasonDeleting, text.Message(deletion.Describe(obj.Object)))
	}
	return item, nil
}

func isDeleting(obj *unstructured.Unstructured) bool {
	since, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "metadata", "deletionTimestamp")
	return since != nil && since != ""
}
