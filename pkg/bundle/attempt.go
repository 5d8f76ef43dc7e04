package bundle

import (
	"strings"
	"time"
	"unique"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/workload"
	"github.com/celhealth/celhealth/pkg/health"
)

var (
	podKind        = schema.GroupKind{Kind: "Pod"}
	batchJobKind   = schema.GroupKind{Group: "batch", Kind: "Job"}
	deploymentKind = schema.GroupKind{Group: "apps", Kind: "Deployment"}
)

// attempt is a Pod or Job that a controller made. One that has failed stays in
// the cluster after its controller has made the next.
type attempt struct {
	series  unique.Handle[series]
	created time.Time
	failure *failure // nil unless it ended in failure
	// analysis is set, in place of series and failure, for an Argo Rollout and what it runs.
	analysis *analysis
}

// series is the attempts that replace each other.
type series struct {
	workload identity.ID
	uid      string
	// part tells apart the work of one controller, such as the indexes of a Job.
	part string
}

type failure struct {
	at time.Time
	// controller is zero if its verdict does not cover this attempt.
	controller identity.ID
}

func attemptOf(obj *unstructured.Unstructured, ref Ref) *attempt {
	if a := analysisOf(obj, ref); a != nil {
		return &attempt{created: obj.GetCreationTimestamp().Time, analysis: a}
	}
	kind := ref.id().GroupKind
	if kind != podKind && kind != batchJobKind {
		return nil
	}
	owner := metav1.GetControllerOfNoCopy(obj)
	// A Job of any other controller may be the only one that it will make, and a Node says nothing of its static Pods.
	if owner == nil || owner.Kind == "Node" || (kind == batchJobKind && owner.Kind != "CronJob") {
		return nil
	}
	controller := Ref{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: ref.Namespace, Name: owner.Name}.id()
	a := &attempt{series: unique.Make(seriesOf(obj, controller, string(owner.UID))), created: obj.GetCreationTimestamp().Time}
	if at := workload.FailedAt(obj); !at.IsZero() {
		a.failure = &failure{at: at}
		// A CronJob's status leaves out the Jobs of kubectl create job --from.
		if annotation(obj, "cronjob.kubernetes.io/instantiate") != "manual" {
			a.failure.controller = controller
		}
	}
	return a
}

func seriesOf(obj *unstructured.Unstructured, controller identity.ID, uid string) series {
	s := series{workload: controller, uid: uid}
	switch controller.GroupKind.String() {
	case "ReplicaSet.apps":
		hash, _, _ := unstructured.NestedString(obj.Object, "metadata", "labels", "pod-template-hash")
		if name, ok := strings.CutSuffix(controller.Name, "-"+hash); ok {
			return series{workload: identity.ID{Namespace: controller.Namespace, Name: name, GroupKind: deploymentKind}}
		}
	case "DaemonSet.apps":
		s.part, _, _ = unstructured.NestedString(obj.Object, "spec", "nodeName")
	case "Job.batch":
		s.part = annotation(obj, "batch.kubernetes.io/job-completion-index")
	case "CronJob.batch", "ReplicationController":
	default:
		// The next Pod of a StatefulSet or a workflow does other work.
		s.part = obj.GetName()
	}
	return s
}

// replacedAttempts returns why each failed attempt no longer counts, by its
// place among the items: the set holds a later attempt, or holds its controller,
// whose own verdict then says how the work stands.
func replacedAttempts(items []Item) map[int]string {
	var (
		why         = replacedAnalyses(items)
		jobs, pods  []int
		controllers = map[identity.ID]*Item{}
		newest      = map[unique.Handle[series]]*Item{}
	)
	for i := range items {
		a := items[i].attempt
		if a == nil || a.failure == nil || items[i].Status != health.Failed || items[i].Drift != nil {
			continue
		}
		controllers[a.failure.controller], controllers[a.series.Value().workload], newest[a.series] = nil, nil, &items[i]
		if items[i].Kind == podKind.Kind {
			pods = append(pods, i)
		} else {
			jobs = append(jobs, i)
		}
	}
	if len(newest) == 0 {
		return why
	}
	for i := range items {
		item := &items[i]
		if _, wanted := controllers[item.id()]; wanted && item.Status != health.NotFound {
			controllers[item.id()] = item
		}
		if a := item.attempt; a != nil && newest[a.series] != nil && isNewer(item, newest[a.series]) {
			newest[a.series] = item
		}
	}
	replaced := map[*Item]bool{}
	for i := range why {
		replaced[&items[i]] = true
	}
	// Jobs come first, since one that was replaced takes its Pods with it.
	for _, i := range append(jobs, pods...) {
		a := items[i].attempt
		controller := controllers[a.failure.controller]
		if controller == nil && a.series.Value().workload.GroupKind == deploymentKind {
			controller = controllers[a.series.Value().workload]
		}
		switch next := newest[a.series]; {
		case next != &items[i] && !next.attempt.created.Before(a.failure.at):
			why[i] = "it failed, and " + next.Ref.String() + " has replaced it"
		case replaced[controller]:
			why[i] = "it failed, and " + controller.Ref.String() + " no longer counts"
		case controller != nil && controller.Status != health.Failed && controller.Reason != health.ReasonNoRule && !controller.Source.Guess:
			why[i] = "it failed, but " + controller.Ref.String() + " says how its work stands"
		default:
			continue
		}
		replaced[&items[i]] = true
	}
	return why
}

func isNewer(a, b *Item) bool {
	if a.attempt.created.Equal(b.attempt.created) {
		return a.compare(b.Ref) > 0
	}
	return a.attempt.created.After(b.attempt.created)
}
