package kube

import (
	"context"
	"sync"
	"time"

	"k8s.io/client-go/util/flowcontrol"
)

const (
	maxInFlight = 32
	// maxTurn is how long a request holds up others, so that one API group that
	// hangs does not stop the reading of the rest.
	maxTurn = time.Second
	// The burst covers a large release's kinds; the rate bounds polling.
	repeatsPerSecond, repeatBurst = 50, 300
)

// throttle lets first reads go as fast as the server answers them, and holds
// repeated ones to a rate. client-go's own limit cannot tell them apart, and
// counts the time in its queue against the server.
type throttle struct {
	turns   chan struct{}
	repeats flowcontrol.RateLimiter
}

func newThrottle() *throttle {
	return &throttle{make(chan struct{}, maxInFlight), flowcontrol.NewTokenBucketRateLimiter(repeatsPerSecond, repeatBurst)}
}

// wait blocks until a request may be sent. Call done when it has been answered.
func (t *throttle) wait(ctx context.Context, repeat bool) (done func(), err error) {
	if repeat {
		if err := t.repeats.Wait(ctx); err != nil {
			return nil, err
		}
	}
	select {
	case t.turns <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	release := sync.OnceFunc(func() { <-t.turns })
	overdue := time.AfterFunc(maxTurn, release)
	return func() {
		overdue.Stop()
		release()
	}, nil
}
