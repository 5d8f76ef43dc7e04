// Package scan finds what is unhealthy in a namespace or a cluster, without being
// told where to look.
package scan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/internal/model/snapshot"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// parallelKinds bounds the pages that are in memory at once.
const parallelKinds = 4

// allTypes is the gap that a failed discovery leaves.
var allTypes = bundle.Ref{Kind: "APIResources"}

// Options says what to scan.
type Options struct {
	live.Judge
	// Namespace is empty for all of them, and for the cluster-scoped kinds too.
	Namespace string
	// Ignore names what is left out of the report and of its status.
	Ignore []Pattern
	// FailuresOnly hides warnings and what is only on its way. The status still covers them.
	FailuresOnly bool
	// Progress is told how far the scan has come. It may be nil.
	Progress func(string)
}

type scanner struct {
	Options
	client *kube.Client
	reader *kube.Reader

	mu      sync.Mutex
	objects snapshot.Stream
	// nodes has an entry for each of the stream's objects, in its order.
	nodes []node
	// whole holds each kind and namespace of which the stream has every object, or why not.
	whole map[identity.ID]error
	// gaps are what could not be read or does not exist.
	gaps         bundle.Set
	kinds, total int
}

// Run takes one look. Trouble with the cluster is part of the Report.
func Run(ctx context.Context, client *kube.Client, opts Options) (Report, error) {
	s := &scanner{
		Options: opts, client: client, reader: client.Snapshot(ctx), whole: map[identity.ID]error{},
		gaps: bundle.Set{Unreadable: map[bundle.Ref]error{}, Absent: map[bundle.Ref]string{}},
	}
	if err := s.readAll(ctx); err != nil {
		return Report{}, err
	}
	s.tell("looking for causes")
	s.objects.Complete = s.complete
	items, err := s.objects.Items(ctx, s.Evaluator, s.Judge.Options)
	if err != nil {
		return Report{}, err
	}
	gaps, err := bundle.Assess(ctx, s.Evaluator, s.gaps, bundle.Options{})
	if err != nil {
		return Report{}, err
	}
	return newForest(s.nodes, bundle.Summarize(items).Items, s.Evaluator.Now()).report(gaps.Items, s.kinds, opts), nil
}

func (s *scanner) readAll(ctx context.Context) error {
	s.tell("reading the cluster's types")
	resources, unavailable, err := s.reader.Resources()
	if err != nil {
		s.gaps.Unreadable[allTypes] = err
		return nil //nolint:nilerr // it is in the report
	}
	for _, group := range slices.Sorted(maps.Keys(unavailable)) {
		s.gaps.Unreadable[bundle.Ref{Kind: "APIGroup", Name: group}] = unavailable[group]
	}
	sources := s.sources(resources)
	s.total = len(sources)
	reading, readCtx := errgroup.WithContext(ctx)
	reading.SetLimit(parallelKinds)
	for _, source := range sources {
		reading.Go(func() error { return s.read(readCtx, source) })
	}
	if err := reading.Wait(); err != nil || s.Namespace == "" {
		return err
	}
	return s.readNamespace(ctx)
}

func (s *scanner) read(ctx context.Context, source source) (err error) {
	first, stopped := true, false
	readErr := s.client.Pages(ctx, source.Query, func(page []*unstructured.Unstructured, more bool) bool {
		stopped = first && more && source.mayLackStatus && s.lacksStatus(ctx, source.Type)
		first, err = false, s.add(ctx, page...)
		return err == nil && !stopped
	})
	s.mu.Lock()
	defer s.mu.Unlock()
	if readErr != nil {
		s.gaps.Unreadable[live.RefTo(source.Query, "")] = readErr
	}
	if source.Selector == "" && !stopped {
		s.whole[placeOf(source.Query)] = readErr
	}
	s.kinds++
	s.tellCount()
	return err
}

// readNamespace keeps a mistyped namespace from reading as a healthy one. Many
// users may not get their own, so its objects are proof enough that it exists.
func (s *scanner) readNamespace(ctx context.Context) error {
	ref := bundle.Ref{APIVersion: "v1", Kind: "Namespace", Name: s.Namespace}
	namespace, err := s.client.Get(ctx, kube.Type{GroupVersionKind: ref.GroupVersionKind(), Resource: "namespaces"}, "", s.Namespace)
	switch {
	case namespace != nil:
		return s.add(ctx, namespace)
	case err == nil:
		s.gaps.Absent[ref] = "the namespace does not exist"
	case !apierrors.IsForbidden(err) || len(s.nodes) == 0:
		s.gaps.Unreadable[ref] = err
	}
	return nil
}

func (s *scanner) add(ctx context.Context, objects ...*unstructured.Unstructured) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, obj := range objects {
		if err := s.objects.Add(ctx, s.Evaluator, obj, s.Judge.Options); err != nil {
			return err
		}
		s.nodes = append(s.nodes, nodeOf(obj))
	}
	s.tellCount()
	return nil
}

// complete reads a list that causes need and the scan left out, such as Events.
// With -A that is one list for all namespaces, so one that stalls costs one timeout.
func (s *scanner) complete(ctx context.Context, need health.Need) error {
	q, err := live.QueryFor(s.reader, need)
	if errors.Is(err, kube.ErrNoType) {
		return nil
	} else if err != nil {
		return err
	}
	if s.Namespace == "" {
		everywhere := q
		everywhere.Namespace = ""
		if err := s.keep(ctx, everywhere); !apierrors.IsForbidden(err) {
			return err
		}
	}
	return s.keep(ctx, q)
}

// keep makes a query only once.
func (s *scanner) keep(ctx context.Context, q kube.Query) error {
	key := placeOf(q)
	if _, done := s.whole[key]; !done && q.MetadataOnly {
		key.Name = "metadata" // it does not answer a need for the whole objects
	}
	if _, done := s.whole[key]; !done {
		var err error
		readErr := s.client.Pages(ctx, q, func(page []*unstructured.Unstructured, _ bool) bool {
			err = s.objects.Keep(page...)
			return err == nil
		})
		s.whole[key] = cmp.Or(readErr, err)
	}
	return s.whole[key]
}

func placeOf(q kube.Query) identity.ID { return identity.OfRef(live.RefTo(q, "")) }

func (s *scanner) tellCount() {
	s.tell(fmt.Sprintf("%d of %s, %s", s.kinds, text.Count(s.total, "kind"), text.Count(len(s.nodes), "object")))
}

func (o Options) tell(progress string) {
	if o.Progress != nil {
		o.Progress(progress)
	}
}
