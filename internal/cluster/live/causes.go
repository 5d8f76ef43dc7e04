package live

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/pkg/health"
)

// QueryFor is the list that answers a need: at the version that it names if the
// server has that, and otherwise at the preferred one.
func QueryFor(reader *kube.Reader, need health.Need) (kube.Query, error) {
	typ, err := reader.TypeOf(schema.FromAPIVersionAndKind(need.APIVersion, need.Kind))
	if errors.Is(err, kube.ErrOtherVersion) {
		typ, err = reader.TypeOf(need.GroupKind().WithVersion(""))
	}
	return kube.Query{Type: typ, Namespace: need.Namespace, FieldSelector: need.FieldSelector(), MetadataOnly: need.MetadataOnly()}, err
}

// list is a [related.Lister].
func (l *look) list(_ context.Context, needs []health.Need) []related.List {
	var (
		lists   = make([]related.List, len(needs))
		asked   []*related.List
		queries []kube.Query
	)
	for i, need := range needs {
		lists[i].Need = need
		if q, err := QueryFor(l.reader, need); err == nil {
			asked, queries = append(asked, &lists[i]), append(queries, q)
		} else if !errors.Is(err, kube.ErrNoType) {
			lists[i].Err = err
		}
	}
	listings := l.reader.Read(queries...)
	for i, listing := range listings {
		asked[i].Objects, asked[i].Err = listing.Sorted(), listing.Err
	}
	if l.record != nil {
		isSubject := func(e kube.Event) bool { return l.seen[identity.Of(e.Object)] != nil }
		l.record(slices.DeleteFunc(eventsOf(listings), isSubject), true)
	}
	return lists
}
