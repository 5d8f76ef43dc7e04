package flux

import (
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"

	"github.com/celhealth/celhealth/internal/hosts/fluxreader"
)

// GuardTimeouts wraps a poller's ClusterReaderFactory so that a request that
// times out makes its object Unknown until the next poll. Nil stands for the
// poller's default, the caching reader.
//
// Unguarded, such a request ends Flux's wait with success, whatever is still not
// ready. A reader from [NewStatusReader] guards its own requests, but cannot see
// those for other kinds, nor the caching reader's lists.
//
// It also lets [Options.CauseRules] list kinds that the caching reader does not hold.
func GuardTimeouts(factory engine.ClusterReaderFactory) engine.ClusterReaderFactory {
	return fluxreader.Guard(factory)
}
