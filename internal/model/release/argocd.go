package release

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/bundle"
)

func readApplication(r *Release) {
	phase := r.text("status", "operationState", "phase")
	r.Applied = r.text("status", "sync", "status") == "Synced" && phase != "Running" && phase != "Terminating"
	server := strings.TrimSuffix(r.text("spec", "destination", "server"), "/")
	r.Remote = !slices.Contains([]string{"", "https://kubernetes.default.svc", "in-cluster"}, cmp.Or(server, r.text("spec", "destination", "name")))
	if r.WaitsForAll = true; r.Applied {
		r.Inventory = []bundle.Ref{}
	}
	for _, e := range r.entries("status", "resources") {
		// What is only waiting to be pruned no longer belongs to it.
		if e["hook"] != true && e["requiresPruning"] != true {
			r.Inventory = append(r.Inventory, e.ref(schema.GroupVersion{Group: e.text("group"), Version: e.text("version")}.String()))
		}
	}
	r.exempt = func(live *unstructured.Unstructured) string {
		if live.GetAnnotations()["argocd.argoproj.io/ignore-healthcheck"] == "true" {
			return "it is marked for Argo CD not to check"
		}
		return ""
	}
}
