package replay

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// causes answers the search for causes from the objects recorded so far, and
// knows whose verdict a change can alter. The zero value is ready.
type causes struct {
	// objects are by their own topics, and askers by those of their needs.
	objects, askers related.Index[*object]
}

func (c *causes) judge(ctx context.Context, ev *health.Evaluator, o *object, opts bundle.Options) (item bundle.Item, _ error) {
	var topics []string
	list := related.Each(func(need health.Need) ([]*unstructured.Unstructured, error) {
		topics = append(topics, related.TopicsFor(need)...)
		return c.list(need)
	})
	opts.Related = &health.Related{Narrow: true}
	err := related.Resolve(ctx, opts.Related, list, func() (_ []health.Need, err error) {
		item, err = bundle.Judge(ctx, ev, o.last, opts)
		return item.Needs, err
	})
	c.askers.Set(o, topics)
	return item, err
}

// list is partial, since what a recording lacks may never have been watched,
// unless a cause in it is known to be gone. As in a file, a search by labels or owner is whole
// if the recording has anything of its kind there.
func (c *causes) list(need health.Need) (objects []*unstructured.Unstructured, partial error) {
	if need.Name != "" || !c.objects.Has(related.TopicsFor(related.Whole(need))) {
		partial = health.ErrPartial
	}
	for _, o := range c.objects.Find(related.TopicsFor(need)) {
		if !o.deleted {
			objects = append(objects, o.last)
		} else if o.order == 0 {
			partial = nil
		}
	}
	return objects, partial
}

// changed returns the objects to judge again, in their order.
func (c *causes) changed(o *object) []*object {
	topics := related.TopicsOf(o.last)
	stale := c.askers.Find(slices.Concat(c.objects.Topics(o), topics))
	c.objects.Set(o, topics)
	slices.SortFunc(stale, func(a, b *object) int { return a.order - b.order })
	return stale
}
