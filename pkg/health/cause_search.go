package health

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/safe/secret"
	"github.com/celhealth/celhealth/internal/safe/text"
)

// Limits on the search for one object's causes. Past one, the message says so.
const (
	maxCauseDepth   = 10
	maxCauseObjects = 20_000
	maxCauseLists   = 200
	// maxCausesShown bounds the different causes kept under one object.
	maxCausesShown = 10
)

// search is one walk from an object through its causes.
type search struct {
	ctx       context.Context
	evaluator *Evaluator
	history   *History
	related   *Related

	// visited holds nil while an object's own causes are being searched, which ends cycles.
	visited map[objectID]*node
	asked   map[listKey]bool
	needs   []Need
	notes   []string
}

type objectID struct {
	group string
	objectName
}

func nameOfObject(object map[string]any) objectName {
	return objectName{textAt(object, "kind"), metadataText(object, "namespace"), metadataText(object, "name")}
}

func (n objectName) compare(other objectName) int {
	return cmp.Or(cmp.Compare(n.kind, other.kind), cmp.Compare(n.namespace, other.namespace), cmp.Compare(n.name, other.name))
}

func idOf(object map[string]any) objectID {
	gk, _ := groupKindOf(object)
	return objectID{gk.Group, nameOfObject(object)}
}

// inquiry is what a look tells the search, beside the Result.
type inquiry struct {
	search *search
	// follow is false at the depth limit.
	follow  bool
	asCause bool
	// subject is the message without its times.
	subject string
	leads   []lead
}

// visit judges an object and, unless it is Current, its causes.
func (s *search) visit(obj *unstructured.Unstructured, depth int, trace *Explanation) (*node, error) {
	q := inquiry{search: s, follow: depth < maxCauseDepth, asCause: depth > 0}
	result, err := s.evaluator.look(s.ctx, s.history, obj, trace, &q)
	if err != nil {
		return nil, err
	}
	if result.Status == Current {
		return &node{Finding: Finding{Result: result}}, nil
	}
	n := newNode(obj, result, cmp.Or(q.subject, result.Message))
	if s.visited == nil {
		s.visited = map[objectID]*node{}
	}
	s.visited[idOf(obj.Object)] = nil
	if n.excuse(q.leads) {
		return n, nil
	}
	var causes []*node
	for _, l := range q.leads {
		cause, err := s.follow(l, depth+1)
		if err != nil {
			return nil, err
		}
		if cause != nil && cause.Status != Current {
			causes = append(causes, cause.seenThrough(l.effect))
		}
	}
	if left := n.adopt(causes); left > 0 {
		s.note(fmt.Sprintf("%s under %s left out", text.Count(left, "more cause"), n.name()))
	}
	if events := s.list(eventsNeed(obj.Object)); events != nil {
		n.addWarnings(events.warningsAbout(obj.Object, n.subject, s.evaluator.now()))
	}
	return n, nil
}

// follow returns nil for a lead that adds nothing.
func (s *search) follow(l lead, depth int) (*node, error) {
	switch {
	case l.effect == EffectExcuse && l.obj != nil:
		return nil, nil
	case l.obj == nil:
		return missingNode(l.missing), nil
	case secret.Is(l.obj.Object):
		return nil, nil // it exists, and nothing more of it was read
	}
	id := idOf(l.obj.Object)
	if earlier, ok := s.visited[id]; ok {
		return earlier.again(), nil
	}
	if len(s.visited) > maxCauseObjects {
		s.note(fmt.Sprintf("the search for causes stopped at the limit of %d objects", maxCauseObjects))
		return nil, nil
	}
	n, err := s.visit(l.obj, depth, nil)
	s.visited[id] = n
	return n, err
}

// list returns the answer to a need, or nil if there is none to use.
func (s *search) list(need Need) *list {
	key := need.key()
	l := s.related.answer(key)
	if !s.asked[key] {
		if len(s.asked) == maxCauseLists {
			s.note(fmt.Sprintf("the search for causes stopped at the limit of %d lists", maxCauseLists))
			return nil
		}
		if s.asked == nil {
			s.asked = map[listKey]bool{}
		}
		if s.asked[key] = true; l == nil {
			s.needs = append(s.needs, need)
		} else if l.err != nil {
			s.note(fmt.Sprintf("could not look for causes among %s objects: %v", need.Kind, l.err))
		}
	}
	if l == nil || l.err != nil {
		return nil
	}
	return l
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

// inquire gives the search what it needs of a look at an object that is not Current.
func (j *judge) inquire(q *inquiry, subject string) {
	q.subject = text.Line(subject, maxSubject)
	if q.follow {
		q.leads = j.leads(q.search)
	} else if len(j.rule.causes) > 0 {
		q.search.note(fmt.Sprintf("the search for causes stopped at the limit of %d levels", maxCauseDepth))
	}
}
