// Package monitored reads back the conditions that the monitor has written.
package monitored

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/standing"
	"github.com/celhealth/celhealth/pkg/health"
)

// NotJudged is for a release with no condition of its present revision.
const NotJudged standing.Reason = "NotJudged"

// List is worst first.
type List struct {
	Releases []Release `json:"releases"`
}

// Release is safe to print.
type Release struct {
	Kind      string                 `json:"kind"`
	Namespace string                 `json:"namespace"`
	Name      string                 `json:"name"`
	Status    metav1.ConditionStatus `json:"status"`
	Reason    standing.Reason        `json:"reason"`
	Message   string                 `json:"message"`
	Since     time.Time              `json:"since,omitzero"`
}

// Read lists each kind that the cluster has. query lacks only its type.
func Read(reader *kube.Reader, query kube.Query) (List, error) {
	list, served := List{Releases: []Release{}}, false
	for _, kind := range gate.Kinds {
		var err error
		if query.Type, err = reader.TypeOf(kind.GroupKind().WithVersion("")); errors.Is(err, kube.ErrNoType) {
			continue
		} else if err != nil {
			return list, err
		}
		listing := reader.Read(query)[0]
		if served = true; listing.Err != nil {
			return list, fmt.Errorf("cannot list %s: %w", query.Type.Resource, listing.Err)
		}
		for _, obj := range listing.Sorted() {
			list.Releases = append(list.Releases, releaseOf(obj))
		}
	}
	if !served {
		return list, errors.New("the cluster has neither HelmReleases nor Kustomizations: is Flux installed?")
	}
	slices.SortStableFunc(list.Releases, func(a, b Release) int {
		return cmp.Or(cmp.Compare(standing.Rank(a.Reason), standing.Rank(b.Reason)), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return list, nil
}

func releaseOf(obj *unstructured.Unstructured) Release {
	c := gate.Of(obj)
	switch {
	case c.Reason == "":
		c = gate.Condition{Reason: NotJudged, Message: "it has no condition " + gate.Type + ": is the monitor running?"}
	case c.Revision != release.Of(obj).Apply().Revision:
		c = gate.Condition{Reason: NotJudged, Message: fmt.Sprintf("its condition is of an earlier apply (%s: %s)", c.Reason, c.Message)}
	}
	const longest = 2 * text.MaxMessage
	return Release{
		Kind: obj.GetKind(), Namespace: text.Message(obj.GetNamespace()), Name: text.Message(obj.GetName()),
		Status: c.Reason.Status(), Reason: standing.Reason(text.Message(string(c.Reason))), Message: text.Line(c.Message, longest), Since: c.Since.UTC(),
	}
}

// Health is the status of an object that its condition amounts to.
func (r Release) Health() health.Status {
	return map[metav1.ConditionStatus]health.Status{
		metav1.ConditionTrue: health.Current, metav1.ConditionFalse: health.Failed, metav1.ConditionUnknown: health.Unknown,
	}[r.Status]
}

// Worst is Current for no releases.
func (l List) Worst() health.Status {
	if len(l.Releases) == 0 {
		return health.Current
	}
	return l.Releases[0].Health()
}
