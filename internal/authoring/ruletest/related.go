package ruletest

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/input/manifest"
	"github.com/celhealth/celhealth/internal/input/yamlfile"
	"github.com/celhealth/celhealth/pkg/health"
)

// readRelated never returns nil, since an empty list means that no other object exists.
func readRelated(n yamlfile.Node) []*unstructured.Unstructured {
	objects := []*unstructured.Unstructured{}
	for _, item := range n.Items() {
		object := decodeMapping(item)
		if err := manifest.CheckType(object); object != nil && err != nil {
			item.Faultf("%v", err)
		}
		objects = append(objects, &unstructured.Unstructured{Object: object})
	}
	return objects
}

// diagnose takes a step's related objects for all that the cluster holds. A
// step without any is judged by its object alone.
func (r *Runner) diagnose(ctx context.Context, history *health.History, step Step) (health.Result, health.Explanation, error) {
	var related health.Related
	for {
		d, explanation, err := r.evaluator.ExplainDiagnosis(ctx, history, &unstructured.Unstructured{Object: step.Object}, &related)
		if err != nil || len(d.Needs) == 0 || step.Related == nil {
			return d.Result, explanation, err
		}
		for _, need := range d.Needs {
			var objects []*unstructured.Unstructured
			for _, obj := range step.Related {
				if obj.GroupVersionKind().GroupKind() == need.GroupKind() {
					objects = append(objects, obj)
				}
			}
			related.Add(need, objects, nil)
		}
	}
}
