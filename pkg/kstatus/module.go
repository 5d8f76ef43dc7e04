package kstatus

import (
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/engine"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/event"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/statusreaders"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/cli-utils/pkg/object"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/pkg/health"
)

type (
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
	Error:    statusreader.NewError,
	Fallback: builtIn,
	Pause:    func(engine.ClusterReader) time.Duration { return 0 }, // its user chooses the watcher's period
	Client:   func(engine.ClusterReader) client.Reader { return nil },
}

func builtIn(mapper meta.RESTMapper) other {
	return statusreaders.NewDefaultStatusReader(mapper)
}
