package health

import "time"

const (
	defaultSettle = time.Minute
	minResetAfter = time.Minute
	// retention is how long, beyond its rule's longest duration, an entry
	// outlives its last look.
	retention = 2 * time.Hour
)

// policy is a rule's durations with their defaults. A zero period or deadline is off.
type policy struct {
	period, resetAfter, settle, deadline time.Duration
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
	}
	return p
}

func (p policy) expiry(seen instant) instant {
	return seen.add(retention).add(max(p.period, p.resetAfter, p.settle, p.deadline))
}
