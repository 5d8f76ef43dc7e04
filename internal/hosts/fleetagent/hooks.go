package fleetagent

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/health"
)

// Hook has the JSON of a hook in Helm's record.
type Hook struct {
	Manifest string   `json:"manifest"`
	Events   []string `json:"events"`
	LastRun  struct {
		Phase string `json:"phase"`
	} `json:"last_run"`
}

// lateHooks returns the hooks that ran to success after the manifest was applied.
func lateHooks(hooks []Hook) (objects []*unstructured.Unstructured) {
	for _, hook := range hooks {
		if hook.LastRun.Phase == "Succeeded" && slices.ContainsFunc(hook.Events, func(event string) bool { return strings.HasPrefix(event, "post-") }) {
			parsed, _ := manifest.Parse("hook", []byte(hook.Manifest)) // one that cannot be read explains nothing
			objects = append(objects, parsed...)
		}
	}
	return objects
}

func refOf(key fleet.ResourceKey) bundle.Ref {
	return bundle.Ref{APIVersion: key.APIVersion, Kind: key.Kind, Namespace: key.Namespace, Name: key.Name}
}

// byHook reports whether an entry of modifiedStatus is only the work of a hook with
// the object's name. In any doubt the entry stays.
func (u *update) byHook(ctx context.Context, entry fleet.ModifiedStatus, hooks []*unstructured.Unstructured) bool {
	id := identity.OfRef(refOf(entry.ResourceKey))
	same := func(objects []*unstructured.Unstructured) []*unstructured.Unstructured {
		return slices.DeleteFunc(slices.Clone(objects), func(obj *unstructured.Unstructured) bool {
			other := identity.Of(obj)
			return other != id && (other.Namespace != "" || other.In(u.Namespace) != id) && other.In("") != id
		})
	}
	if hooks = same(hooks); entry.Delete || len(hooks) == 0 {
		return false
	}
	set := bundle.Set{Desired: slices.Concat(same(u.Manifest), hooks), Namespace: id.Namespace, Live: same(u.Live)}
	// Fleet finds its objects by a label, which the hook's copy may lack.
	if entry.Exist {
		obj := new(unstructured.Unstructured)
		obj.SetGroupVersionKind(refOf(entry.ResourceKey).GroupVersionKind())
		u.unwatched = true
		if (reader{u.cluster}).Get(ctx, client.ObjectKey{Namespace: id.Namespace, Name: id.Name}, obj) != nil {
			return false
		}
		set.Live = []*unstructured.Unstructured{obj}
	}
	v, err := bundle.Assess(ctx, u.rules.Evaluator(), set, u.ignored)
	if err != nil || len(v.Items) != 1 {
		return false
	}
	// The health of an object that Fleet has found is told apart from its drift.
	item := v.Items[0]
	return item.Drift == nil && (item.Status == health.Current || (!entry.Missing && item.Reason != bundle.ReasonUnreadable))
}
