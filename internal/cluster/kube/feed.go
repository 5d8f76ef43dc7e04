package kube

import (
	"context"
	"maps"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
)

const (
	// retryInterval paces the reading of what cannot be watched, for want of
	// permission or of a server.
	retryInterval = time.Second
	// maxBlind is how long objects are still trusted after their watch ends.
	maxBlind = 2 * time.Second
	// maxWatch replaces a watch in case it has died without closing.
	maxWatch = time.Minute
)

// feed keeps the answer to one Query up to date. It is not an informer because
// an informer serves its last state through an outage, and backs off for up to
// 30 seconds.
type feed struct {
	query   Query
	client  *Client
	changed func()
	loaded  chan struct{} // closed by the first fetch

	mu         sync.Mutex
	listing    Listing
	deleted    []*unstructured.Unstructured
	blindSince time.Time // when the watch ended, until the next fetch
}

// run fetches once or, if follow is set, fetches and watches until ctx is done.
func (f *feed) run(ctx context.Context, follow bool) {
	version := f.fetch(ctx)
	if ctx.Err() != nil {
		return
	}
	close(f.loaded)
	for follow {
		pause := time.After(wait.Jitter(retryInterval, 0.2))
		if version != "" {
			f.watch(ctx, version)
		}
		select {
		case <-ctx.Done():
			return
		case <-pause:
		}
		version = f.fetch(ctx)
		f.changed()
	}
}

func (f *feed) fetch(ctx context.Context) (version string) {
	listing, version := f.query.fetch(ctx, f.client.requests)
	if ctx.Err() != nil {
		return ""
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.listing, f.blindSince = listing, time.Time{}
	return version
}

// watch reports no errors: the fetch that follows finds out what is wrong.
func (f *feed) watch(ctx context.Context, version string) {
	ctx, cancel := context.WithTimeout(ctx, maxWatch)
	defer cancel()
	options := f.query.options()
	options.ResourceVersion = version
	events, err := f.query.on(f.client.watches).Watch(ctx, options)
	if err != nil {
		return
	}
	defer events.Stop()
	for event := range events.ResultChan() {
		obj, ok := event.Object.(*unstructured.Unstructured)
		if !ok || event.Type == watch.Error {
			break
		}
		if event.Type != watch.Bookmark && f.query.wants(obj) {
			f.apply(event.Type, obj)
			f.changed()
		}
	}
	if ctx.Err() == nil {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.blindSince = time.Now()
		time.AfterFunc(maxBlind, f.changed)
	}
}

func (f *feed) apply(event watch.EventType, obj *unstructured.Unstructured) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if event == watch.Deleted {
		delete(f.listing.Objects, nameOf(obj))
		f.deleted = append(f.deleted, obj)
	} else {
		f.listing.Objects[nameOf(obj)] = obj
	}
}

// read waits only for the first fetch.
func (f *feed) read(ctx context.Context) Listing {
	select {
	case <-f.loaded:
	case <-ctx.Done():
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	listing := f.listing
	unanswered := listing.Objects == nil && listing.Err == nil
	if unanswered || (!f.blindSince.IsZero() && time.Since(f.blindSince) >= maxBlind) {
		return Listing{Err: errNoAnswer}
	}
	listing.Objects = maps.Clone(listing.Objects)
	listing.Deleted, f.deleted = f.deleted, nil
	return listing
}
