package health

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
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

// lead is what an entry of causes found: an object, a name with no object, or a
// group of objects.
type lead struct {
	effect  Effect
	obj     *listed
	missing Need
	group   *group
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
		r.scope.Bind(causeName, l.obj.decode())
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
		if l := r.search.list(ref); l != nil {
			if obj := l.named(ref.Namespace, ref.Name); obj != nil || !l.partial {
				found = append(found, lead{effect: r.entry.Effect, obj: obj, missing: ref})
			}
		}
	}
	return found, nil
}

func (r *entryRun) searched(need Need) ([]lead, error) {
	selector := labels.Everything()
	if r.entry.selector != nil {
		value, ok := r.value(ruleformat.CauseSelector, r.entry.selector)
		if !ok {
			return nil, r.fault(ruleformat.CauseSelector, r.scope.Stopped())
		}
		var err error
		if selector, err = selectorIn(value); err != nil || labels.MatchesNothing(selector) {
			return nil, r.fault(ruleformat.CauseSelector, err)
		}
	}
	if need.LabelSelector = selector.String(); r.entry.Owned && r.search.related.isNarrow() {
		need.Owner, need.LabelSelector = metadataText(r.object, "name"), cmp.Or(need.LabelSelector, workloadSelector(r.object, need))
	}
	switch l := r.search.list(need); {
	case l == nil:
		return nil, nil
	case r.entry.Owned:
		return leadsTo(selected(l.ownedBy(r.object), selector), r.entry.Effect), nil
	case r.entry.where == nil && r.entry.Effect != EffectExcuse:
		return []lead{{effect: r.entry.Effect, group: &group{need, l, selector}}}, nil
	default:
		return leadsTo(selected(l.in(need.Namespace), selector), r.entry.Effect), nil
	}
}

func leadsTo(objects []*listed, effect Effect) []lead {
	leads := make([]lead, len(objects))
	for i, obj := range objects {
		leads[i] = lead{effect: effect, obj: obj}
	}
	return leads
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
