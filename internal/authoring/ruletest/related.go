package ruletest

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
	"github.com/celhealth/celhealth/internal/model/related"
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
func (r *Runner) diagnose(ctx context.Context, history *health.History, step Step) (health.Diagnosis, health.Explanation, error) {
	var (
		known       health.Related
		d           health.Diagnosis
		explanation health.Explanation
	)
	list := related.Each(func(need health.Need) ([]*unstructured.Unstructured, error) {
		return slices.DeleteFunc(slices.Clone(step.Related), func(obj *unstructured.Unstructured) bool {
			return obj.GroupVersionKind().GroupKind() != need.GroupKind()
		}), nil
	})
	err := related.Resolve(ctx, &known, list, func() (_ []health.Need, err error) {
		d, explanation, err = r.evaluator.ExplainDiagnosis(ctx, history, &unstructured.Unstructured{Object: step.Object}, &known)
		if step.Related == nil {
			return nil, err
		}
		return d.Needs, err
	})
	return d, explanation, err
}
