// Package bundle gives one verdict for a set of objects.
package bundle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// Item is the verdict on one object of a set.
type Item struct {
	APIVersion, Kind, Namespace, Name string
	health.Result
	// Explanation is set only when one was asked for.
	Explanation *health.Explanation
}

// NewItem pairs a result with the identity of its object.
func NewItem(obj *unstructured.Unstructured, result health.Result) Item {
	return Item{APIVersion: obj.GetAPIVersion(), Kind: obj.GetKind(), Namespace: obj.GetNamespace(), Name: obj.GetName(), Result: result}
}

// String names the object as Kind/namespace/name, safe to print.
func (i Item) String() string {
	parts := slices.DeleteFunc([]string{i.Kind, i.Namespace, i.Name}, func(s string) bool { return s == "" })
	return text.Message(strings.Join(parts, "/"))
}

// Verdict is the verdict on a set.
type Verdict struct {
	// Status is the worst of the items': Failed, Unknown, InProgress or Current.
	Status  health.Status
	Message string
	// RequeueAfter is the earliest of the items', or zero.
	RequeueAfter time.Duration
	Items        []Item
}

// Summarize gives the verdict on items. Their order does not matter.
func Summarize(items []Item) Verdict {
	v := Verdict{Status: health.Current, Items: items}
	current := 0
	var worst *Item
	for i := range items {
		item := &items[i]
		if item.RequeueAfter > 0 && (v.RequeueAfter == 0 || item.RequeueAfter < v.RequeueAfter) {
			v.RequeueAfter = item.RequeueAfter
		}
		if item.Status == health.Current {
			current++
		} else if worst == nil || worseFirst(item, worst) < 0 {
			worst = item
		}
	}
	v.Message = fmt.Sprintf("%d of %s current", current, text.Count(len(items), "object"))
	if worst != nil {
		v.Status = severities[severity(worst.Status)]
		v.Message = text.Message(fmt.Sprintf("%s; %s is %s: %s", v.Message, worst, worst.Status, worst.Message))
	}
	return v
}

var severities = []health.Status{health.Current, health.InProgress, health.Unknown, health.Failed}

// severity ranks a status it does not know as Unknown.
func severity(s health.Status) int {
	if s == health.NotFound || s == health.Terminating {
		s = health.InProgress
	}
	if !slices.Contains(severities, s) {
		s = health.Unknown
	}
	return slices.Index(severities, s)
}

func worseFirst(a, b *Item) int {
	return cmp.Or(
		cmp.Compare(severity(b.Status), severity(a.Status)),
		cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name),
		cmp.Compare(a.Status, b.Status), cmp.Compare(a.Message, b.Message),
	)
}
