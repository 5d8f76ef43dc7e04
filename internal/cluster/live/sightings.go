package live

import (
	"context"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// sightings holds the last state of each object that a wait has seen, so that
// deleting the one that is not Current cannot end the wait in success.
type sightings map[identity]*unstructured.Unstructured

// identity has no version, since the server's preferred one can change.
type identity struct {
	kind            schema.GroupKind
	namespace, name string
}

func identityOf(ref bundle.Ref) identity {
	return identity{ref.GroupVersionKind().GroupKind(), ref.Namespace, ref.Name}
}

func (s sightings) record(listing kube.Listing) {
	for _, obj := range slices.AppendSeq(slices.Clone(listing.Deleted), maps.Values(listing.Objects)) {
		if obj.GetDeletionTimestamp() != nil {
			// A status says little once deletion has begun. A Job's is the exception:
			// its TTL can remove it before any look has seen it finish.
			if obj.GetKind() != "Job" {
				continue
			}
			obj = obj.DeepCopy()
			obj.SetDeletionTimestamp(nil)
		}
		s[identityOf(bundle.RefOf(obj))] = obj
	}
}

// lost returns an item for each object that has gone from set without becoming
// Current. It is not for a hook, or for what a controller replaces, such as a Pod.
func (l *look) lost(ctx context.Context, set bundle.Set) (map[identity]bundle.Item, error) {
	if len(set.Unreadable) > 0 {
		return nil, nil
	}
	gone := maps.Clone(l.seen)
	for _, obj := range set.Live {
		delete(gone, identityOf(bundle.RefOf(obj)))
	}
	lost := map[identity]bundle.Item{}
	for id, obj := range gone {
		last, err := bundle.Judge(ctx, l.Evaluator, obj, bundle.Options{BeforeJudge: l.Options.BeforeJudge})
		if err != nil {
			return nil, err
		}
		if last.Status == health.Current || metav1.GetControllerOf(obj) != nil || obj.GetAnnotations()["helm.sh/hook"] != "" {
			delete(l.seen, id)
			continue
		}
		lost[id] = missing(last.Ref, "it went away before it became Current")
	}
	return lost, nil
}
