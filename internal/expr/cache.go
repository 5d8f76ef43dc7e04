package expr

import "sync"

// cacheBytes bounds the estimated size of one generation of cached programs.
const cacheBytes = 16 << 20

var programs = cache{limit: cacheBytes}

// cache keeps two generations of programs. When the young one is full it
// becomes the old one, and whatever was not asked for meanwhile is dropped.
// Unlike an LRU list, a hit needs only a read lock.
type cache struct {
	mu         sync.RWMutex
	young, old map[string]cached
	size       int
	limit      int
}

type cached struct {
	program *Program
	size    int
}

func (c *cache) get(source string) (*Program, bool) {
	c.mu.RLock()
	e, young := c.young[source]
	if !young {
		e = c.old[source]
	}
	c.mu.RUnlock()
	if !young && e.program != nil {
		c.put(e.program, e.size)
	}
	return e.program, e.program != nil
}

func (c *cache) put(p *Program, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.young == nil || c.size+size > c.limit {
		c.old, c.young, c.size = c.young, map[string]cached{}, 0
	}
	c.young[p.source] = cached{p, size}
	c.size += size
}
