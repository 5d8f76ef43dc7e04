package live

import (
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/bundle"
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

// answer adds each of needs to related, with its objects or with why there are none.
func (l *look) answer(needs []health.Need, related *health.Related) {
	var (
		asked   []health.Need
		queries []kube.Query
	)
	for _, need := range needs {
		switch q, err := QueryFor(l.reader, need); {
		case err == nil:
			asked, queries = append(asked, need), append(queries, q)
		case errors.Is(err, kube.ErrNoType):
			related.Add(need, nil, nil)
		default:
			related.Add(need, nil, err)
		}
	}
	listings := l.reader.Read(queries...)
	for i, listing := range listings {
		related.Add(asked[i], listing.Sorted(), listing.Err)
	}
	if l.record != nil {
		isSubject := func(e kube.Event) bool { return l.seen[identityOf(bundle.RefOf(e.Object))] != nil }
		l.record(slices.DeleteFunc(eventsOf(listings), isSubject), true)
	}
}
