package fluxreader

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	"github.com/fluxcd/cli-utils/pkg/object"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// shadow gives the host the very answer of the reader that it would have asked
// without us, and has our reader look at the object in that answer.
type shadow struct {
	ours *reader
	// stock is Flux's reader of healthCheckExprs, and rest stands for those after it.
	stock, rest engine.StatusReader

	made  time.Time
	spent atomic.Int64 // on our looks, in nanoseconds
}

// Our looks run inside the host's poll, and usually take microseconds. So that a
// costly rule cannot hold up a wait, they are skipped while they have taken more
// than an allowance plus a share of the time.
const (
	allowance = 500 * time.Millisecond
	share     = 0.02
)

// newShadow takes a nil rest if the host's readers are not known.
func newShadow(ours *reader, stock, rest engine.StatusReader) *shadow {
	if rest == nil {
		rest = undisputed{builtIn(ours.mapper)}
	}
	return &shadow{ours: ours, stock: stock, rest: rest, made: time.Now()}
}

func (s *shadow) compare(ctx context.Context, status *event.ResourceStatus) {
	start := time.Now()
	if time.Duration(s.spent.Load()) <= allowance+time.Duration(share*float64(start.Sub(s.made))) {
		s.ours.Shadow(ctx, status)
		s.spent.Add(int64(time.Since(start)))
	}
}

func (s *shadow) Supports(gk schema.GroupKind) bool {
	return s.stock.Supports(gk) || (s.ours.Supports(gk) && s.rest.Supports(gk))
}

// theirs leaves it to Flux's reader to refuse what is not supported.
func (s *shadow) theirs(gk schema.GroupKind) engine.StatusReader {
	if s.stock.Supports(gk) || !s.Supports(gk) {
		return s.stock
	}
	return s.rest
}

func (s *shadow) ReadStatus(ctx context.Context, cluster engine.ClusterReader, id object.ObjMetadata) (*event.ResourceStatus, error) {
	status, err := s.theirs(id.GroupKind).ReadStatus(ctx, cluster, id)
	if err == nil && status != nil && !s.ours.isStage(ctx, cluster, id) {
		s.compare(ctx, status)
	}
	return status, err
}

func (s *shadow) ReadStatusForObject(ctx context.Context, cluster engine.ClusterReader, obj *unstructured.Unstructured) (*event.ResourceStatus, error) {
	status, err := s.theirs(obj.GroupVersionKind().GroupKind()).ReadStatusForObject(ctx, cluster, obj)
	if err == nil && status != nil {
		s.compare(ctx, status)
	}
	return status, err
}
