package bundle

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/health"
)

var (
	rolloutKind     = schema.GroupKind{Group: "argoproj.io", Kind: "Rollout"}
	experimentKind  = schema.GroupKind{Group: "argoproj.io", Kind: "Experiment"}
	analysisRunKind = schema.GroupKind{Group: "argoproj.io", Kind: "AnalysisRun"}

	// analysisLevel orders the kinds by which can control which, so that no chain is a cycle.
	analysisLevel = map[schema.GroupKind]int{rolloutKind: 1, experimentKind: 2, analysisRunKind: 3, batchJobKind: 4}
)

// analysis places an object in an Argo Rollout's test of a revision. It is equal
// for a run and its retry. Of the Rollout itself it has only the current revision.
type analysis struct {
	kind           schema.GroupKind
	controller     instance
	revision, step string
}

// instance tells an object from an earlier one of the same name.
type instance struct {
	id  identity.ID
	uid types.UID
}

// analysisOf is nil for an object that has no part in one.
func analysisOf(obj *unstructured.Unstructured, ref Ref) *analysis {
	kind := ref.id().GroupKind
	if kind == rolloutKind {
		revision, _, _ := unstructured.NestedString(obj.Object, "status", "currentPodHash")
		return &analysis{kind: kind, revision: revision}
	}
	if analysisLevel[kind] == 0 {
		return nil
	}
	owner := metav1.GetControllerOfNoCopy(obj)
	if owner == nil {
		return nil
	}
	controller := Ref{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: ref.Namespace, Name: owner.Name}.id()
	if level := analysisLevel[controller.GroupKind]; level == 0 || level >= analysisLevel[kind] {
		return nil
	}
	labels := obj.GetLabels()
	return &analysis{kind, instance{controller, owner.UID}, labels["rollouts-pod-template-hash"], labels["rollout-type"] + "/" + labels["step-index"]}
}

// replacedAnalyses returns why each failed AnalysisRun or Experiment no longer counts,
// by its place among the items: its Rollout is at another revision, or has retried the
// step. It takes the runs and Jobs that it controls with it.
func replacedAnalyses(items []Item) map[int]string {
	var (
		failed []int
		parts  = map[instance]*Item{}
		newest = map[analysis]time.Time{}
	)
	for i := range items {
		item := &items[i]
		if item.attempt == nil || item.attempt.analysis == nil {
			continue
		}
		parts[instance{item.id(), item.UID}] = item
		if a := item.attempt; a.created.After(newest[*a.analysis]) {
			newest[*a.analysis] = a.created
		}
		if item.Status == health.Failed && item.Drift == nil {
			failed = append(failed, i)
		}
	}
	why := map[int]string{}
	for _, i := range failed {
		run := &items[i]
		for run != nil && run.attempt.analysis.controller.id.GroupKind != rolloutKind {
			run = parts[run.attempt.analysis.controller]
		}
		if run == nil || run.attempt.analysis.revision == "" {
			continue
		}
		a := run.attempt.analysis
		switch rollout := parts[a.controller]; {
		case rollout != nil && rollout.attempt.analysis.revision != "" && rollout.attempt.analysis.revision != a.revision:
			why[i] = "it failed, but " + rollout.Ref.String() + " is at another revision"
		case newest[*a].After(run.attempt.created):
			why[i] = "it failed, and " + a.controller.id.String() + " has retried that step"
		}
	}
	return why
}
