package kube

import (
	"errors"
	"fmt"
	"net/url"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

var (
	// ErrNoType is wrapped by the error for a type that discovery shows the server
	// not to have, so that no object of it can exist.
	ErrNoType = errors.New("the server has no resource type")
	// ErrOtherVersion is wrapped by the error for a kind that the server has, but not at the version asked for.
	ErrOtherVersion = errors.New("the version is not served")
	// ErrUnreachable is wrapped by the error of a request that got no answer.
	ErrUnreachable = errors.New("cannot reach the API server")

	errNoAnswer = fmt.Errorf("%w: it has not answered", ErrUnreachable)
	errQueued   = errors.New("celhealth has not asked yet: the request is queued behind its others")
	// errNotServed is not absence: a proxy answers 404 too, and so does an API server that is starting.
	errNotServed = errors.New("the server lists this type in its discovery, but answered 404 Not Found for it")
)

func noType(kind schema.GroupKind) error { return fmt.Errorf("%w %q", ErrNoType, kind) }

// describe drops the URL from a transport error, so that one outage reads the
// same for every object.
func describe(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("%w: %w", ErrUnreachable, failed.Err)
	}
	return err
}
