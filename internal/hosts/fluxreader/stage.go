package fluxreader

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	"github.com/fluxcd/cli-utils/pkg/object"

	"github.com/celhealth/celhealth/internal/base/origin"
	"github.com/celhealth/celhealth/internal/hosts/statusreader"
)

// kustomize-controller applies Namespaces, CRDs and *Class kinds first, and waits
// for them with the health check's poller before it applies the rest. A ClusterClass
// is not healthy until its templates exist, so by its pack that wait could never
// end. It is left to stock Flux.

// stages tells those waits from the health check. The zero value is ready.
type stages struct {
	mu sync.Mutex
	// first holds the deadline of the wait in which each object was first seen.
	first map[object.ObjMetadata]time.Time
}

// isStage is true of a reconcile's first wait for such an object, if it is for no
// other kind and does not descend from the reconcile's context, as the health check does.
func (s *stages) isStage(ctx context.Context, cluster engine.ClusterReader, id object.ObjMetadata) bool {
	if guarded, _ := cluster.(guardedCluster); guarded.hasUnstaged || !origin.IsStaged(id.GroupKind) {
		return false
	}
	// A context shows its ancestry only in its name.
	if named, ok := ctx.(fmt.Stringer); !ok || !strings.HasPrefix(named.String(), "context.Background.WithDeadline(") {
		return false
	}
	deadline, _ := ctx.Deadline()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.first == nil {
		s.first = map[object.ObjMetadata]time.Time{}
	}
	s.first[id] = cmp.Or(s.first[id], deadline)
	return s.first[id].Equal(deadline)
}

// ReadStatus judges a stage by spec.healthCheckExprs alone.
func (r *reader) ReadStatus(ctx context.Context, cluster engine.ClusterReader, id object.ObjMetadata) (*event.ResourceStatus, error) {
	if !r.isStage(ctx, cluster, id) {
		return r.generic.ReadStatus(ctx, cluster, id)
	}
	rules, err := r.inSpec()
	if err != nil {
		return nil, err
	}
	plain := statusreader.New(module, rules, r.mapper)
	plain.Native = builtIn(r.mapper)
	return plain.ReadStatus(ctx, cluster, id)
}

func (r *reader) isStage(ctx context.Context, cluster engine.ClusterReader, id object.ObjMetadata) bool {
	return r.stages != nil && r.stages.isStage(ctx, cluster, id)
}
