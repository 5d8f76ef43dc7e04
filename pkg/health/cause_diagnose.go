package health

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

// Diagnosis is the verdict on an object once other objects are taken into account.
type Diagnosis struct {
	// Result's Message ends with CauseMessage. Its Status is the object's own,
	// unless one of the rule's causes has an effect that changes it.
	Result
	// CauseMessage is what other objects and Events added to the message, or empty.
	CauseMessage string
	// Causes are the objects that are not Current, the likeliest cause first,
	// and then the object's recent Warning Events.
	Causes []Finding
	// Warnings are what entries with the effect Warn found. Only a Current object has any.
	Warnings []string
	// Needs are the lists that were wanted and have not been given. Until there
	// are none, the Result may change.
	Needs []Need
}

// Finding is one object in a tree of causes. A Warning Event is one too, with
// the Kind Event and [ReasonWarning].
type Finding struct {
	// APIVersion, Kind, Namespace and Name identify the object.
	APIVersion, Kind, Namespace, Name string
	// UID is empty for an object that does not exist, and for an Event.
	UID types.UID
	// Result's Message is about this object alone.
	Result
	// Similar counts further objects, left out because they have the same trouble.
	Similar int
	// Causes are what explains this object in turn.
	Causes []Finding
}

// Diagnose is [Evaluator.Observe], and also looks for the cause of a verdict, or for
// one that a Current object hides: in the objects that its rule's causes lead to, each
// judged by its own rule, and in their Warning Events.
//
// It reads only what is in related, and lists what it lacks in Needs. Fetch
// those, [Related.Add] them, and call it again until nothing is needed; a cause
// can have causes, so that takes a few rounds. A Current object needs only what
// its rule holds it for, or warns of. history may be nil.
func (e *Evaluator) Diagnose(ctx context.Context, history *History, obj *unstructured.Unstructured, related *Related) (Diagnosis, error) {
	return e.diagnose(ctx, history, obj, related, nil)
}

// ExplainDiagnosis is [Evaluator.Diagnose], and also says how the object's own
// result was reached and its causes were found, as [Evaluator.Explain] does.
func (e *Evaluator) ExplainDiagnosis(ctx context.Context, history *History, obj *unstructured.Unstructured, related *Related) (Diagnosis, Explanation, error) {
	var trace Explanation
	d, err := e.diagnose(ctx, history, obj, related, &trace)
	if err != nil {
		return Diagnosis{}, Explanation{}, err
	}
	trace.noteOutcome(d.Reason)
	for _, w := range d.Warnings {
		trace.Notes = append(trace.Notes, "causes: an entry with the effect Warn found that "+w)
	}
	return d, trace, nil
}

func (e *Evaluator) diagnose(ctx context.Context, history *History, obj *unstructured.Unstructured, related *Related, trace *Explanation) (Diagnosis, error) {
	s := &search{ctx: ctx, evaluator: e, history: history, related: related}
	v, err := s.visit(obj, place{decisive: true, warns: related == nil || !related.SkipWarnings}, trace)
	if err != nil {
		return Diagnosis{}, err
	}
	s.noteDepth()
	root := v.node
	d := Diagnosis{Result: root.Result, Causes: root.Causes, Warnings: root.warnings, Needs: s.needs}
	d.CauseMessage = root.describeCause(s.notes)
	d.Message = withCause(d.Message, d.CauseMessage)
	return d, nil
}
