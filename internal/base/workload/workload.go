// Package workload reads the end of a Pod or a Job.
package workload

import (
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// FailedAt is the last change of a condition of a Pod or Job that has ended in
// failure. It is zero for any other object.
func FailedAt(obj *unstructured.Unstructured) time.Time {
	if kind := obj.GroupVersionKind().GroupKind().String(); kind != "Pod" && kind != "Job.batch" {
		return time.Time{}
	}
	phase, _, _ := unstructured.NestedString(obj.Object, "status", "phase")
	value, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "status", "conditions")
	conditions, _ := value.([]any)
	// A Pod that always restarts has Succeeded only if it was stopped.
	policy, _, _ := unstructured.NestedString(obj.Object, "spec", "restartPolicy")
	failed, last := phase == "Failed" || (phase == "Succeeded" && policy == "Always"), obj.GetCreationTimestamp().Add(time.Second)
	for _, item := range conditions {
		c, _ := item.(map[string]any)
		failed = failed || (c["type"] == "Failed" && c["status"] == "True")
		// The kubelet can remove the sandbox after the replacement has been made.
		if c["type"] == "PodReadyToStartContainers" {
			continue
		}
		changed, _ := c["lastTransitionTime"].(string)
		if t, err := time.Parse(time.RFC3339, changed); err == nil && t.After(last) {
			last = t
		}
	}
	if !failed {
		return time.Time{}
	}
	return last
}
