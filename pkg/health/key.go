package health

import "iter"

// key identifies one of a rule's expressions. The order is part of the History
// format: it is the order in which expressions are hashed.
type key int

const (
	keyMatch key = iota
	keySuspendedWhen
	keyInProgress
	keyFailed
	keySuppressWhen
	keySuppressCounter
	keyGraceUnless
	keyGraceSince
	keyCurrent
	keyDeadlineSince
	keyMessage
	keyCount
)

var keyNames = [keyCount]string{
	"match", "suspended.when", "inProgress", "failed", "suppress.when", "suppress.counter",
	"grace.unless", "grace.since", "current", "deadline.since", "message",
}

func (k key) String() string { return keyNames[k] }

// sources returns the text of each expression, empty where the rule has none.
func (r *Rule) sources() [keyCount]string {
	suspended, suppress, grace, deadline := orZero(r.Suspended), orZero(r.Suppress), orZero(r.Grace), orZero(r.Deadline)
	return [keyCount]string{
		keyMatch: r.Match, keyInProgress: r.InProgress, keyFailed: r.Failed, keyCurrent: r.Current, keyMessage: r.Message,
		keySuspendedWhen: suspended.When, keySuppressWhen: suppress.When, keySuppressCounter: suppress.Counter,
		keyGraceUnless: grace.Unless, keyGraceSince: grace.Since, keyDeadlineSince: deadline.Since,
	}
}

// Expressions yields the key and the text of each expression that r has, in the
// order of evaluation.
func (r *Rule) Expressions() iter.Seq2[string, string] {
	return func(yield func(key, source string) bool) {
		for k, source := range r.sources() {
			if source != "" && !yield(keyNames[k], source) {
				return
			}
		}
	}
}

func orZero[T any](p *T) T {
	if p == nil {
		var zero T
		return zero
	}
	return *p
}
