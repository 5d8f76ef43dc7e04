package kube

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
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
	follow  bool
	changed func()
	// readerDone is the Done of the Reader's context.
	readerDone <-chan struct{}

	// These belong to the Reader's goroutine.
	cancel context.CancelFunc // nil unless the feed runs
	loaded chan struct{}      // closed by the first fetch of a run
	answer *Listing           // nil until the present look reads the feed

	mu       sync.Mutex
	fetcher  *fetcher
	answered bool // by this run
	// known outlasts errors and runs, so that the next list can be told as events.
	known      map[types.NamespacedName]*unstructured.Unstructured
	err        error
	errs       map[string]error
	events     []Event
	blindSince time.Time // when the watch ended, until the next fetch
}

// start fetches once or, if the feed follows, fetches and watches until it is stopped.
func (f *feed) start(ctx context.Context) {
	if f.cancel != nil {
		return
	}
	ctx, f.cancel = context.WithCancel(ctx)
	f.loaded = make(chan struct{})
	f.update(context.WithoutCancel(ctx), func() { f.answered, f.fetcher = false, nil })
	go f.run(ctx, f.loaded)
}

func (f *feed) stop() {
	if f.cancel != nil {
		f.cancel()
		f.cancel = nil
	}
}

// update makes a change, unless the run that asks for it has been stopped.
func (f *feed) update(ctx context.Context, change func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if ctx.Err() == nil {
		change()
	}
}

func (f *feed) run(ctx context.Context, loaded chan<- struct{}) {
	version := f.fetch(ctx, false)
	close(loaded)
	for f.follow && ctx.Err() == nil {
		pause := time.After(wait.Jitter(retryInterval, 0.2))
		if version != "" {
			f.watch(ctx, version)
		}
		select {
		case <-ctx.Done():
			return
		case <-pause:
		}
		version = f.fetch(ctx, true)
		f.changed()
	}
}

func (f *feed) fetch(ctx context.Context, repeat bool) (version string) {
	fetcher := &fetcher{Query: f.query, client: f.client, repeat: repeat, readerDone: f.readerDone}
	f.update(ctx, func() { f.fetcher = fetcher })
	listing, version := fetcher.fetch(ctx)
	f.update(ctx, func() {
		f.answered, f.err, f.errs, f.blindSince = true, listing.Err, listing.Errs, time.Time{}
		if listing.Err == nil {
			f.replace(listing.Objects)
		}
	})
	return version
}

// replace applies the events that lead from what is known to objects.
func (f *feed) replace(objects map[types.NamespacedName]*unstructured.Unstructured) {
	for _, name := range sortedNames(f.known) {
		was, now := f.known[name], objects[name]
		if f.errs[name.Name] == nil && (now == nil || now.GetUID() != was.GetUID()) {
			f.apply(watch.Deleted, was)
		}
	}
	for _, name := range sortedNames(objects) {
		switch was, now := f.known[name], objects[name]; {
		case was == nil:
			f.apply(watch.Added, now)
		case now.GetResourceVersion() != was.GetResourceVersion() || now.GetResourceVersion() == "":
			f.apply(watch.Modified, now)
		}
	}
}

func sortedNames(objects map[types.NamespacedName]*unstructured.Unstructured) []types.NamespacedName {
	return slices.SortedFunc(maps.Keys(objects), func(a, b types.NamespacedName) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
}

func (f *feed) apply(event watch.EventType, obj *unstructured.Unstructured) {
	if event == watch.Deleted {
		delete(f.known, nameOf(obj))
	} else {
		f.known[nameOf(obj)] = obj
	}
	if f.follow {
		f.events = append(f.events, Event{time.Now(), event, obj})
	}
}

// watch reports no errors: the fetch that follows finds out what is wrong.
func (f *feed) watch(ctx context.Context, version string) {
	ctx, cancel := context.WithTimeout(ctx, maxWatch)
	defer cancel()
	options := f.query.options()
	options.ResourceVersion = version
	events, err := f.query.on(f.client.api).Watch(ctx, options)
	if err != nil {
		return
	}
	defer events.Stop()
	context.AfterFunc(ctx, events.Stop)
	for event := range events.ResultChan() {
		if event.Type == watch.Bookmark {
			continue
		}
		obj, ok := event.Object.(*unstructured.Unstructured)
		if !ok || event.Type == watch.Error || f.query.admit(obj) != nil {
			break
		}
		if f.query.wants(obj) {
			f.update(ctx, func() { f.apply(event.Type, obj) })
			f.changed()
		}
	}
	f.update(ctx, func() {
		f.blindSince = time.Now()
		time.AfterFunc(maxBlind, f.changed)
	})
}

// read waits only for the first fetch of a run.
func (f *feed) read(ctx context.Context) Listing {
	select {
	case <-f.loaded:
	case <-ctx.Done():
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	listing := Listing{Events: f.events, Err: f.err}
	f.events = nil
	if !f.answered || (!f.blindSince.IsZero() && time.Since(f.blindSince) >= maxBlind) {
		if listing.Err = errNoAnswer; f.fetcher == nil || f.fetcher.queued.Load() {
			listing.Err = errQueued
		}
	}
	if listing.Err == nil {
		listing.Objects, listing.Errs = maps.Clone(f.known), f.errs
		maps.DeleteFunc(listing.Objects, func(name types.NamespacedName, _ *unstructured.Unstructured) bool { return f.errs[name.Name] != nil })
	}
	return listing
}
