package scan

import (
	"slices"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// causes holds the fullest account of each object in the findings' trees. One tree
// leaves out the causes of an object that it meets a second time.
type causes map[identity.ID]*bundle.Item

func idOf(item *bundle.Item) identity.ID { return identity.OfRef(item.Ref) }

// isObject is false of an Event, and of a rule's words about what it did not find.
func isObject(item *bundle.Item) bool {
	return item.UID != "" || (item.Status == health.NotFound && item.Name != "")
}

func causesOf(groups []Group) causes {
	c := causes{}
	var add func([]bundle.Item)
	add = func(items []bundle.Item) {
		for i := range items {
			item := &items[i]
			if known := c[idOf(item)]; isObject(item) && (known == nil || len(known.Causes) == 0) {
				c[idOf(item)] = item
			}
			add(item.Causes)
		}
	}
	for _, g := range groups {
		add(g.Items)
	}
	for _, g := range groups {
		for i := range g.Items {
			c[idOf(&g.Items[i])] = &g.Items[i]
		}
	}
	return c
}

// path leads from a finding through the likeliest cause of each object to its root cause.
func (c causes) path(item *bundle.Item) []*bundle.Item {
	path := []*bundle.Item{item}
	for {
		i := slices.IndexFunc(item.Causes, func(cause bundle.Item) bool { return isObject(&cause) })
		if i < 0 {
			return path
		}
		if item = c[idOf(&item.Causes[i])]; slices.Contains(path, item) {
			return path
		}
		path = append(path, item)
	}
}

// RootCause is the deepest object among the likeliest causes of one of the report's
// items. It is the item itself if no other object explains it.
func (r Report) RootCause(item bundle.Item) bundle.Ref {
	if known := r.causes[idOf(&item)]; known != nil {
		path := r.causes.path(known)
		return path[len(path)-1].Ref
	}
	return item.Ref
}

// shared maps each finding whose root cause is another's too to the object at which
// all their paths have met: an Issuer, say, and not the Secret that it lacks.
func (c causes) shared(groups []Group) map[*bundle.Item]*bundle.Item {
	members, common := map[*bundle.Item][]*bundle.Item{}, map[*bundle.Item][]*bundle.Item{}
	for _, g := range groups {
		for i := range g.Items {
			path := c.path(&g.Items[i])
			root := path[len(path)-1]
			if members[root] = append(members[root], path[0]); common[root] == nil {
				common[root] = path
			} else {
				common[root] = slices.DeleteFunc(common[root], func(item *bundle.Item) bool { return !slices.Contains(path, item) })
			}
		}
	}
	heads := map[*bundle.Item]*bundle.Item{}
	for root, findings := range members {
		if len(findings) > 1 {
			for _, item := range findings {
				heads[item] = common[root][0]
			}
		}
	}
	return heads
}
