package watched

import (
	"context"
	"errors"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/celhealth/celhealth/internal/model/related"
)

const (
	pageSize = 500
	// maxBlind is how long objects are trusted while their watch cannot be started again.
	maxBlind               = 5 * time.Second
	firstRetry, worstRetry = time.Second, 15 * time.Second
)

// Key names what one informer watches.
type Key struct {
	Kind schema.GroupKind
	// Namespace is empty for all of them.
	Namespace, LabelSelector string
	MetadataOnly             bool
}

// feed runs an informer, and replaces it when it fails: left alone, one serves
// its last state for ever.
type feed struct {
	Key
	cache   *Cache
	stop    context.CancelFunc
	started time.Time
	loaded  chan struct{} // closed by the first answer, good or bad
	used    time.Time     // under the Cache's lock

	mu    sync.Mutex
	state feedState
}

type feedState struct {
	// objects is nil while the first list runs, and if there is an error.
	objects toolscache.Indexer
	listed  time.Time
	err     error
}

func (f *feed) read() feedState {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.state
}

func (f *feed) set(state feedState) {
	f.mu.Lock()
	before := f.state
	f.state = state
	f.mu.Unlock()
	if before.objects == nil && before.err == nil {
		close(f.loaded)
	}
	if state.err == nil || before.err == nil || state.err.Error() != before.err.Error() {
		f.cache.opts.OnChange(f.Key, nil)
	}
}

func (f *feed) run(ctx context.Context) {
	for pause := firstRetry; ; pause = min(2*pause, worstRetry) {
		began := time.Now()
		err := f.follow(ctx)
		if ctx.Err() != nil {
			return
		}
		if apierrors.IsNotFound(err) {
			f.cache.forget() // the kind has gone, or has another version
		}
		if time.Since(began) > worstRetry {
			pause = firstRetry
		}
		if errors.Is(err, ErrNoType) {
			pause = Rediscover
		} else {
			log.FromContext(ctx).Error(err, "cannot watch", "kind", f.Kind.String())
		}
		f.set(feedState{err: err})
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

// follow returns why it can follow no longer.
func (f *feed) follow(ctx context.Context) error {
	mapping, err := f.cache.Type(f.Kind, time.Time{})
	if err != nil {
		return err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	source := &source{gvk: mapping.GroupVersionKind, fail: fail, watching: make(chan struct{})}
	informer, informers, err := f.newInformer(ctx, source)
	if err != nil {
		return err
	}
	listed := time.Now()
	go func() { fail(informers.Start(ctx)) }()
	select {
	case <-source.watching:
		if toolscache.WaitFor(ctx, "", informer.HasSyncedChecker()) {
			f.set(feedState{objects: informer.GetIndexer(), listed: listed})
		}
	case <-ctx.Done():
	}
	<-ctx.Done()
	return context.Cause(ctx)
}

func (f *feed) newInformer(ctx context.Context, s *source) (informer toolscache.SharedIndexInformer, _ cache.Cache, err error) {
	opts := cache.Options{
		HTTPClient: f.cache.client, SyncPeriod: new(time.Duration),
		DefaultTransform:         func(obj any) (any, error) { return newEntry(obj.(runtime.Object), s.gvk) },
		DefaultWatchErrorHandler: func(context.Context, *toolscache.Reflector, error) {}, // the source has seen it
		NewInformer: func(lw toolscache.ListerWatcher, obj runtime.Object, resync time.Duration, indexers toolscache.Indexers) toolscache.SharedIndexInformer {
			s.ListerWatcherWithContext = toolscache.ToListerWatcherWithContext(lw)
			own := &toolscache.ListWatch{ListWithContextFunc: s.list, WatchFuncWithContext: s.watch}
			informer = toolscache.NewSharedIndexInformer(toolscache.ToListWatcherWithWatchListSemantics(own, s), obj, resync, indexers)
			return informer
		},
	}
	if opts.Mapper, err = f.cache.current(); err != nil {
		return nil, nil, err
	}
	if opts.DefaultLabelSelector, err = labels.Parse(f.LabelSelector); err != nil {
		return nil, nil, err
	}
	if f.Namespace != "" {
		opts.DefaultNamespaces = map[string]cache.Config{f.Namespace: {}}
	}
	if related.IsEvent(f.Kind) {
		opts.DefaultFieldSelector = fields.OneTermEqualSelector("type", "Warning")
	}
	informers, err := cache.New(f.cache.config, opts)
	if err != nil {
		return nil, nil, err
	}
	if _, err := informers.GetInformer(ctx, blank(s.gvk, f.MetadataOnly)); err != nil {
		return nil, nil, err
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerDetailedFuncs{
		AddFunc: func(obj any, isInFirstList bool) {
			if !isInFirstList {
				f.changed(obj)
			}
		},
		UpdateFunc: func(old, obj any) {
			if old.(*entry).ResourceVersion != obj.(*entry).ResourceVersion {
				f.changed(old, obj)
			}
		},
		DeleteFunc: func(obj any) { f.changed(obj) },
	})
	return informer, informers, err
}

func (f *feed) changed(versions ...any) {
	for _, version := range versions {
		if gone, ok := version.(toolscache.DeletedFinalStateUnknown); ok {
			version = gone.Obj
		}
		var obj *unstructured.Unstructured // nil stands for any
		if e, ok := version.(*entry); ok {
			obj, _ = e.object()
		}
		f.cache.opts.OnChange(f.Key, obj)
	}
}

func blank(gvk schema.GroupVersionKind, metadataOnly bool) (obj client.Object) {
	if obj = new(unstructured.Unstructured); metadataOnly {
		obj = new(metav1.PartialObjectMetadata)
	}
	obj.GetObjectKind().SetGroupVersionKind(gvk)
	return obj
}
