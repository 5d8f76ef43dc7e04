package health

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/cel/expr"
	"github.com/celhealth/celhealth/internal/input/ruleformat"
	"github.com/celhealth/celhealth/internal/safe/text"
)

// causeName is what where calls the object that was found.
const causeName = "cause"

// compiledCause is an entry of causes, ready to run. A program is nil where the entry has none.
type compiledCause struct {
	Cause
	when, selector, refs, where *expr.Program
}

func (c *compiled) compileCauses(r *Rule) error {
	c.causes = make([]compiledCause, len(r.Causes))
	for i, cause := range r.Causes {
		entry := &c.causes[i]
		entry.Cause = cause
		for k, e := range map[key]struct {
			source  string
			program **expr.Program
		}{
			ruleformat.CauseWhen: {cause.When, &entry.when}, ruleformat.CauseSelector: {cause.Selector, &entry.selector},
			ruleformat.CauseRefs: {cause.Refs, &entry.refs}, ruleformat.CauseWhere: {cause.Where, &entry.where},
		} {
			if e.source == "" {
				continue
			}
			var err error
			if *e.program, err = r.program(e.source); err != nil {
				return c.causesOrigin().fault(-1, r.nameOf(k, i), err)
			}
		}
	}
	return nil
}

// causesOrigin returns the part that supplied the causes.
func (c *compiled) causesOrigin() *Rule {
	return c.parts[max(slices.IndexFunc(c.parts, func(r *Rule) bool { return r.Causes != nil }), 0)]
}

// lead is an object that an entry of causes found, or named and did not find.
type lead struct {
	effect  Effect
	obj     *unstructured.Unstructured
	missing reference
}

// leads runs the rule's causes on what has been given so far.
func (j *judge) leads(s *search) []lead {
	j.hideSecret()
	var all []lead
	for i := range j.rule.causes {
		found, err := (&entryRun{j, s, &j.rule.causes[i], i}).leads()
		if err != nil {
			s.note(err.Error())
		}
		all = append(all, found...)
	}
	return all
}

// entryRun is one entry of causes, run on one object.
type entryRun struct {
	*judge
	search *search
	entry  *compiledCause
	index  int
}

func (r *entryRun) leads() ([]lead, error) {
	if r.entry.when != nil {
		holds, err := r.entry.when.Bool(r.scope)
		// As with any optional key, an error counts as if the entry were not there.
		if r.record(ruleformat.CauseWhen, r.entry.when, holds, err); !holds {
			return nil, nil
		}
	}
	find := r.searched
	if r.entry.refs != nil {
		find = r.named
	}
	found, err := find(Need{APIVersion: r.entry.APIVersion, Kind: r.entry.Kind, Namespace: metadataText(r.object, "namespace")})
	if err != nil || r.entry.where == nil {
		return found, err
	}
	defer r.scope.Bind("", nil)
	var recorded [2]bool // one step for each outcome, however many objects there are
	found = slices.DeleteFunc(found, func(l lead) bool {
		if l.obj == nil {
			return false
		}
		r.scope.Bind(causeName, l.obj.Object)
		keep, err := r.entry.where.Bool(r.scope)
		if outcome := falseFirst(keep, false); !recorded[outcome] {
			recorded[outcome] = true
			r.record(ruleformat.CauseWhere, r.entry.where, keep, err)
		}
		return !keep
	})
	return found, r.fault(ruleformat.CauseWhere, r.scope.Stopped())
}

func (r *entryRun) named(base Need) ([]lead, error) {
	value, ok := r.value(ruleformat.CauseRefs, r.entry.refs)
	if !ok {
		return nil, r.fault(ruleformat.CauseRefs, r.scope.Stopped())
	}
	refs, err := referencesIn(value, base)
	if err != nil {
		return nil, r.fault(ruleformat.CauseRefs, err)
	}
	var found []lead
	for _, ref := range refs {
		if l := r.search.list(ref.Need); l != nil {
			if obj := l.named(ref.Kind, ref.Namespace, ref.name); obj != nil || !l.partial {
				found = append(found, lead{r.entry.Effect, obj, ref})
			}
		}
	}
	return found, nil
}

func (r *entryRun) searched(need Need) ([]lead, error) {
	selects := func(*unstructured.Unstructured) bool { return true }
	if r.entry.selector != nil {
		value, ok := r.value(ruleformat.CauseSelector, r.entry.selector)
		if !ok {
			return nil, r.fault(ruleformat.CauseSelector, r.scope.Stopped())
		}
		selector, err := selectorIn(value)
		if err != nil {
			return nil, r.fault(ruleformat.CauseSelector, err)
		}
		selects = func(obj *unstructured.Unstructured) bool { return selector.Matches(labelsOf(obj)) }
	}
	l := r.search.list(need)
	if l == nil {
		return nil, nil
	}
	var candidates []*unstructured.Unstructured
	if r.entry.Owned {
		candidates = l.ownedBy(r.object)
	} else {
		candidates = l.in(need.Namespace)
	}
	var found []lead
	for _, obj := range candidates {
		if selects(obj) {
			found = append(found, lead{effect: r.entry.Effect, obj: l.whole(obj)})
		}
	}
	slices.SortFunc(found, func(a, b lead) int { return nameOfObject(a.obj.Object).compare(nameOfObject(b.obj.Object)) })
	return found, nil
}

// value is not ok when the expression fails, as refs does on a field that is not there yet.
func (r *entryRun) value(k key, p *expr.Program) (any, bool) {
	value, err := p.Value(r.scope)
	r.record(k, p, value, err)
	return value, err == nil
}

func (r *entryRun) name(k key) string { return itemName(ruleformat.Causes, r.index) + "." + k.Leaf() }

func (r *entryRun) fault(k key, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s of %s was not followed: %s", r.name(k), r.rule.source, text.Line(err.Error(), maxNote/2))
}

func (r *entryRun) record(k key, p *expr.Program, value any, err error) {
	if r.trace != nil {
		r.trace.Steps = append(r.trace.Steps, r.stepOf(r.name(k), p, r.rule.causesOrigin(), value, err))
	}
}
