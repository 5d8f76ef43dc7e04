package fleet

import (
	"cmp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/helmrecord"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// maxListed is Fleet's limit on each list in a status.
const maxListed = 10

// Status is the part of a BundleDeployment's status that a verdict decides.
type Status struct {
	// Conditions holds Ready, which is True exactly when the verdict is Current.
	Conditions []Condition `json:"conditions,omitempty"`
	// Ready speaks only of problems and of the objects that exist, as in Fleet.
	// The deployment is healthy when NonModified is true as well.
	Ready       bool `json:"ready,omitempty"`
	NonModified bool `json:"nonModified,omitempty"`
	// NonReadyStatus holds the first ten by UID.
	NonReadyStatus []NonReadyStatus `json:"nonReadyStatus,omitempty"`
	// ModifiedStatus holds the first ten by apiVersion, kind, namespace and name.
	ModifiedStatus []ModifiedStatus `json:"modifiedStatus,omitempty"`
	// IncompleteState is true when either list was cut short.
	IncompleteState bool           `json:"incompleteState,omitempty"`
	Display         Display        `json:"display"`
	ResourceCounts  ResourceCounts `json:"resourceCounts"`
}

// Condition is a condition without its times, which are the host's to keep.
type Condition struct {
	Type    string                 `json:"type"`
	Status  metav1.ConditionStatus `json:"status"`
	Reason  string                 `json:"reason,omitempty"`
	Message string                 `json:"message,omitempty"`
}

// Display is what kubectl shows of a BundleDeployment.
type Display struct {
	State BundleState `json:"state,omitempty"`
}

// StatusOf puts a verdict into Fleet's terms. A terminal problem is ErrApplied,
// and any other WaitApplied. Objects that the set does not require are not counted,
// nor is a Helm record, though one that is not Current is listed.
func StatusOf(v bundle.Verdict) Status {
	var s Status
	for i := range v.Items {
		if v.Items[i].Reason != bundle.ReasonNotRequired {
			s.add(&v.Items[i])
		}
	}
	slices.SortFunc(s.NonReadyStatus, func(a, b NonReadyStatus) int {
		return cmp.Or(cmp.Compare(a.UID, b.UID), cmp.Compare(a.String(), b.String()))
	})
	slices.SortFunc(s.ModifiedStatus, func(a, b ModifiedStatus) int {
		return cmp.Or(cmp.Compare(a.sortKey(), b.sortKey()), cmp.Compare(a.Patch, b.Patch))
	})
	s.IncompleteState = max(len(s.NonReadyStatus), len(s.ModifiedStatus)) > maxListed
	s.NonReadyStatus, s.ModifiedStatus = first(s.NonReadyStatus, maxListed), first(s.ModifiedStatus, maxListed)

	state, message := s.decide(v)
	s.Ready, s.NonModified, s.Display.State = state == Ready || state == Modified, len(s.ModifiedStatus) == 0, state
	s.Conditions = []Condition{{Type: "Ready", Status: metav1.ConditionTrue}}
	if state != Ready {
		s.Conditions[0] = Condition{Type: "Ready", Status: metav1.ConditionFalse, Reason: "Error", Message: message}
	}
	return s
}

func (s *Status) add(item *bundle.Item) {
	key, result := keyOf(item.Ref), item.Result
	counts := &s.ResourceCounts
	if item.APIVersion == "v1" && helmrecord.IsName(item.Name) {
		counts = new(ResourceCounts)
	}
	counts.DesiredReady++
	switch {
	case item.Reason == bundle.ReasonMissing:
		counts.Missing++
		s.ModifiedStatus = append(s.ModifiedStatus, ModifiedStatus{ResourceKey: key, Missing: true})
		return
	case item.Drift != nil:
		counts.Modified++
		s.ModifiedStatus = append(s.ModifiedStatus, ModifiedStatus{ResourceKey: key, Patch: item.Drift.Patch})
		result = item.Drift.Health
	case result.Status == health.Current:
		counts.Ready++
	default:
		counts.NotReady++
	}
	if result.Status != health.Current {
		uid := types.UID(text.Message(string(item.UID)))
		s.NonReadyStatus = append(s.NonReadyStatus, NonReadyStatus{UID: uid, ResourceKey: key, Summary: summaryOf(result)})
	}
}

// decide follows Fleet's order for one deployment, which is not the rank of states.
func (s *Status) decide(v bundle.Verdict) (BundleState, string) {
	state := WaitApplied
	var problems []string
	for _, p := range v.Problems {
		if problems = append(problems, p.Message); p.Terminal {
			state = ErrApplied
		}
	}
	switch {
	case len(problems) > 0:
		return state, strings.Join(problems, "; ")
	case len(s.NonReadyStatus) > 0:
		return NotReady, s.NonReadyStatus[0].String()
	case len(s.ModifiedStatus) > 0:
		return Modified, s.ModifiedStatus[0].String()
	case v.Status != health.Current: // such as the zero Verdict that comes with an error
		return NotReady, "not ready"
	default:
		return Ready, ""
	}
}

func first[T any](list []T, n int) []T { return slices.Clip(list[:min(len(list), n)]) }
