// Package helmrecord recognises the Secrets and ConfigMaps in which Helm keeps
// the revisions of a release.
package helmrecord

import (
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Identify returns the release and revision that obj records, if it is a record.
// The helm pack's match expressions make the same test.
func Identify(obj *unstructured.Unstructured) (release string, revision int, ok bool) {
	if obj == nil || !IsName(obj.GetName()) || obj.GetAPIVersion() != "v1" {
		return "", 0, false
	}
	label := func(key string) string {
		value, _, _ := unstructured.NestedString(obj.Object, "metadata", "labels", key)
		return value
	}
	revision, err := strconv.Atoi(label("version"))
	isStorage := obj.GetKind() == "Secret" || obj.GetKind() == "ConfigMap"
	if err != nil || !isStorage || label("owner") != "helm" || label("name") == "" {
		return "", 0, false
	}
	return label("name"), revision, true
}

// IsName reports whether a name is of the form that Helm gives its records.
func IsName(name string) bool { return strings.HasPrefix(name, "sh.helm.release.v1.") }
