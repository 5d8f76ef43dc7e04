package health

// clock is an entry's own time, which never steps back. It follows the fastest
// wall clock that has looked, so replicas that take turns do not add up their
// differences: a timer is off by no more than the difference of two clocks, or by
// twice the spread of more. Under a wall clock that is behind, it advances as that one does.
type clock struct {
	now  instant
	high instant // the latest wall time so far
	low  instant // the earliest one since then, if any was behind
}

func (c clock) advance(wall instant) clock {
	if wall >= c.high {
		return clock{now: max(c.now, wall), high: wall}
	}
	c.low = earliest(c.low, wall)
	c.now = max(c.now, c.high+(wall-c.low))
	return c
}
