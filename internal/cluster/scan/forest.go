package scan

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/origin"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

const (
	// maxAge is how long a Job or Pod that ended in failure stays news.
	maxAge = 24 * time.Hour
	// maxOverdue is how long past its grace period a Pod may take to go.
	maxOverdue = time.Minute
	// maxOwners ends a chain of owners that is a cycle.
	maxOwners = 20
)

var (
	pod        = schema.GroupVersionKind{Version: "v1", Kind: "Pod"}
	replicaSet = schema.GroupVersionKind{Group: "apps", Version: "v1", Kind: "ReplicaSet"}
)

// forest is the scanned objects, each below its owner. An object is its index.
type forest struct {
	nodes []node
	items []bundle.Item
	now   time.Time
	byUID map[types.UID]int
	// fluxOf gives the HelmRelease behind a Helm release.
	fluxOf map[bundle.Ref]*bundle.Ref
}

func newForest(nodes []node, items []bundle.Item, now time.Time) *forest {
	f := &forest{nodes, items, now, make(map[types.UID]int, len(items)), map[bundle.Ref]*bundle.Ref{}}
	for i, n := range nodes {
		if uid := items[i].UID; uid != "" {
			f.byUID[uid] = i
		}
		if n.helm != nil && n.flux != nil && isKind(*n.flux, origin.HelmRelease) {
			f.fluxOf[*n.helm] = n.flux
		}
	}
	return f
}

// chain is the object and those of its owners that were scanned, upwards.
func (f *forest) chain(i int) []int {
	chain := []int{i}
	for len(chain) < maxOwners {
		owner, ok := f.byUID[f.nodes[chain[len(chain)-1]].ownerUID()]
		if !ok || slices.Contains(chain, owner) {
			break
		}
		chain = append(chain, owner)
	}
	return chain
}

// ownerOf is the release that an object belongs to, or else its top owner, or else itself.
func (f *forest) ownerOf(i int) bundle.Ref {
	chain := f.chain(i)
	for _, j := range chain {
		if ref := f.items[j].Ref; isKind(ref, origin.HelmRelease) || isKind(ref, origin.Kustomization) {
			return ref
		}
	}
	// Owners hand labels down, so the highest that has them is the one that was applied.
	for _, j := range slices.Backward(chain) {
		switch n := f.nodes[j]; {
		case n.flux != nil:
			return *n.flux
		case n.helm != nil && f.fluxOf[*n.helm] != nil:
			return *f.fluxOf[*n.helm]
		case n.helm != nil:
			return *n.helm
		}
	}
	top := chain[len(chain)-1]
	owner := f.nodes[top].owner
	if _, scanned := f.byUID[f.nodes[top].ownerUID()]; owner == nil || scanned {
		return f.items[top].Ref
	}
	// An owner that was not scanned may be cluster-scoped, so it gets no namespace.
	return bundle.Ref{APIVersion: owner.APIVersion, Kind: owner.Kind, Name: owner.Name}
}

// isOld is true of a Job or Pod that failed long ago, and of that Job's Pods. One
// that a release holds is still asked for, and never old.
func (f *forest) isOld(i int) bool {
	if chain := f.chain(i); len(chain) > 1 && !f.nodes[chain[1]].failed.IsZero() {
		i = chain[1]
	}
	n := f.nodes[i]
	return !n.failed.IsZero() && f.now.Sub(n.failed) > maxAge && (n.owner != nil || (n.flux == nil && n.helm == nil))
}

// isSpokenFor is true of a Pod or ReplicaSet that its workload has replaced, or
// whose workload is a finding with causes of its own choosing.
func (f *forest) isSpokenFor(i int) bool {
	isPart := func(j int) bool { return isKind(f.items[j].Ref, pod) || isKind(f.items[j].Ref, replicaSet) }
	chain, n := f.chain(i), f.nodes[i]
	if !isPart(i) || len(chain) == 1 {
		return false
	}
	if !n.deleted.IsZero() {
		// One that is stuck is news whatever its workload says.
		return f.now.Sub(n.deleted) < maxOverdue
	}
	if owner := f.items[chain[1]]; !n.failed.IsZero() && owner.Status == health.Current && owner.Reason != health.ReasonNoRule && !owner.Source.Guess {
		return true
	}
	for _, owner := range chain[1:] {
		if slices.ContainsFunc(f.items[owner].Causes, func(cause bundle.Item) bool { return isKind(cause.Ref, pod) || isKind(cause.Ref, replicaSet) }) {
			return true
		}
		if !isPart(owner) {
			break
		}
	}
	return false
}
