package fluxreader

import (
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/clusterreader"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/statusreaders"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/cli-utils/pkg/object"
	fluxreaders "github.com/fluxcd/pkg/runtime/statusreaders"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/pkg/health"
)

type (
	generic = statusreader.Reader[object.ObjMetadata, engine.ClusterReader, *event.ResourceStatus]
	other   = statusreader.Other[object.ObjMetadata, engine.ClusterReader, *event.ResourceStatus]
	verdict = statusreader.Verdict[*event.ResourceStatus]
)

var module = &statusreader.Module[object.ObjMetadata, engine.ClusterReader, *event.ResourceStatus]{
	New: func(v verdict) *event.ResourceStatus {
		return &event.ResourceStatus{
			Identifier: object.ObjMetadata(v.ID), Resource: v.Object, Status: status.Status(v.Status), Message: v.Message, Error: v.Err,
			GeneratedResources: v.Generated,
		}
	},
	Read: func(s *event.ResourceStatus) verdict {
		return verdict{
			ID: identity.ID(s.Identifier), Object: s.Resource, Status: health.Status(s.Status), Message: s.Message, Err: s.Error,
			Generated: s.GeneratedResources,
		}
	},
	Error:    withFluxPhrase,
	Fallback: builtIn,
	Pause:    pauseOf,
	Client:   clientOf,
}

func builtIn(mapper meta.RESTMapper) other {
	return statusreaders.NewStatusReader(mapper, fluxreaders.NewCustomJobStatusReader(mapper))
}

// pauseOf takes a watcher to be Helm's, which resyncs every three minutes.
func pauseOf(cluster engine.ClusterReader) time.Duration {
	if _, watches := cluster.(*clusterreader.DynamicClusterReader); watches {
		return 3 * time.Minute
	}
	return 0
}
