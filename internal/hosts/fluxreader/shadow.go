package fluxreader

import (
	"context"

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
}

func newShadow(ours *reader, stock engine.StatusReader) *shadow {
	if ours.Native != nil {
		return &shadow{ours: ours, stock: stock, rest: ours.Native}
	}
	return &shadow{ours: ours, stock: stock, rest: undisputed{builtIn(ours.mapper)}}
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
	if err == nil && status != nil {
		s.ours.Shadow(ctx, status)
	}
	return status, err
}

func (s *shadow) ReadStatusForObject(ctx context.Context, cluster engine.ClusterReader, obj *unstructured.Unstructured) (*event.ResourceStatus, error) {
	status, err := s.theirs(obj.GroupVersionKind().GroupKind()).ReadStatusForObject(ctx, cluster, obj)
	if err == nil && status != nil {
		s.ours.Shadow(ctx, status)
	}
	return status, err
}
