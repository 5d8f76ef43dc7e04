package kube

import (
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// rediscoverInterval paces the search for a type that the server lacks.
const rediscoverInterval = 2 * time.Second

// Reader answers questions about a cluster. The first answer to each comes from
// the server, and blocks. It is for one goroutine.
//
// Once its context is done a Reader never blocks: it gives what it last knew,
// and an error for the rest.
type Reader struct {
	ctx     context.Context
	client  *Client
	follow  bool
	changed chan struct{}
	feeds   map[string]*feed

	catalog    *catalog
	catalogErr error
	discovered time.Time
	outdated   bool // the catalog lacked something
}

// Snapshot returns a Reader that asks the server each question once.
func (c *Client) Snapshot(ctx context.Context) *Reader {
	return &Reader{ctx: ctx, client: c, changed: make(chan struct{}, 1), feeds: map[string]*feed{}, outdated: true}
}

// Follow returns a Reader that keeps its answers up to date until ctx is done.
// While the server is out of reach the answers are errors, not old objects.
func (c *Client) Follow(ctx context.Context) *Reader {
	r := c.Snapshot(ctx)
	r.follow = true
	return r
}

// Changed receives when an answer may be different.
func (r *Reader) Changed() <-chan struct{} { return r.changed }

func (r *Reader) signal() {
	select {
	case r.changed <- struct{}{}:
	default:
	}
}

// Read answers queries, in order. New ones are sent side by side. Until
// [Reader.EndLook] a query gets the same objects again, and its Events only once.
func (r *Reader) Read(queries ...Query) []Listing {
	feeds := make([]*feed, len(queries))
	for i, q := range queries {
		key := q.key()
		if r.feeds[key] == nil {
			r.feeds[key] = &feed{
				query: q, client: r.client, follow: r.follow, changed: r.signal, readerDone: r.ctx.Done(),
				known: map[types.NamespacedName]*unstructured.Unstructured{},
			}
		}
		feeds[i] = r.feeds[key]
		feeds[i].start(r.ctx)
	}
	listings := make([]Listing, len(queries))
	for i, f := range feeds {
		if f.answer == nil {
			f.answer = new(f.read(r.ctx))
		}
		listings[i], f.answer.Events = *f.answer, nil
		if errors.Is(listings[i].Err, errNotServed) {
			r.rediscoverSoon()
		}
	}
	return listings
}

// EndLook lets answers change again, and stops watching for the queries that have
// not been read since the last call. If one is read again, its Events catch up.
func (r *Reader) EndLook() {
	for _, f := range r.feeds {
		if f.answer == nil {
			f.stop()
		}
		f.answer = nil
	}
}

// Refresh makes each answer of the next look come from the server, not from a watch.
func (r *Reader) Refresh() {
	for _, f := range r.feeds {
		f.stop()
	}
	r.outdated, r.discovered = true, time.Time{}
}

// TypeOf resolves an apiVersion and kind. An empty version is the preferred one.
func (r *Reader) TypeOf(gvk schema.GroupVersionKind) (Type, error) {
	return resolve(r, (*catalog).byKind, gvk)
}

// TypesNamed resolves a type as kubectl's arguments name it. A category, such
// as "all", gives several, and with them an error if there may be more.
func (r *Reader) TypesNamed(name string) ([]Type, error) {
	return resolve(r, (*catalog).byName, name)
}

// Resources lists the types that can be listed, each at its preferred version,
// and why the types of some API groups are missing.
func (r *Reader) Resources() (resources []Resource, unavailable map[string]error, err error) {
	c, err := resolve(r, func(c *catalog, _ struct{}) (*catalog, error) { return c, nil }, struct{}{})
	if err != nil {
		return nil, nil, err
	}
	return c.resources, c.broken, nil
}

func resolve[K, V any](r *Reader, find func(*catalog, K) (V, error), key K) (found V, err error) {
	if r.outdated && time.Since(r.discovered) >= rediscoverInterval {
		r.discover()
	}
	if r.catalog != nil {
		if found, err = find(r.catalog, key); err == nil {
			return found, nil
		}
	}
	r.rediscoverSoon()
	if r.catalogErr != nil {
		err = r.catalogErr
	}
	return found, err
}

func (r *Reader) rediscoverSoon() {
	if r.follow && !r.outdated {
		r.outdated = true
		time.AfterFunc(rediscoverInterval, r.signal)
	}
}

// discover keeps the last catalog when it fails.
func (r *Reader) discover() {
	var (
		found *catalog
		err   error
		done  = make(chan struct{})
	)
	if r.ctx.Err() == nil {
		// client-go's discovery takes no context.
		go func() {
			defer close(done)
			found, err = discoverWhole(r.client.api)
		}()
	}
	select {
	case <-done:
		if r.catalogErr = err; err == nil {
			r.catalog = found
		}
	case <-r.ctx.Done():
		// A refresh that was cut short must not confirm that a type is absent.
		if r.catalogErr == nil && r.discovered.IsZero() {
			r.catalogErr = errNoAnswer
		}
	}
	r.discovered, r.outdated = time.Now(), false
}
