package bundle

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/health"
)

// diagnose is the one way in which an object is judged. Without Options.Related
// it looks for no causes.
func diagnose(ctx context.Context, ev *health.Evaluator, obj *unstructured.Unstructured, opts Options) (d health.Diagnosis, e health.Explanation, err error) {
	switch {
	case opts.Related != nil && opts.Explain:
		d, e, err = ev.ExplainDiagnosis(ctx, opts.History, obj, opts.Related)
	case opts.Related != nil:
		d, err = ev.Diagnose(ctx, opts.History, obj, opts.Related)
	case opts.Explain:
		d.Result, e, err = ev.Explain(ctx, opts.History, obj)
	default:
		d.Result, err = ev.Observe(ctx, opts.History, obj)
	}
	return d, e, err
}

func itemsOf(findings []health.Finding) []Item {
	var items []Item
	for _, f := range findings {
		items = append(items, Item{
			Ref: Ref{APIVersion: f.APIVersion, Kind: f.Kind, Namespace: f.Namespace, Name: f.Name},
			UID: f.UID, Result: f.Result, Causes: itemsOf(f.Causes), Similar: f.Similar,
		})
	}
	return items
}

// needsOf asks once for each list, whatever the versions.
func needsOf(items []Item) []health.Need {
	var needs []health.Need
	asked := map[health.Need]bool{}
	for i := range items {
		for _, need := range items[i].Needs {
			key := need
			if key.APIVersion = need.GroupKind().Group; !asked[key] {
				needs, asked[key] = append(needs, need), true
			}
		}
	}
	return needs
}
