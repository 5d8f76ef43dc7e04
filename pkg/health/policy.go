package health

import (
	"time"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

const (
	defaultSettle = ruleformat.DefaultSettle
	minResetAfter = time.Minute
)

// policy is a rule's durations with their defaults. A zero period or deadline is off.
type policy struct {
	period, resetAfter, settle, hiddenSettle, deadline time.Duration
}

func policyOf(r *Rule) policy {
	grace := orZero(r.Grace)
	p := policy{period: orZero(grace.Period).Duration, deadline: orZero(orZero(r.Deadline).After).Duration}
	if p.resetAfter = max(p.period, minResetAfter); grace.ResetAfter != nil {
		p.resetAfter = grace.ResetAfter.Duration
	}
	if r.Suppress != nil {
		if p.settle = defaultSettle; r.Suppress.Settle != nil {
			p.settle = r.Suppress.Settle.Duration
		}
		p.hiddenSettle = orZero(orZero(r.Suppress.HiddenRetry).Settle).Duration
	}
	return p
}

// max takes the longer of each duration.
func (p policy) max(q policy) policy {
	return policy{
		max(p.period, q.period), max(p.resetAfter, q.resetAfter), max(p.settle, q.settle),
		max(p.hiddenSettle, q.hiddenSettle), max(p.deadline, q.deadline),
	}
}

// horizon is the longest duration.
func (p policy) horizon() time.Duration {
	return max(p.period, p.resetAfter, p.settle, p.hiddenSettle, p.deadline)
}

// leastSettle is what remains of settling after a rise of the counter, however
// far suppress.since shortens it.
func (p policy) leastSettle() time.Duration { return min(p.settle, time.Second) }
