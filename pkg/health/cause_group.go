package health

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/celhealth/celhealth/internal/base/identity"
)

// group is all that a selector finds. It is the same for every object that has
// that selector, so peers that select each other need not each judge all the rest.
type group struct {
	need     Need
	list     *list
	selector labels.Selector
}

// crowdSize is the size from which a group is sampled.
const crowdSize = 32

// crowd is what one search learned of a large group. Later searches judge only
// its sample, and count the other members by the trouble that they had.
type crowd struct {
	sample []*listed
	// troubles holds the likeness of each member that is neither Current nor in the sample.
	troubles map[identity.ID]likeness
	counts   map[likeness]int
	needs    []Need
	// It holds until a list is added, or a member's verdict may change.
	adds  int
	from  time.Time
	lasts time.Duration
}

type crowdKey struct {
	need      Need
	effect    Effect
	place     place
	evaluator *Evaluator
	history   *History
}

// followGroup also returns how many different causes it left out.
func (s *search) followGroup(l lead, at place) (causes []*node, left int, err error) {
	g := l.group
	// Its members are being listed further up.
	if s.open[g.need] {
		s.cuts++
		return nil, 0, nil
	}
	s.open[g.need] = true
	defer delete(s.open, g.need)

	key, now := crowdKey{g.need, l.effect, at, s.evaluator, s.history}, s.evaluator.now()
	if stored, ok := g.list.crowds.Load(key); ok {
		if c := stored.(*crowd); c.adds == s.related.adds && !now.Before(c.from) && (c.lasts == 0 || now.Sub(c.from) < c.lasts) {
			for _, need := range c.needs {
				_, _ = s.list(need) // only to ask for it again
			}
			causes, _, err = s.followAll(leadsTo(c.sample, l.effect), at)
			return causes, c.addCounts(causes, s.root), err
		}
	}
	members := g.list.matching(g.need.Namespace, g.selector)
	if causes, _, err = s.followAll(leadsTo(members, l.effect), at); err == nil && len(members) >= crowdSize && !s.related.Narrow {
		c := s.sample(members, causes)
		c.adds, c.from = s.related.adds, now
		g.list.crowds.Store(key, c)
	}
	return causes, 0, err
}

// sample keeps the members that a tree could show, whichever one is at its root.
func (s *search) sample(members []*listed, causes []*node) *crowd {
	c := &crowd{troubles: map[identity.ID]likeness{}, counts: map[likeness]int{}, needs: slices.Collect(maps.Keys(s.asked))}
	kept, alike := map[identity.ID]bool{}, map[likeness]int{}
	keepSoonest := func(after func(*node) time.Duration) {
		timed := slices.DeleteFunc(slices.Clone(causes), func(n *node) bool { return after(n) <= 0 })
		slices.SortFunc(timed, func(a, b *node) int { return cmp.Compare(after(a), after(b)) })
		for _, n := range timed[:min(len(timed), 2)] {
			kept[n.id()] = true
		}
	}
	keepSoonest(func(n *node) time.Duration { return n.RequeueAfter })
	keepSoonest(func(n *node) time.Duration { return n.FailsAt.Sub(time.Unix(0, 0)) })
	for _, n := range slices.SortedStableFunc(slices.Values(causes), moreTelling) {
		c.lasts = sooner(c.lasts, n.RequeueAfter)
		if seen := alike[n.likeness]; seen == 1 || (seen == 0 && len(alike) <= maxCausesShown) {
			alike[n.likeness]++
			kept[n.id()] = true
		} else if !kept[n.id()] {
			c.troubles[n.id()] = n.likeness
			c.counts[n.likeness]++
		}
	}
	// A member that is still being searched has no verdict yet.
	c.sample = slices.DeleteFunc(members, func(o *listed) bool { return !kept[o.id] && s.visited[o.id].node != nil })
	return c
}

// addCounts counts the other members, but for root, on the causes that they are
// like. It returns how many troubles are like none.
func (c *crowd) addCounts(causes []*node, root identity.ID) (left int) {
	own, isMember := c.troubles[root]
	added := map[likeness]bool{}
	for _, n := range causes {
		if count := c.counts[n.likeness]; count > 0 && !added[n.likeness] {
			if n.Similar, added[n.likeness] = count, true; isMember && n.likeness == own {
				n.Similar--
			}
		}
	}
	if isMember && c.counts[own] == 1 {
		added[own] = true
	}
	return len(c.counts) - len(added)
}
