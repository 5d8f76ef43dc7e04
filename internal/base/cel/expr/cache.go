package expr

import "sync"

// cacheBytes bounds the estimated size of one generation of cached programs.
const cacheBytes = 16 << 20

var programs = cache{limit: cacheBytes}

// cache keeps two generations of programs. When the young one is full it
// becomes the old one, and whatever was not asked for meanwhile is dropped.
// Unlike an LRU list, a hit needs only a read lock.
type cache struct {
	mu          sync.RWMutex
	young, old  map[text]*Program
	size, limit int
}

func (c *cache) get(key text) (*Program, bool) {
	c.mu.RLock()
	p, young := c.young[key]
	if !young {
		p = c.old[key]
	}
	c.mu.RUnlock()
	if !young && p != nil {
		c.put(p)
	}
	return p, p != nil
}

func (c *cache) put(p *Program) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.young == nil || c.size+p.size > c.limit {
		c.old, c.young, c.size = c.young, map[text]*Program{}, 0
	}
	c.young[p.text] = p
	c.size += p.size
}

// ClearCache forgets the compiled programs, so that a benchmark can time a first use.
func ClearCache() {
	programs.mu.Lock()
	defer programs.mu.Unlock()
	programs.young, programs.old = nil, nil
}
