package health

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
)

// Limits on the search for one object's causes. Past one, the message says so.
const (
	maxCauseDepth   = 10
	maxCauseObjects = 20_000
	maxCauseLists   = 200
	// maxRetraced bounds the leads that are followed a second time.
	maxRetraced = 1000
	// maxCausesShown bounds the different causes kept under one object.
	maxCausesShown = 10
)

// search is one walk from an object through its causes.
type search struct {
	ctx       context.Context
	evaluator *Evaluator
	history   *History
	related   *Related
	root      identity.ID

	visited map[identity.ID]visit
	open    map[Need]bool // the groups that are being followed
	// cuts counts the leads that were not followed, for their depth or a cycle.
	cuts, retraced int

	asked map[Need]bool
	kinds map[Need]bool // asked, as whole lists
	needs []Need
	notes []string
}

// place is where a walk meets an object.
type place struct {
	depth int
	// decisive is true if a failure here could fail the root.
	decisive bool
	// warns is true if a warning here would be the root's too.
	warns bool
	// holds is true if the object above is held by this one.
	holds bool
}

// visit is what came of an object.
type visit struct {
	// node is nil while the object's own causes are being searched, which ends cycles.
	node  *node
	place place
	// cut is true if a lead below it was not followed, and tooDeep if its own were not.
	cut, tooDeep bool
}

// visit judges an object and its causes.
func (s *search) visit(obj *unstructured.Unstructured, at place, trace *Explanation) (v visit, err error) {
	q := inquiry{search: s, place: at}
	result, err := s.evaluator.look(s.ctx, s.history, obj, trace, &q)
	if err != nil || (result.Status == Current && len(q.leads) == 0 && q.unread == nil) {
		return visit{node: &node{Finding: Finding{Result: result}}}, err
	}
	n, cuts := newNode(obj, result, cmp.Or(q.subject, result.Message)), s.cuts
	if s.visited == nil {
		s.root, s.visited, s.open = n.id(), map[identity.ID]visit{}, map[Need]bool{}
	}
	if _, again := s.visited[n.id()]; again {
		s.retraced += len(q.leads)
	}
	if s.visited[n.id()] = (visit{}); q.tooDeep {
		s.cuts++
	}
	var warnLeads []lead
	q.leads = slices.DeleteFunc(q.leads, func(l lead) bool {
		if l.effect == EffectWarn {
			warnLeads = append(warnLeads, l)
		}
		return l.effect == EffectWarn
	})
	causes, left, err := s.followAll(q.leads, place{depth: at.depth + 1, decisive: at.decisive && (result.Status == Current || n.heedsOthers())})
	if err != nil {
		return visit{}, err
	}
	if n.remark(q.remarks); result.Status == Current {
		causes = n.hold(causes, q.unread)
	} else {
		causes = slices.DeleteFunc(causes, func(c *node) bool { return c.Status == Current })
	}
	if n.Status == Current {
		return visit{node: n, place: at}, s.warn(n, warnLeads, at)
	}
	if left += n.adopt(causes); left > 0 {
		s.note(fmt.Sprintf("%s under %s left out", text.Count(left, "more cause"), n.name()))
	}
	if events, _ := s.list(eventsNeed(obj.Object)); events != nil {
		n.addEvents(events.warningsAbout(obj.Object, n.subject, s.evaluator.now()))
	}
	return visit{n, at, s.cuts > cuts, q.tooDeep}, nil
}

// warn follows the entries that only warn. They come last, and keep out of the
// History, so that they change no status.
func (s *search) warn(n *node, leads []lead, at place) error {
	if len(leads) == 0 {
		return nil
	}
	if at.depth == 0 {
		s.history, s.visited = nil, map[identity.ID]visit{s.root: {}}
	}
	causes, _, err := s.followAll(leads, place{depth: at.depth + 1, warns: true})
	n.addWarnings(causes)
	return err
}

// followAll returns the causes that may have something to say, and how many more it left out.
func (s *search) followAll(leads []lead, at place) (causes []*node, left int, _ error) {
	for _, l := range leads {
		here := place{at.depth, at.decisive && l.effect.decides(), at.warns, l.effect == EffectHold}
		if l.group != nil {
			members, more, err := s.followGroup(l, here)
			if err != nil {
				return nil, 0, err
			}
			causes, left = append(causes, members...), left+more
			continue
		}
		cause, err := s.follow(l, here)
		if err != nil {
			return nil, 0, err
		}
		if cause != nil && cause.Source.Guess && l.effect == EffectHold {
			// It holds only as it would without the guess.
			obj := &unstructured.Unstructured{Object: l.obj.decode()}
			result := fallback(obj, s.evaluator.now)
			cause = newNode(obj, result, result.Message)
		}
		if cause != nil && (cause.Status != Current || l.effect == EffectHold || len(cause.warnings) > 0) {
			causes = append(causes, cause.seenThrough(l.effect))
		}
	}
	return causes, left, nil
}

// follow returns nil for a lead that adds nothing.
func (s *search) follow(l lead, at place) (*node, error) {
	switch {
	case l.obj == nil:
		return gapNode(l), nil
	case l.effect == EffectExcuse, l.missing.bare, l.obj.id.GroupKind == secretKind: // it exists, and nothing more of it was read
		return nil, nil
	}
	earlier, seen := s.visited[l.obj.id]
	// What was cut off one way may be in reach by another.
	nearer := at.depth < earlier.place.depth || (at.decisive && !earlier.place.decisive)
	if seen && (!earlier.cut || !nearer || s.retraced > maxRetraced) {
		if earlier.node == nil || earlier.cut {
			s.cuts++
		}
		return earlier.node.again(), nil
	}
	if len(s.visited) > maxCauseObjects {
		s.note(fmt.Sprintf("the search for causes stopped at the limit of %d objects", maxCauseObjects))
		return nil, nil
	}
	v, err := s.visit(&unstructured.Unstructured{Object: l.obj.decode()}, at, nil)
	s.visited[l.obj.id] = v
	return v.node, err
}

// list returns the answer to a need, or nil if there is none to use. The error is why there never will be.
func (s *search) list(need Need) (*list, error) {
	if !s.related.isNarrow() {
		need = need.whole()
	}
	l := s.related.answer(need)
	if !s.asked[need] {
		kind := need.whole().key()
		if !s.kinds[kind] && len(s.kinds) == maxCauseLists {
			err := fmt.Errorf("the search for causes stopped at the limit of %d lists", maxCauseLists)
			s.note(err.Error())
			return nil, err
		}
		if s.asked == nil {
			s.asked, s.kinds = map[Need]bool{}, map[Need]bool{}
		}
		if l == nil && (s.related.isNarrow() || !s.kinds[kind]) {
			s.needs = append(s.needs, need)
		} else if l != nil && l.err != nil {
			s.note(fmt.Sprintf("could not look for causes among %s objects: %v", need.Kind, l.err))
		}
		s.asked[need], s.kinds[kind] = true, true
	}
	if l != nil && l.err != nil {
		return nil, l.err
	}
	return l, nil
}

const (
	maxNotes = 2
	maxNote  = 200
)

// note records why the search may have missed something.
func (s *search) note(note string) {
	if note = text.Line(note, maxNote); len(s.notes) < maxNotes && !slices.Contains(s.notes, note) {
		s.notes = append(s.notes, note)
	}
}

// noteDepth comes last, since an object at the limit may yet be met nearer the root.
func (s *search) noteDepth() {
	for _, v := range s.visited {
		if v.tooDeep {
			s.note(fmt.Sprintf("the search for causes stopped at the limit of %d levels", maxCauseDepth))
			return
		}
	}
}
