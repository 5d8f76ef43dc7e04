package health

import "time"

// instant is a wall-clock time in microseconds, a third the size of a time.Time.
// Its origin lies before any RFC 3339 time, so that zero can mean unset.
type instant int64

const (
	never instant = 0
	// unixEpoch is about 31,700 years after the origin.
	unixEpoch = 1e18
)

func instantOf(t time.Time) instant { return instant(t.UnixMicro() + unixEpoch) }

// time returns the zero time for never.
func (i instant) time() time.Time {
	if i == never {
		return time.Time{}
	}
	return time.UnixMicro(int64(i) - unixEpoch).UTC()
}

func (i instant) String() string { return i.time().Format(time.RFC3339) }

// add rounds up, so that a positive duration always takes time.
func (i instant) add(d time.Duration) instant {
	sum := i + instant(d/time.Microsecond)
	if d%time.Microsecond > 0 {
		sum++
	}
	return sum
}

// sub stops at forever.
func (i instant) sub(earlier instant) time.Duration {
	if i-earlier >= instant(forever/time.Microsecond) {
		return forever
	}
	return time.Duration(i-earlier) * time.Microsecond
}

// earliest returns the earlier of two instants, passing over never.
func earliest(a, b instant) instant {
	if a == never || b == never {
		return max(a, b)
	}
	return min(a, b)
}
