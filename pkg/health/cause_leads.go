package health

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
)

// lead is what an entry of causes found: an object, a group of objects, or a gap.
type lead struct {
	effect Effect
	obj    *listed
	group  *group
	// A gap is a name with no object or else, with words, an entry that is not met.
	missing Need
	words   string
	// gap is the clock of a gap that holds the object.
	gap verdict
}

func (l lead) isGap() bool { return l.obj == nil && l.group == nil }

// leads runs the rule's entries that have one of the effects, on what has been given so far.
func (j *judge) leads(effects ...Effect) []lead {
	var all []lead
	for i := range j.rule.causes {
		if slices.Contains(effects, j.rule.causes[i].Effect) {
			all = append(all, j.inquiry.run(j, i).found...)
		}
	}
	return all
}

// firstFound runs entries until one finds an object.
func (j *judge) firstFound(effect Effect) *listed {
	for i := range j.rule.causes {
		if j.rule.causes[i].Effect != effect {
			continue
		}
		for _, l := range j.inquiry.run(j, i).found {
			if l.obj != nil {
				return l.obj
			}
		}
	}
	return nil
}

// entryRun is one entry of causes, run on one object.
type entryRun struct {
	judge
	search *search
	entry  *compiledCause
	index  int

	found []lead
	// unanswered is true if a list was not whole, and unread is why one could not be read at all.
	unanswered bool
	unread     error
	names      map[string]any // that its expressions see
	// steps are set aside, so that an explanation has the entries in their written order.
	steps []Step
}

func (r *entryRun) leads() ([]lead, error) {
	if r.names = map[string]any{}; r.entry.Effect == EffectWarn || r.entry.Effect == EffectExcuse {
		r.names[ruleformat.NowName] = r.search.evaluator.now()
	}
	r.scope.Bind(r.names)
	defer r.scope.Bind(nil)
	if r.entry.when != nil {
		holds, err := r.entry.when.Bool(r.scope)
		// As with any optional key, an error counts as if the entry were not there.
		if r.record(ruleformat.CauseWhen, r.entry.when, holds, err); !holds {
			return nil, nil
		}
	}
	base := Need{APIVersion: r.entry.APIVersion, Kind: r.entry.Kind, Namespace: metadataText(r.object, "namespace")}
	if r.entry.findsNothing() {
		return []lead{r.unmet(Need{})}, nil
	}
	find := r.searched
	if r.entry.refs != nil {
		find = r.named
	}
	found, ok, err := find(base)
	if err != nil || !ok {
		return nil, err
	}
	found = r.filter(found)
	switch {
	case r.entry.message == nil || r.scope.Stopped() != nil:
	case !r.entry.looksBehind():
		if slices.ContainsFunc(found, func(l lead) bool { return l.obj != nil }) {
			r.inquiry.remarks = append(r.inquiry.remarks, r.words())
		}
	case len(found) == 0 && r.entry.refs == nil && !r.unanswered:
		found = []lead{r.unmet(base)}
	}
	return found, r.fault(ruleformat.CauseWhere, r.scope.Stopped())
}

// filter applies where, and leaves what it keeps as found for the message.
func (r *entryRun) filter(found []lead) []lead {
	decode := (*listed).decode
	// Such an entry has the whole namespace in memory anyway, and the next object will want it again.
	if e := r.entry; e.readsFound && e.selector == nil && e.refs == nil && !e.Owned {
		decode = (*listed).decodeForGood
	}
	bindFound := func() {
		if r.entry.readsFound {
			objects := []any{}
			for _, l := range found {
				if l.obj != nil {
					objects = append(objects, decode(l.obj))
				}
			}
			r.names[ruleformat.FoundName] = objects
		}
	}
	if bindFound(); r.entry.where == nil {
		return found
	}
	var (
		kept     []lead
		recorded [2]bool // one step for each outcome, however many objects there are
	)
	for _, l := range found {
		if l.obj == nil {
			kept = append(kept, l)
			continue
		}
		r.names[ruleformat.CauseName] = l.obj.decode()
		keep, err := r.entry.where.Bool(r.scope)
		if outcome := falseFirst(keep, false); !recorded[outcome] {
			recorded[outcome] = true
			r.record(ruleformat.CauseWhere, r.entry.where, keep, err)
		}
		switch {
		case r.scope.Stopped() != nil:
			return kept
		case keep:
			kept = append(kept, l)
		case r.entry.refs != nil && r.entry.message != nil && r.entry.looksBehind():
			kept = append(kept, r.unmet(l.missing))
		}
	}
	if found = kept; !r.entry.looksBehind() {
		bindFound()
	}
	return kept
}

func (r *entryRun) unmet(what Need) lead {
	return lead{effect: r.entry.Effect, missing: what, words: r.words()}
}

func (r *entryRun) words() string {
	words, err := r.entry.message.Text(r.scope)
	r.record(ruleformat.CauseMessage, r.entry.message, words, err)
	return text.Line(cmp.Or(strings.TrimSpace(words), r.name(ruleformat.CauseMessage)+" applies, but has no text"), maxCause/2)
}

// list notes what an answer lacks.
func (r *entryRun) list(need Need) *list {
	l, err := r.search.list(need)
	if r.unanswered = r.unanswered || l == nil || l.partial; !apierrors.IsForbidden(err) {
		r.unread = cmp.Or(r.unread, err)
	}
	return l
}

// named and searched are not ok if their expression fails.
func (r *entryRun) named(base Need) (found []lead, ok bool, _ error) {
	value, ok := r.value(ruleformat.CauseRefs, r.entry.refs)
	if !ok {
		return nil, false, r.fault(ruleformat.CauseRefs, r.scope.Stopped())
	}
	refs, err := referencesIn(value, base)
	if err != nil {
		return nil, false, r.fault(ruleformat.CauseRefs, err)
	}
	for _, ref := range refs {
		ref.bare = r.entry.Effect == EffectWarn && r.entry.where == nil && ref.GroupKind() == configMapKind
		if l := r.list(ref); l != nil {
			if obj := l.named(ref.Namespace, ref.Name); obj != nil || !l.partial {
				found = append(found, lead{effect: r.entry.Effect, obj: obj, missing: ref})
			}
		}
	}
	return found, true, nil
}

func (r *entryRun) searched(need Need) (found []lead, ok bool, err error) {
	selector := labels.Everything()
	if r.entry.selector != nil {
		value, ok := r.value(ruleformat.CauseSelector, r.entry.selector)
		if !ok {
			return nil, false, r.fault(ruleformat.CauseSelector, r.scope.Stopped())
		}
		if selector, err = selectorIn(value); err != nil || labels.MatchesNothing(selector) {
			return nil, err == nil, r.fault(ruleformat.CauseSelector, err)
		}
	}
	if need.LabelSelector = selector.String(); r.entry.Owned && r.search.related.isNarrow() {
		need.Owner, need.LabelSelector = metadataText(r.object, "name"), cmp.Or(need.LabelSelector, workloadSelector(r.object, need))
	}
	plain := r.entry.message == nil && !r.entry.readsFound
	need.TroubleOnly = r.entry.Effect == EffectWarn && plain
	switch l := r.list(need); {
	case l == nil:
		return nil, true, nil
	case r.entry.Owned:
		return leadsTo(selected(l.ownedBy(r.object), selector), r.entry.Effect), true, nil
	case r.entry.where == nil && plain && (r.entry.Effect == EffectExplain || r.entry.Effect == EffectFail):
		return []lead{{effect: r.entry.Effect, group: &group{need, l, selector}}}, true, nil
	default:
		return leadsTo(l.matching(need.Namespace, selector), r.entry.Effect), true, nil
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
