package fluxreader

import (
	"context"
	"slices"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/clusterreader"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/object"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/base/origin"
	"github.com/celhealth/celhealth/internal/hosts/statusreader"
)

// Guard is flux.GuardTimeouts.
func Guard(factory engine.ClusterReaderFactory) engine.ClusterReaderFactory {
	if factory == nil {
		factory = engine.ClusterReaderFactoryFunc(clusterreader.NewCachingClusterReader)
	}
	return engine.ClusterReaderFactoryFunc(func(r client.Reader, mapper meta.RESTMapper, ids object.ObjMetadataSet) (engine.ClusterReader, error) {
		cluster, err := factory.New(guarded{r}, mapper, ids)
		if err != nil {
			return nil, err
		}
		return guardedCluster{cluster, r, slices.ContainsFunc(ids, func(id object.ObjMetadata) bool { return !origin.IsStaged(id.GroupKind) })}, nil
	})
}

// guardedCluster carries the poller's client to the status readers.
type guardedCluster struct {
	engine.ClusterReader
	client client.Reader
	// hasUnstaged is true if the wait is for a kind that no stage has.
	hasUnstaged bool
}

func clientOf(cluster engine.ClusterReader) client.Reader {
	switch cluster := cluster.(type) {
	case guardedCluster:
		return cluster.client
	case *clusterreader.DirectClusterReader:
		return cluster.Reader
	}
	return nil
}

type guarded struct{ reader client.Reader }

func (g guarded) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	return statusreader.HideTimeout(ctx, g.reader.Get(ctx, key, obj, opts...))
}

func (g guarded) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error {
	return statusreader.HideTimeout(ctx, g.reader.List(ctx, list, opts...))
}
