// Package watched keeps objects of any kind in controller-runtime's informers, as
// they are asked for. Kinds may come and go, one that cannot be watched gives an
// error and not its last state, and the objects are kept small.
package watched

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/utils/lru"

	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/pkg/health"
)

// idle is how long an informer outlives its last use.
const idle = 5 * time.Minute

// ErrLoading is for a kind whose first list is still running.
var ErrLoading = errors.New("its kind is still being listed")

// Options has the callbacks, which must not block.
type Options struct {
	// OnChange gets an object as it was and as it is, or nil if any may have changed.
	OnChange func(Key, *unstructured.Unstructured)
	// IsWanted keeps an informer that has not been read of late.
	IsWanted func(Key) bool
}

// Cache is safe for concurrent use.
type Cache struct {
	*types
	opts     Options
	objects  dynamic.Interface
	metadata metadata.Interface

	mu    sync.Mutex
	feeds map[Key]*feed
}

// New makes no request.
func New(config *rest.Config, client *http.Client, opts Options) (_ *Cache, err error) {
	const maxMisses = 1024
	c := &Cache{types: &types{config: config, client: client, missed: lru.New(maxMisses)}, opts: opts, feeds: map[Key]*feed{}}
	if c.objects, err = dynamic.NewForConfigAndClient(config, client); err != nil {
		return nil, err
	}
	c.metadata, err = metadata.NewForConfigAndClient(config, client)
	return c, err
}

// Run stops the informers that are no longer wanted, and all of them when ctx is done.
func (c *Cache) Run(ctx context.Context) {
	wait.UntilWithContext(ctx, func(context.Context) {
		c.drop(func(f *feed) bool { return time.Since(f.used) > idle && !c.opts.IsWanted(f.Key) })
	}, idle)
	c.drop(func(*feed) bool { return true })
}

func (c *Cache) drop(test func(*feed) bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for key, f := range c.feeds {
		if test(f) {
			f.stop()
			delete(c.feeds, key)
		}
	}
}

func (c *Cache) feed(key Key) *feed {
	c.mu.Lock()
	defer c.mu.Unlock()
	f := c.feeds[key]
	if f == nil {
		ctx, stop := context.WithCancel(context.Background())
		f = &feed{Key: key, cache: c, stop: stop, started: time.Now(), loaded: make(chan struct{})}
		c.feeds[key] = f
		go f.run(ctx)
	}
	f.used = time.Now()
	return f
}

// Failing counts the kinds that are served and cannot be watched.
func (c *Cache) Failing() (n int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, f := range c.feeds {
		if err := f.read().err; err != nil && !errors.Is(err, ErrNoType) {
			n++
		}
	}
	return n
}

// Await starts an informer, and waits until it has answered or is older than patience.
func (c *Cache) Await(ctx context.Context, key Key, patience time.Duration) {
	f := c.feed(key)
	select {
	case <-f.loaded:
	case <-ctx.Done():
	case <-time.After(time.Until(f.started.Add(patience))):
	}
}

// Read answers a need without blocking. The objects are at least as new as listed.
func (c *Cache) Read(key Key, need health.Need) (objects []*unstructured.Unstructured, listed time.Time, err error) {
	state := c.feed(key).read()
	var found []any
	switch {
	case state.err != nil:
		return nil, listed, state.err
	case state.objects == nil:
		return nil, listed, ErrLoading
	case need.Name != "" && !related.IsEvent(key.Kind):
		if one, exists, _ := state.objects.GetByKey(toolscache.NewObjectName(need.Namespace, need.Name).String()); exists {
			found = []any{one}
		}
	case need.Namespace != "":
		found, err = state.objects.ByIndex(toolscache.NamespaceIndex, need.Namespace)
	default:
		found = state.objects.List()
	}
	topics := hashes(related.TopicsFor(need))
	for _, one := range found {
		if e := one.(*entry); e.hasAny(topics) {
			obj, decodeErr := e.object()
			objects, err = append(objects, obj), errors.Join(err, decodeErr)
		}
	}
	return answering(need, objects), state.listed, err
}
