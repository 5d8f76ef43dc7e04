// Package helm reads the records that Helm 3 and 4 keep of a release, in Secrets
// or ConfigMaps, and gives the release one verdict. It does no I/O and does not
// import Helm.
//
// List the records with [Selector], take the [Newest], [Decode] it, fetch what
// its [Release.Set] and [Release.Unnamed] ask for, and call [Release.Assess].
//
// A release's values are never decoded. Nothing from its manifest but names and
// field paths reaches a verdict or an error.
package helm

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/helmrecord"
)

// Selector returns the label selector for the records of a release.
func Selector(release string) string { return "owner=helm,name=" + release }

// Newest returns the record of the release's highest revision, or nil if
// objects holds none. Give it the objects of one namespace.
func Newest(release string, objects []*unstructured.Unstructured) *unstructured.Unstructured {
	var newest *unstructured.Unstructured
	highest := 0
	for _, obj := range objects {
		if name, revision, ok := helmrecord.Identify(obj); ok && name == release && (newest == nil || revision > highest) {
			newest, highest = obj, revision
		}
	}
	return newest
}
