package kube

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

const defaultPageSize = 500

// fetcher reads the present answer to a Query, never the server's cache of an earlier one.
type fetcher struct {
	Query
	client *Client
	// repeat is true if the Query has been answered before.
	repeat bool
	// queued is true while a request waits for the throttle.
	queued atomic.Bool
	// readerDone, if set, closes before the context of any one of a Reader's requests does.
	readerDone <-chan struct{}
}

// Pages passes the objects of a query to visit, a page at a time, and keeps none.
// more says whether a page follows, and visit returns whether it wants it.
func (c *Client) Pages(ctx context.Context, q Query, visit func(page []*unstructured.Unstructured, more bool) bool) error {
	_, err := (&fetcher{Query: q, client: c}).list(ctx, visit)
	return err
}

// Get reads one object. It is nil if there is none.
func (c *Client) Get(ctx context.Context, t Type, namespace, name string) (*unstructured.Unstructured, error) {
	return (&fetcher{Query: Query{Type: t, Namespace: namespace}, client: c}).get(ctx, name)
}

// fetch also gives the version at which a watch can take over, if there is one.
func (f *fetcher) fetch(ctx context.Context) (listing Listing, version string) {
	objects := map[types.NamespacedName]*unstructured.Unstructured{}
	version, err := f.list(ctx, func(page []*unstructured.Unstructured, _ bool) bool {
		for _, obj := range page {
			objects[nameOf(obj)] = obj
		}
		return true
	})
	switch {
	case len(f.Names) > 0 && (apierrors.IsForbidden(err) || apierrors.IsMethodNotSupported(err)):
		return f.getEach(ctx), ""
	case err != nil:
		return Listing{Err: err}, ""
	}
	return Listing{Objects: objects}, version
}

func (f *fetcher) list(ctx context.Context, visit func([]*unstructured.Unstructured, bool) bool) (version string, err error) {
	options := f.options()
	options.Limit = cmp.Or(f.PageSize, defaultPageSize)
	for {
		list, err := send(ctx, f, func(ctx context.Context) (*unstructured.UnstructuredList, error) {
			return f.on(f.client.api).List(ctx, options)
		})
		if apierrors.IsNotFound(err) {
			return "", errNotServed
		} else if err != nil {
			return "", err
		}
		page, err := f.objectsOf(list)
		if err != nil {
			return "", err
		}
		if options.Continue = list.GetContinue(); !visit(page, options.Continue != "") || options.Continue == "" {
			return list.GetResourceVersion(), nil
		}
	}
}

// objectsOf refuses a Table, a Status and the like, which decode as an empty list.
func (f *fetcher) objectsOf(list *unstructured.UnstructuredList) ([]*unstructured.Unstructured, error) {
	// A CRD may call its lists anything.
	isList := list.GetAPIVersion() == f.Type.GroupVersion().String() && (f.Type.Group != "" || strings.HasSuffix(list.GetKind(), "List"))
	if !isList && (!f.MetadataOnly || list.GetKind() != "PartialObjectMetadataList") {
		return nil, f.wrongAnswer(list.GetKind())
	}
	var objects []*unstructured.Unstructured
	for _, obj := range list.Items {
		if err := f.admit(&obj); err != nil {
			return nil, err
		}
		if f.wants(&obj) {
			objects = append(objects, &obj)
		}
	}
	return objects, nil
}

// getEach is for a user who may get but not list.
func (f *fetcher) getEach(ctx context.Context) Listing {
	listing := Listing{Objects: map[types.NamespacedName]*unstructured.Unstructured{}, Errs: map[string]error{}}
	for _, name := range f.Names {
		switch obj, err := f.get(ctx, name); {
		case apierrors.IsForbidden(err):
			listing.Errs[name] = err
		case err != nil:
			return Listing{Err: err}
		case obj != nil:
			listing.Objects[nameOf(obj)] = obj
		}
	}
	return listing
}

// get gives nil only if the API server itself says that there is no such object.
func (f *fetcher) get(ctx context.Context, name string) (*unstructured.Unstructured, error) {
	obj, err := send(ctx, f, func(ctx context.Context) (*unstructured.Unstructured, error) {
		return f.on(f.client.api).Get(ctx, name, metav1.GetOptions{})
	})
	if status, ok := errors.AsType[*apierrors.StatusError](err); ok && apierrors.IsNotFound(err) {
		if details := status.Status().Details; details == nil || details.Name == "" || apierrors.IsUnexpectedServerError(err) {
			return nil, errNotServed
		}
		return nil, nil
	}
	if err == nil {
		err = f.admit(obj)
	}
	if err != nil {
		return nil, err
	}
	return obj, nil
}

// send starts the request's timeout when its turn has come.
func send[T any](ctx context.Context, f *fetcher, request func(context.Context) (*T, error)) (*T, error) {
	f.queued.Store(true)
	done, err := f.client.throttle.wait(ctx, f.repeat)
	if err != nil {
		return nil, errQueued
	}
	defer done()
	select {
	case <-f.readerDone:
		// The requests ahead were only cancelled first. Once this one is too, its feed keeps what it knew.
		<-ctx.Done()
		return nil, errQueued
	default:
		f.queued.Store(false)
	}
	limited, cancel := context.WithTimeout(ctx, f.client.api.Timeout)
	defer cancel()
	answer, err := request(limited)
	if err != nil && ctx.Err() == nil && limited.Err() != nil {
		return nil, fmt.Errorf("%w within %s", errNoAnswer, f.client.api.Timeout)
	}
	return answer, describe(err)
}
