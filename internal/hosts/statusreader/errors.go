package statusreader

import (
	"context"
	"errors"
)

// HideTimeout returns err, reduced to its text if it passes for a context error
// while ctx is alive, as a request's own timeout does. The poller takes such an
// error for the end of the wait, and Flux's waiter then reports success.
func HideTimeout(ctx context.Context, err error) error {
	if ctx.Err() == nil && (errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)) {
		return errors.New(err.Error())
	}
	return err
}

// NewError returns an error that reads as message and wraps cause, which may be nil.
func NewError(message string, cause error) error { return &notCurrent{message, cause} }

type notCurrent struct {
	message string
	cause   error
}

func (e *notCurrent) Error() string { return e.message }
func (e *notCurrent) Unwrap() error { return e.cause }
