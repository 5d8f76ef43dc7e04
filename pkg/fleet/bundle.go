package fleet

import (
	"fmt"
	"slices"
	"strings"
)

// BundleState is the state of a bundle on one cluster.
type BundleState string

// The states, from best to worst. Pending and OutOfSync come from Fleet's
// rollout and never from a verdict: a host sets them in Status.Display.
const (
	Ready       BundleState = "Ready"
	NotReady    BundleState = "NotReady"
	Pending     BundleState = "Pending"
	OutOfSync   BundleState = "OutOfSync"
	Modified    BundleState = "Modified"
	WaitApplied BundleState = "WaitApplied"
	ErrApplied  BundleState = "ErrApplied"
)

var statesByRank = []BundleState{Ready, NotReady, Pending, OutOfSync, Modified, WaitApplied, ErrApplied}

// maxQuoted is how many entries of each list Fleet's roll-up message quotes.
const maxQuoted = 4

// BundleSummary counts deployments by state, as the status of a Bundle, GitRepo
// or Cluster does. The zero value is empty.
type BundleSummary struct {
	NotReady     int `json:"notReady,omitempty"`
	WaitApplied  int `json:"waitApplied,omitempty"`
	ErrApplied   int `json:"errApplied,omitempty"`
	OutOfSync    int `json:"outOfSync,omitempty"`
	Modified     int `json:"modified,omitempty"`
	Ready        int `json:"ready"`
	Pending      int `json:"pending,omitempty"`
	DesiredReady int `json:"desiredReady"`
	// NonReadyResources holds the first ten deployments that are not Ready.
	NonReadyResources []NonReadyResource `json:"nonReadyResources,omitempty"`
}

// NonReadyResource is a deployment that is not Ready.
type NonReadyResource struct {
	Name           string           `json:"name,omitempty"`
	State          BundleState      `json:"bundleState,omitempty"`
	Message        string           `json:"message,omitempty"`
	ModifiedStatus []ModifiedStatus `json:"modifiedStatus,omitempty"`
	NonReadyStatus []NonReadyStatus `json:"nonReadyStatus,omitempty"`
}

// Add counts one deployment. A state that Fleet does not have counts as NotReady.
func (b *BundleSummary) Add(name string, s Status) {
	state := s.Display.State
	if !slices.Contains(statesByRank, state) {
		state = NotReady
	}
	b.DesiredReady++
	*b.count(state)++
	if state == Ready || len(b.NonReadyResources) >= maxListed {
		return
	}
	r := NonReadyResource{Name: name, State: state, ModifiedStatus: s.ModifiedStatus, NonReadyStatus: s.NonReadyStatus}
	// In the other states the lists tell the story.
	if (state == ErrApplied || state == WaitApplied) && len(s.Conditions) > 0 {
		r.Message = s.Conditions[0].Message
	}
	b.NonReadyResources = append(b.NonReadyResources, r)
}

func (b *BundleSummary) count(state BundleState) *int {
	return map[BundleState]*int{
		Ready: &b.Ready, NotReady: &b.NotReady, Pending: &b.Pending, OutOfSync: &b.OutOfSync,
		Modified: &b.Modified, WaitApplied: &b.WaitApplied, ErrApplied: &b.ErrApplied,
	}[state]
}

// State returns the worst state that was counted, or Ready if none was.
func (b *BundleSummary) State() BundleState {
	for _, state := range slices.Backward(statesByRank) {
		if *b.count(state) > 0 {
			return state
		}
	}
	return Ready
}

// Message is that of the Ready condition, and is empty when all are Ready. kind
// is what the names given to Add are names of, such as "Cluster" or "Bundle".
func (b *BundleSummary) Message(kind string) string {
	var lines []string
	for _, state := range statesByRank {
		i := slices.IndexFunc(b.NonReadyResources, func(r NonReadyResource) bool { return r.State == state })
		if i < 0 {
			continue
		}
		r := b.NonReadyResources[i]
		subject := kind + " " + r.Name
		if r.Message != "" {
			subject += ": " + r.Message
		}
		lines = append(lines, fmt.Sprintf("%s(%d) [%s]", state, *b.count(state), subject))
		for _, modified := range first(r.ModifiedStatus, maxQuoted) {
			lines = append(lines, modified.String())
		}
		for _, nonReady := range first(r.NonReadyStatus, maxQuoted) {
			lines = append(lines, nonReady.String())
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "; ")
}
