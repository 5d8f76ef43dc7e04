package export

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/health"
)

// Loss is one way in which Flux will judge a kind differently.
type Loss struct {
	// Kind has an empty Kind for a whole group.
	Kind schema.GroupKind
	// Key is the rule key that cannot be expressed.
	Key string
	// Effect says what Flux does instead.
	Effect string
}

func wildcardLoss(kind schema.GroupKind) Loss {
	return Loss{kind, "apiVersion", "left out, since Flux has no wildcard groups; name your manifests with --for to get an entry for each kind"}
}

func lossesOf(kind schema.GroupKind, r health.Rule, failAtOnce bool) []Loss {
	var losses []Loss
	lose := func(when bool, key, effect string) {
		if when {
			losses = append(losses, Loss{kind, key, effect})
		}
	}
	lose(isSet(r.Lifecycle), "lifecycle", "an object being deleted is InProgress, and one with no status or no spec may be Unknown; Flux waits for both")
	lose(isSet(r.IgnoreObservedGeneration), "ignoreObservedGeneration", "Flux waits while status.observedGeneration differs from metadata.generation")
	lose(suspendsAsCurrent(&r) && !isSet(r.IgnoreObservedGeneration), "suspended", "Flux waits for a paused object whose status.observedGeneration is behind")
	if s := r.Suppress; s != nil {
		lose(r.Failed != "", "suppress.when", "if it cannot be evaluated, a failing object is Unknown")
		lose(s.Settle == nil || s.Settle.Duration > 0, "suppress.settle", "Flux keeps no history, so an object that looks healed during a retry is Current at once")
		lose(s.Counter != "", "suppress.counter", "a rising count goes unnoticed")
		lose(s.Since != "", "suppress.since", "there is no settling for it to shorten")
		lose(s.HiddenRetry != nil, "suppress.hiddenRetry", "an object that looks healed during such a retry is Current at once")
	}
	if hasWindow(&r) {
		lose(failAtOnce, "grace", "a failure is Failed at once, even one that a retry would mend (--grace wait keeps it InProgress)")
		lose(!failAtOnce, "grace", "a lasting failure stays InProgress until Flux's timeout (--grace fail fails it at once)")
		lose(!failAtOnce && r.Grace.Unless != "", "grace.unless", "it still fails at once, but if it cannot be evaluated the object is Unknown")
	}
	lose(r.Deadline != nil && r.Deadline.After != nil && r.Deadline.After.Duration > 0, "deadline", "a wait ends only at Flux's timeout")
	lose(r.Expires != "", "expires", "Flux has no clock, so an object stays Current after it has expired")
	lose(len(r.Causes) > 0, "causes", "Flux looks at no other object, so it names no cause, and waits where a cause would fail or excuse the object")
	has := func(effect health.Effect) bool {
		return slices.ContainsFunc(r.Causes, func(c health.Cause) bool { return c.Effect == effect })
	}
	lose(has(health.EffectHold), "causes[].effect", "Flux calls the object Current while what it depends on is missing or unhealthy")
	lose(has(health.EffectWarn), "causes[].effect", "Flux gives no warning")
	lose(r.Message != "", "message", "Flux shows no message")
	return losses
}
