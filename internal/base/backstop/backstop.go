// Package backstop lets a caller that has a timeout of its own turn off the packs'
// backstops: the deadlines with neither since nor advice, which are there only so
// that no wait lasts for ever. They would fail a release before its timeout, or at
// the first look after the apply that mends it.
package backstop

import "context"

type key struct{}

// Off returns a context under which no backstop runs.
func Off(ctx context.Context) context.Context { return context.WithValue(ctx, key{}, true) }

// IsOff reports whether ctx comes from Off.
func IsOff(ctx context.Context) bool { return ctx.Value(key{}) != nil }
