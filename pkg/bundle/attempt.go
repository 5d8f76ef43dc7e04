package bundle

import (
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/sets/workload"
	"github.com/celhealth/celhealth/pkg/health"
)

var (
	podKind        = schema.GroupKind{Kind: "Pod"}
	batchJobKind   = schema.GroupKind{Group: "batch", Kind: "Job"}
	replicaSetKind = schema.GroupKind{Group: "apps", Kind: "ReplicaSet"}
	deploymentKind = schema.GroupKind{Group: "apps", Kind: "Deployment"}
)

// attempt is a Pod or Job that a controller made. One that has failed stays in
// the cluster after its controller has made the next.
type attempt struct {
	series
	created time.Time
	// failed is when it ended in failure, or zero.
	failed time.Time
	// deployment is the name of the Deployment above a Pod's ReplicaSet, if it has one.
	deployment string
}

// series is the attempts that replace each other.
type series struct {
	controller identity
	uid        string
	// index tells apart the parts of an Indexed Job.
	index string
}

func attemptOf(obj *unstructured.Unstructured, ref Ref) *attempt {
	kind := ref.identity().GroupKind
	if kind != podKind && kind != batchJobKind {
		return nil
	}
	for _, owner := range obj.GetOwnerReferences() {
		controller := Ref{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: ref.Namespace, Name: owner.Name}.identity()
		// A Job of any other controller may be the only one that it will make.
		if owner.Controller == nil || !*owner.Controller || (kind == batchJobKind && owner.Kind != "CronJob") {
			continue
		}
		a := &attempt{
			series:  series{controller, string(owner.UID), annotation(obj, "batch.kubernetes.io/job-completion-index")},
			created: obj.GetCreationTimestamp().Time, failed: workload.FailedAt(obj),
		}
		hash, _, _ := unstructured.NestedString(obj.Object, "metadata", "labels", "pod-template-hash")
		if name, ok := strings.CutSuffix(owner.Name, "-"+hash); ok && controller.GroupKind == replicaSetKind {
			a.deployment = name
		}
		return a
	}
	return nil
}

// replacedAttempts returns why each failed attempt no longer counts, by its
// place among the items: the set holds a later attempt, or holds its controller,
// whose own verdict then says how the work stands.
func replacedAttempts(items []Item) map[int]string {
	var failed []int
	for i := range items {
		if a := items[i].attempt; a != nil && !a.failed.IsZero() && items[i].Status == health.Failed && items[i].Drift == nil {
			failed = append(failed, i)
		}
	}
	if len(failed) == 0 {
		return nil
	}
	seen, newest := map[identity]*Item{}, map[series]*Item{}
	for i := range items {
		item := &items[i]
		if item.Status != health.NotFound {
			seen[item.identity()] = item
		}
		if a := item.attempt; a != nil {
			if other := newest[a.series]; other == nil || isNewer(item, other) {
				newest[a.series] = item
			}
		}
	}
	why := map[int]string{}
	for _, i := range failed {
		a := items[i].attempt
		controller := seen[a.controller]
		if controller == nil && a.deployment != "" {
			controller = seen[identity{deploymentKind, a.controller.namespace, a.deployment}]
		}
		if next := newest[a.series]; !next.attempt.created.Before(a.failed) {
			why[i] = "it failed, and " + next.Ref.String() + " has replaced it"
		} else if controller != nil && controller.Status != health.Failed && controller.Reason != health.ReasonNoRule {
			why[i] = "it failed, but " + controller.Ref.String() + " says how its work stands"
		}
	}
	return why
}

func isNewer(a, b *Item) bool {
	if a.attempt.created.Equal(b.attempt.created) {
		return a.compare(b.Ref) > 0
	}
	return a.attempt.created.After(b.attempt.created)
}
