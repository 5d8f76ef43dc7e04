// Package deletion says what holds up an object that is being deleted.
package deletion

import (
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// about matches the types of the conditions that say so, such as
// NamespaceFinalizersRemaining and Cluster API's Deleting.
var about = regexp.MustCompile(`Delet|Remaining|Terminating`)

// Describe names the finalizers, and quotes those conditions. It is not yet safe to print.
func Describe(object map[string]any) string {
	since, _, _ := unstructured.NestedString(object, "metadata", "deletionTimestamp")
	message := "being deleted since " + since
	finalizers, _, _ := unstructured.NestedStringSlice(object, "metadata", "finalizers")
	if object["kind"] == "Namespace" {
		inSpec, _, _ := unstructured.NestedStringSlice(object, "spec", "finalizers")
		finalizers = append(finalizers, inSpec...)
	}
	if len(finalizers) > 0 {
		message += "; waiting for finalizers: " + strings.Join(finalizers, ", ")
	}
	value, _, _ := unstructured.NestedFieldNoCopy(object, "status", "conditions")
	conditions, _ := value.([]any)
	for _, item := range conditions {
		c, _ := item.(map[string]any)
		conditionType, _ := c["type"].(string)
		if words, _ := c["message"].(string); c["status"] == "True" && words != "" && about.MatchString(conditionType) {
			message += "; " + words
		}
	}
	return message
}
