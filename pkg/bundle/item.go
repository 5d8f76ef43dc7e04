package bundle

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// Reasons that only the items of a set have.
const (
	// ReasonMissing: a desired object does not exist, so it is NotFound.
	ReasonMissing = health.ReasonMissing
	// ReasonModified: the object is healthy but has drifted, so it is InProgress.
	ReasonModified health.Reason = "Modified"
	// ReasonUnreadable: the object could not be read, so it is Unknown.
	ReasonUnreadable = health.ReasonUnreadable
	// ReasonNotRequired: the object is Current because the set does not depend on
	// it, as with a hook that is gone or a Job removed by its TTL.
	ReasonNotRequired health.Reason = "NotRequired"
	// ReasonSuperseded: a Helm record is Current because the set holds a newer one,
	// or a failed Pod or Job is because its controller has moved on.
	ReasonSuperseded health.Reason = "Superseded"
)

// Item is the verdict on one object of a set.
type Item struct {
	_ growable

	Ref
	// UID is empty unless the live object was seen.
	UID types.UID
	health.Result
	// Drift is nil unless the object differs from the desired one.
	Drift *Drift
	// Explanation is set only with Options.Explain, for an object that was judged.
	Explanation *health.Explanation

	// CauseMessage, Causes, Warnings and Needs are set only with Options.Related:
	// see [health.Diagnosis].
	CauseMessage string
	Causes       []Item
	Warnings     []string
	Needs        []health.Need
	// Similar is set among Causes. It counts further objects with the same trouble.
	Similar int

	record  *record  // nil unless the object is a Helm record
	attempt *attempt // nil unless a controller made the object to run once
}

// String gives the object and its verdict in one line, safe to print.
// Ref.String gives the name alone.
func (i Item) String() string {
	return fmt.Sprintf("%s is %s (%s): %s", i.Ref, i.Status, i.Reason, i.Message)
}

// growable makes a struct incomparable, so that a later release can add a slice
// or a map to it without breaking callers.
type growable [0]func()

// remark adds to the object's own words. The cause stays whole and last, where
// summaries and trees look for it.
func (i *Item) remark(words string) {
	const separator = "; "
	own, _ := strings.CutSuffix(i.Message, separator+i.CauseMessage)
	ending := i.Message[len(own):]
	room := text.MaxMessage - len(ending) - len(separator)
	own = text.Line(own, max(room/2, room-len(words)))
	i.Message = own + separator + text.Line(words, room-len(own)) + ending
}

// overrule replaces the result of the object's rule. message must be safe to print.
func (i *Item) overrule(status health.Status, reason health.Reason, message string) {
	if i.Explanation != nil {
		explanation := *i.Explanation
		explanation.Notes = append(slices.Clip(explanation.Notes), fmt.Sprintf("set: %s in place of %s, since %s", status, i.Status, message))
		i.Explanation = &explanation
	}
	i.Result = health.Result{Status: status, Reason: reason, Message: message}
	i.CauseMessage, i.Causes, i.Warnings, i.Needs = "", nil, nil, nil
}
