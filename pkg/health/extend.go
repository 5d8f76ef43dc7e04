package health

import "cmp"

// extends reports whether r only sets extension keys on another rule.
func (r *Rule) extends() bool { return r.Current == "" }

func (r *Rule) hasExtensionKeys() bool {
	return r.Lifecycle != nil || r.IgnoreObservedGeneration != nil || r.Suspended != nil ||
		r.Suppress != nil || r.Grace != nil || r.Deadline != nil || r.Message != ""
}

// merge returns the last of parts, with the extension keys of the others. An
// earlier part wins.
func merge(parts []*Rule) Rule {
	r := *parts[len(parts)-1]
	for i := len(parts) - 2; i >= 0; i-- {
		r.extendWith(parts[i])
	}
	return r
}

// extendWith goes key by key, so that tuning grace.period keeps the rest of a
// pack's grace, and with it the running clocks.
func (r *Rule) extendWith(top *Rule) {
	r.Lifecycle = cmp.Or(top.Lifecycle, r.Lifecycle)
	r.IgnoreObservedGeneration = cmp.Or(top.IgnoreObservedGeneration, r.IgnoreObservedGeneration)
	r.Message = cmp.Or(top.Message, r.Message)
	if t, b := top.Suspended, orZero(r.Suspended); t != nil {
		r.Suspended = &Suspended{When: cmp.Or(t.When, b.When), Status: cmp.Or(t.Status, b.Status)}
	}
	if t, b := top.Suppress, orZero(r.Suppress); t != nil {
		r.Suppress = &Suppress{When: cmp.Or(t.When, b.When), Counter: cmp.Or(t.Counter, b.Counter), Settle: cmp.Or(t.Settle, b.Settle)}
	}
	if t, b := top.Grace, orZero(r.Grace); t != nil {
		r.Grace = &Grace{
			Period: cmp.Or(t.Period, b.Period), ResetAfter: cmp.Or(t.ResetAfter, b.ResetAfter),
			Since: cmp.Or(t.Since, b.Since), Unless: cmp.Or(t.Unless, b.Unless),
		}
	}
	if t, b := top.Deadline, orZero(r.Deadline); t != nil {
		r.Deadline = &Deadline{After: cmp.Or(t.After, b.After), Since: cmp.Or(t.Since, b.Since)}
	}
}

// clone returns a copy of r that shares nothing mutable with it.
func (r *Rule) clone() Rule {
	c := *r
	c.Lifecycle, c.IgnoreObservedGeneration = copyOf(r.Lifecycle), copyOf(r.IgnoreObservedGeneration)
	c.Suspended = copyOf(r.Suspended)
	if c.Suppress = copyOf(r.Suppress); c.Suppress != nil {
		c.Suppress.Settle = copyOf(c.Suppress.Settle)
	}
	if c.Grace = copyOf(r.Grace); c.Grace != nil {
		c.Grace.Period, c.Grace.ResetAfter = copyOf(c.Grace.Period), copyOf(c.Grace.ResetAfter)
	}
	if c.Deadline = copyOf(r.Deadline); c.Deadline != nil {
		c.Deadline.After = copyOf(c.Deadline.After)
	}
	return c
}

func copyOf[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}
