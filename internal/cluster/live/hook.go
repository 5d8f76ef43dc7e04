package live

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func isHook(obj *unstructured.Unstructured) bool {
	annotations := obj.GetAnnotations()
	return annotations["helm.sh/hook"] != "" || annotations["argocd.argoproj.io/hook"] != ""
}

// withoutHooks judges a release from inside one of its hooks, which would otherwise wait for itself.
func withoutHooks(assess assessFunc) assessFunc {
	return func(ctx context.Context, ev *health.Evaluator, set bundle.Set, opts bundle.Options) (bundle.Verdict, error) {
		hooks := map[identity.ID]bool{}
		for _, obj := range slices.Concat(set.Desired, set.Live) {
			if isHook(obj) {
				hooks[identity.Of(obj)], hooks[identity.Of(obj).In(set.Namespace)] = true, true
			}
		}
		v, err := assess(ctx, ev, set, opts)
		if err != nil {
			return v, err
		}
		return bundle.Summarize(slices.DeleteFunc(v.Items, func(item bundle.Item) bool {
			isRecord := strings.HasPrefix(item.Name, "sh.helm.release.v1.") && item.APIVersion == "v1"
			return isRecord || hooks[identity.OfRef(item.Ref)]
		}), v.Problems...), nil
	}
}
