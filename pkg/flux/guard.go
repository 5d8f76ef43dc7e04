package flux

import (
	"context"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/clusterreader"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/object"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/hosts/statusreader"
)

// GuardTimeouts wraps a poller's ClusterReaderFactory so that a request that
// times out makes its object Unknown until the next poll. Nil stands for the
// poller's default, the caching reader.
//
// Unguarded, such a request ends Flux's wait with success, whatever is still not
// ready. A reader from [NewStatusReader] guards its own requests, but cannot see
// those for other kinds, nor the caching reader's lists.
func GuardTimeouts(factory engine.ClusterReaderFactory) engine.ClusterReaderFactory {
	if factory == nil {
		factory = engine.ClusterReaderFactoryFunc(clusterreader.NewCachingClusterReader)
	}
	return engine.ClusterReaderFactoryFunc(func(r client.Reader, mapper meta.RESTMapper, ids object.ObjMetadataSet) (engine.ClusterReader, error) {
		return factory.New(guarded{r}, mapper, ids)
	})
}

type guarded struct{ reader client.Reader }

func (g guarded) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	return statusreader.HideTimeout(ctx, g.reader.Get(ctx, key, obj, opts...))
}

func (g guarded) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error {
	return statusreader.HideTimeout(ctx, g.reader.List(ctx, list, opts...))
}
