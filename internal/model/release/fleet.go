package release

import (
	"cmp"
	"encoding/json"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/health"
)

func readBundleDeployment(r *Release) {
	applied := r.text("status", "appliedDeploymentID")
	r.Applied, r.Suspended = applied != "" && applied == r.text("spec", "deploymentID"), r.field("spec", "paused") == true
	// Only the cluster that runs Fleet itself is registered in fleet-local.
	r.Remote = cmp.Or(r.text("metadata", "labels", "fleet.cattle.io/cluster-namespace"), "fleet-local") != "fleet-local"
	r.Credentials, r.WaitsForAll = r.Kind+" "+r.text("spec", "options", "serviceAccount"), true
	if applied != "" {
		r.Inventory = []bundle.Ref{}
	}
	for _, e := range r.entries("status", "resources") {
		r.Inventory = append(r.Inventory, e.ref(e.text("apiVersion")))
	}
}

// Options adds to opts what a BundleDeployment tells Fleet to ignore in its objects.
func (r *Release) Options(opts bundle.Options) (bundle.Options, error) {
	ignore, patches := r.field("spec", "options", "ignore"), r.field("spec", "options", "diff")
	if ignore == nil && patches == nil {
		return opts, nil
	}
	data, err := json.Marshal(map[string]any{"ignore": ignore, "diff": patches})
	if err != nil {
		return opts, err
	}
	own, err := fleet.ParseOptions("spec.options", data)
	if own.MayBeMissing != nil {
		opts.MayBeMissing = own.MayBeMissing
	}
	if own.BeforeJudge != nil {
		opts.BeforeJudge = func(obj *unstructured.Unstructured) *unstructured.Unstructured {
			if obj == r.Object {
				return obj
			}
			return own.BeforeJudge(obj)
		}
	}
	return opts, err
}

// FleetsResult restates a verdict of Fleet's. The zero Summary is ready.
func FleetsResult(summary fleet.Summary) health.Result {
	r := health.Result{Status: health.Current, Reason: health.ReasonNoRule, Message: "ready by Fleet's own verdict"}
	if summary.IsReady() {
		return r
	}
	r.Status, r.Message = health.InProgress, text.Message(cmp.Or(strings.Join(summary.Message, ", "), summary.State, "not ready"))
	if summary.Error {
		r.Status = health.Failed
	}
	return r
}
