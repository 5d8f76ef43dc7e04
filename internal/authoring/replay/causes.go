package replay

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// causes answers the search for causes from the objects recorded so far, and
// knows whose verdict a change can alter. The zero value is ready.
type causes struct {
	byKind   map[schema.GroupKind][]*object
	searches []*search
}

// search is shared by the objects of one namespace.
type search struct {
	namespace string
	related   health.Related
	// needs are the lists in related, and askers the objects that may have read them.
	needs  []health.Need
	askers []*object
}

func (c *causes) add(kind schema.GroupKind, o *object) {
	if c.byKind == nil {
		c.byKind = map[schema.GroupKind][]*object{}
	}
	c.byKind[kind] = append(c.byKind[kind], o)
}

func (c *causes) judge(ctx context.Context, ev *health.Evaluator, o *object, opts bundle.Options) (bundle.Item, error) {
	s := c.searchIn(o.last.GetNamespace())
	opts.Related = &s.related
	for {
		item, err := bundle.Judge(ctx, ev, o.last, opts)
		if err != nil || (item.Status == health.Current && item.Reason != health.ReasonExcused) {
			return item, err
		}
		if !slices.Contains(s.askers, o) {
			s.askers = append(s.askers, o)
		}
		if len(item.Needs) == 0 {
			return item, nil
		}
		for _, need := range item.Needs {
			objects, partial := c.list(need)
			s.related.Add(need, objects, partial)
		}
		s.needs = append(s.needs, item.Needs...)
	}
}

func (c *causes) searchIn(namespace string) *search {
	i := slices.IndexFunc(c.searches, func(s *search) bool { return s.namespace == namespace })
	if i < 0 {
		i, c.searches = len(c.searches), append(c.searches, &search{namespace: namespace})
	}
	return c.searches[i]
}

// list is partial, since what a recording lacks may never have been watched,
// unless a cause in it is known to be gone: a wait lists a kind before it says so.
func (c *causes) list(need health.Need) (objects []*unstructured.Unstructured, partial error) {
	partial = health.ErrPartial
	for _, o := range c.byKind[need.GroupKind()] {
		switch {
		case !covers(need, o.last):
		case !o.deleted:
			objects = append(objects, o.last)
		case !o.inSet:
			partial = nil
		}
	}
	return objects, partial
}

func covers(need health.Need, obj *unstructured.Unstructured) bool {
	return need.GroupKind() == obj.GroupVersionKind().GroupKind() &&
		(need.Namespace == "" || obj.GetNamespace() == "" || need.Namespace == obj.GetNamespace())
}

// changed forgets the lists that hold o, and returns the objects to judge again.
func (c *causes) changed(o *object) (stale []*object) {
	for _, s := range c.searches {
		if slices.ContainsFunc(s.needs, func(need health.Need) bool { return covers(need, o.last) }) {
			stale = append(stale, s.askers...)
			*s = search{namespace: s.namespace}
		}
	}
	return stale
}
