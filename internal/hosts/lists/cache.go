// Package lists fetches the causes for a host that polls, at little cost.
package lists

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/pkg/health"
)

// MaxAge is the longest that a list is kept.
const MaxAge = 30 * time.Second

const (
	// fewLists is how many narrow lists of one kind and namespace are never worth joining.
	fewLists = 8
	// objectsPerList is how many objects cost as much to read as one more request.
	objectsPerList = 5
)

// Fetch makes a request. It returns health.ErrPartial with more than limit objects.
type Fetch func(ctx context.Context, need health.Need, limit int) ([]*unstructured.Unstructured, error)

// Cache shares lists. Everyone who uses one must have the same credentials, and
// the same cluster. The zero value is ready, and safe for concurrent use.
type Cache struct {
	mu    sync.Mutex
	lists map[health.Need]*list
	kinds map[health.Need]*demand // by whole need
}

type list struct {
	related.List
	began time.Time
	done  chan struct{}
	// private is true if it failed for a reason that may be its asker's own, such as a deadline.
	private bool
}

// demand decides whether a kind is read whole, or by each narrow need.
type demand struct {
	// needs are those asked since the start of this period, and before those of the last.
	needs  map[health.Need]bool
	before int
	start  time.Time
	// exceeds is a number of objects that the whole list was found to exceed.
	exceeds int
}

// Get answers a need with a list that was asked for after notBefore.
func (c *Cache) Get(ctx context.Context, need health.Need, notBefore time.Time, fetch Fetch) related.List {
	whole := related.Whole(need)
	if need.Name == "" && need.LabelSelector == "" {
		return c.get(ctx, whole, notBefore, MaxObjects, fetch) // a server cannot select by owner
	}
	if limit := c.worthReading(need); limit > 0 {
		if l := c.get(ctx, whole, notBefore, limit, fetch); l.Err == nil {
			return l
		}
		c.tooLong(whole, limit)
	}
	return c.get(ctx, need, notBefore, MaxObjects, fetch)
}

// worthReading returns how long the whole list may be to cost less than the
// narrow ones, or zero if it is known to be longer.
func (c *Cache) worthReading(need health.Need) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.kinds == nil {
		c.kinds = map[health.Need]*demand{}
	}
	whole := related.Whole(need)
	d := c.kinds[whole]
	if d == nil {
		maps.DeleteFunc(c.kinds, func(_ health.Need, d *demand) bool { return time.Since(d.start) > 4*MaxAge })
		d = new(demand)
		c.kinds[whole] = d
	}
	if time.Since(d.start) > 2*MaxAge {
		d.needs, d.before, d.start = map[health.Need]bool{}, len(d.needs), time.Now()
	}
	d.needs[need] = true
	asked := max(len(d.needs), d.before)
	if asked <= fewLists || asked*objectsPerList < 2*d.exceeds {
		return 0
	}
	return asked * objectsPerList
}

func (c *Cache) tooLong(whole health.Need, limit int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if d := c.kinds[whole]; d != nil {
		d.exceeds = limit
	}
}

func (c *Cache) get(ctx context.Context, need health.Need, notBefore time.Time, limit int, fetch Fetch) related.List {
	for {
		l, isNew := c.claim(need, notBefore)
		if isNew {
			l.Objects, l.Err = fetch(ctx, need, limit)
			isPartial := errors.Is(l.Err, health.ErrPartial)
			if l.private = l.Err != nil && !apierrors.IsForbidden(l.Err) && (!isPartial || limit < MaxObjects); l.private {
				c.forget(l)
			} else {
				time.AfterFunc(MaxAge, func() { c.forget(l) })
			}
			close(l.done)
		}
		select {
		case <-l.done:
			if isNew || !l.private {
				return l.List
			}
		case <-ctx.Done():
			return related.List{Need: need, Err: ctx.Err()}
		}
	}
}

// claim returns a list that is new enough, which the caller must fill in if it is new.
func (c *Cache) claim(need health.Need, notBefore time.Time) (l *list, isNew bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if l := c.lists[need]; l != nil && l.began.After(notBefore) {
		return l, false
	}
	if c.lists == nil {
		c.lists = map[health.Need]*list{}
	}
	c.lists[need] = &list{List: related.List{Need: need}, began: time.Now(), done: make(chan struct{})}
	return c.lists[need], true
}

func (c *Cache) forget(l *list) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.lists[l.Need] == l {
		delete(c.lists, l.Need)
	}
}
