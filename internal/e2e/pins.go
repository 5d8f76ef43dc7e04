//go:build pins

package e2e

// These imports keep the hosts' versions in go.mod, whichever tests use them.
import (
	_ "github.com/fluxcd/pkg/runtime/cel"
	_ "github.com/fluxcd/pkg/ssa"
	_ "github.com/rancher/wrangler/v3/pkg/summary"
	_ "sigs.k8s.io/cli-utils/pkg/kstatus/polling"
)
