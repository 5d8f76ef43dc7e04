package monitor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/hosts/watched"
	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/pkg/health"
)

const (
	// loading is how long members wait for their kind's first list, before they are read one by one.
	loading = 10 * time.Second
	// sideBySide bounds the requests of one look.
	sideBySide = 8
)

var (
	secrets    = schema.GroupKind{Kind: "Secret"}
	configMaps = schema.GroupKind{Kind: "ConfigMap"}

	errNoNamespace = errors.New("the release names it without a namespace, so Flux cannot find it")
)

// query is a need that the release may ask.
type query struct {
	health.Need
	typ *meta.RESTMapping
	key watched.Key
	// isUncached is for a Secret whose rule may read its data.
	isUncached bool
}

// readAll answers needs as far as the release's service account could read them.
func (l *look) readAll(ctx context.Context, needs []health.Need, areMembers bool) []related.List {
	lists, queries := make([]related.List, len(needs)), make([]query, len(needs))
	for i, need := range needs {
		lists[i].Need = need
		if queries[i], lists[i].Err = l.plan(ctx, need, areMembers); lists[i].Err == nil {
			l.topics = append(append(l.topics, topicOf(queries[i].key)), related.TopicsFor(queries[i].Need)[0])
			l.cache.Await(ctx, queries[i].key, 0)
		} else if !errors.Is(lists[i].Err, watched.ErrNoType) {
			l.mustRetry.Store(true)
		}
	}
	// Before any is read, so that no change falls between.
	l.follow(l.id, l.topics, false)
	var group errgroup.Group
	group.SetLimit(sideBySide)
	for i, q := range queries {
		if lists[i].Err == nil {
			group.Go(func() error {
				if areMembers {
					l.cache.Await(ctx, q.key, loading)
				}
				lists[i].Objects, lists[i].Err = l.read(ctx, q)
				return nil
			})
		}
	}
	_ = group.Wait() // the errors are in the lists
	return lists
}

func (l *look) plan(ctx context.Context, need health.Need, isMember bool) (q query, err error) {
	kind := need.GroupKind()
	if q.typ, err = l.cache.Type(kind, l.tracked.readsFrom); err != nil {
		return q, err
	}
	if q.typ.Scope.Name() == meta.RESTScopeNameRoot {
		need.Namespace = ""
	} else if isMember && need.Namespace == "" {
		return q, errNoNamespace
	}
	isPlain := isMember && l.isPlain[kind]
	q.Need, q.key = need, watched.Key{Kind: kind, MetadataOnly: isPlain || need.MetadataOnly()}
	q.isUncached = isMember && kind == secrets && !isPlain
	// A monitor of one namespace may have no rights in the whole cluster.
	if l.Namespace != "" {
		q.key.Namespace = need.Namespace
	}
	return q, l.access.check(ctx, l.release.ServiceAccount(l.DefaultServiceAccount), q.typ.Resource.GroupResource(), need)
}

// read goes to the server while the cache might give a state from before the apply.
func (l *look) read(ctx context.Context, q query) ([]*unstructured.Unstructured, error) {
	cached, listed, err := l.cache.Read(q.key, q.Need)
	isLoading := errors.Is(err, watched.ErrLoading)
	switch {
	case errors.Is(err, watched.ErrNoType):
		return nil, err
	case err != nil && !isLoading:
		return nil, fmt.Errorf("the monitor cannot watch its kind: %w", err)
	case !isLoading && !q.isUncached && (related.IsEvent(q.key.Kind) || !l.tracked.mayLag(q.Need, listed)):
		return cached, nil
	}
	live, err := l.cache.Fetch(ctx, q.typ, q.Need, q.key.MetadataOnly && !q.isUncached)
	isSame := err == nil && !isLoading && slices.EqualFunc(cached, live, func(a, b *unstructured.Unstructured) bool {
		return a.GetResourceVersion() == b.GetResourceVersion()
	})
	switch {
	case err != nil:
		l.mustRetry.Store(true)
		fallthrough
	case !isSame:
		l.lagging.Store(true)
	case l.tracked.caughtUp != nil:
		l.tracked.caughtUp.Store(q.Need, true)
	}
	return live, err
}
