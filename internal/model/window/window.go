// Package window holds a rule's windows against the time that a host waits.
package window

import (
	"cmp"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
)

// slack lets two of Flux's polls see that a window has closed.
const slack = 10 * time.Second

// maxLength keeps a sum from overflowing.
const maxLength = 100 * 365 * 24 * time.Hour

// Window is one of a rule's durations.
type Window struct {
	Key    ruleformat.Key
	Length time.Duration
}

// Sum is windows that follow each other.
type Sum []Window

// Recovery returns the windows that a failure which heals at the last moment
// passes through: grace, and then the longer settle.
func Recovery(r *health.Rule) Sum {
	var sum Sum
	if r.Grace != nil {
		sum = append(sum, Of(ruleformat.GracePeriod, r.Grace.Period))
	}
	if s := r.Suppress; s != nil {
		settle := Of(ruleformat.SuppressSettle, cmp.Or(s.Settle, &metav1.Duration{Duration: ruleformat.DefaultSettle}))
		if s.HiddenRetry != nil && Of(0, s.HiddenRetry.Settle).Length > settle.Length {
			settle = Of(ruleformat.HiddenRetrySettle, s.HiddenRetry.Settle)
		}
		sum = append(sum, settle)
	}
	return slices.DeleteFunc(sum, func(w Window) bool { return w.Length <= 0 })
}

// Of returns a key's window. length may be nil.
func Of(key ruleformat.Key, length *metav1.Duration) Window {
	return Window{key, cmp.Or(length, &metav1.Duration{}).Duration}
}

// Total is their length.
func (s Sum) Total() (total time.Duration) {
	for _, w := range s {
		total += min(w.Length, maxLength)
	}
	return total
}

// Keys names them.
func (s Sum) Keys() []string {
	keys := make([]string, len(s))
	for i, w := range s {
		keys[i] = w.Key.String()
	}
	return keys
}

// Outlasts reports whether a wait can end before they have closed. A zero timeout is not known.
func (s Sum) Outlasts(timeout time.Duration) bool {
	return timeout > 0 && len(s) > 0 && s.Total()+slack > timeout
}

// Timeout is the least number of minutes that they do not outlast.
func (s Sum) Timeout() time.Duration {
	return (s.Total() + slack + time.Minute - 1).Truncate(time.Minute)
}

// IsOpen reports whether a verdict is inside a grace window, or is that on a cause which
// does not exist, and so has no UID, inside the window of the entry that holds for it.
func IsOpen(r health.Result, uid types.UID) bool {
	return !r.FailsAt.IsZero() && (r.Reason == health.ReasonGrace || (uid == "" && r.Source.File == "" && (r.Reason == health.ReasonMissing || r.Reason == health.ReasonHeld)))
}

// Longest returns the longest recovery among rules.
func Longest(rules []health.Rule) (longest Sum) {
	for i := range rules {
		if sum := Recovery(&rules[i]); sum.Total() > longest.Total() {
			longest = sum
		}
	}
	return longest
}
