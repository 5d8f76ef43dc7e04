package kube

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"regexp"
)

var errStarting = errors.New("the API server is starting, and its discovery may still lack types")

// startingCheck finds a failed check of /readyz that is part of the start. Any
// other, such as one of an etcd member, says nothing of discovery.
var startingCheck = regexp.MustCompile(`(?m)^\[-](poststarthook/|autoregister-completion|informer-sync)`)

// discoverWhole refuses the discovery of a server that is starting. For a moment
// that lacks the groups of CRDs, and nothing in it says so.
func discoverWhole(api API) (*catalog, error) {
	if api.Root == nil {
		return discover(api.Discovery)
	}
	before, err := readiness(api)
	if err != nil {
		return nil, err
	}
	found, err := discover(api.Discovery)
	if err != nil || before == http.StatusOK {
		return found, err
	}
	// A proxy may never pass /readyz on, but a server that is starting refuses it only at first.
	if after, err := readiness(api); err != nil || after != before {
		return nil, cmp.Or(err, errStarting)
	}
	return found, nil
}

// readiness returns the status code of /readyz.
func readiness(api API) (code int, _ error) {
	body, err := api.Root.Get().AbsPath("/readyz").MaxRetries(0).Do(context.Background()).StatusCode(&code).Raw()
	switch {
	case code == 0:
		return 0, describe(err)
	case code != http.StatusOK && startingCheck.Match(body):
		return code, errStarting
	}
	return code, nil
}
