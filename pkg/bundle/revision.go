package bundle

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/helmrecord"
	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/health"
)

// record is one revision of a Helm release.
type record struct {
	release  identity.ID
	revision int
}

func recordOf(obj *unstructured.Unstructured) *record {
	name, revision, ok := helmrecord.Identify(obj)
	if !ok {
		return nil
	}
	release := RefOf(obj).id()
	release.Name = name
	return &record{release, revision}
}

// supersede returns items with all but the newest record of each release set
// aside, and the failed attempts that have been replaced.
func supersede(items []Item) []Item {
	newest := map[identity.ID]int{}
	for i := range items {
		if r := items[i].record; r != nil {
			newest[r.release] = max(newest[r.release], r.revision)
		}
	}
	replaced := replacedAttempts(items)
	if len(newest) == 0 && len(replaced) == 0 {
		return items
	}
	items = slices.Clone(items)
	for i, why := range replaced {
		items[i].overrule(health.Current, ReasonSuperseded, why)
	}
	for i := range items {
		if r := items[i].record; r != nil && r.revision < newest[r.release] && items[i].Drift == nil {
			items[i].overrule(health.Current, ReasonSuperseded, fmt.Sprintf("revision %d has replaced revision %d", newest[r.release], r.revision))
		}
	}
	return items
}
