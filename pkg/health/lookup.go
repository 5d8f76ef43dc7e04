package health

import (
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

// maxChains bounds the kinds remembered by an Evaluator, whose input may be arbitrary.
const maxChains = 4096

// chain is the rules that can apply to one kind, in the order they are tried.
// It ends at the first rule that applies to every object.
type chain []*link

type link struct {
	rule *Rule
	// parts is the rule with the unconditional extensions above it, first to win first.
	parts []*Rule

	once     sync.Once
	compiled *compiled
	err      error
}

// compile compiles the link on first use. For an extension, only its match is run.
func (l *link) compile() (*compiled, error) {
	l.once.Do(func() { l.compiled, l.err = compile(l.parts) })
	return l.compiled, l.err
}

func (e *Evaluator) chainFor(gk schema.GroupKind) chain {
	e.mu.RLock()
	c, ok := e.chains[gk]
	e.mu.RUnlock()
	if ok {
		return c
	}
	c = newChain(e.covering(gk))
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.chains == nil || len(e.chains) == maxChains {
		e.chains = map[schema.GroupKind]chain{}
	}
	e.chains[gk] = c
	return c
}

func newChain(covering []*Rule) chain {
	var (
		c          chain
		extensions []*Rule
		usable     int // extensions with no whole rule after them have nothing to extend
	)
	for _, r := range covering {
		if r.extends() {
			c = append(c, &link{rule: r, parts: []*Rule{r}})
			if r.Match == "" {
				extensions = append(extensions, r)
			}
			continue
		}
		c = append(c, &link{rule: r, parts: append(slices.Clip(extensions), r)})
		if usable = len(c); r.Match == "" {
			break
		}
	}
	return c[:usable]
}

// Supports reports whether any rule covers the kind. Other kinds, and objects
// that no match accepts, are judged by kstatus.
func (e *Evaluator) Supports(gk schema.GroupKind) bool { return len(e.chainFor(gk)) > 0 }

// RulesFor returns the rules that can apply to the kind, in the order they are
// tried. An extension without a match is merged into the rules that it extends.
func (e *Evaluator) RulesFor(gk schema.GroupKind) []Rule {
	var rules []Rule
	for _, l := range e.chainFor(gk) {
		if !l.rule.extends() || l.rule.Match != "" {
			merged := merge(l.parts)
			rules = append(rules, merged.clone())
		}
	}
	return rules
}

// choose returns the rule for the object, or nil if no match accepts it.
func (j *judge) choose(c chain) (*compiled, *failure) {
	var (
		extensions  []*Rule
		conditional bool
	)
	for _, l := range c {
		if l.rule.extends() && l.rule.Match == "" {
			extensions = append(extensions, l.rule)
			continue
		}
		rule, err := l.compile()
		if err != nil {
			return nil, &failure{ReasonInvalidRule, err}
		}
		if l.rule.Match != "" {
			j.use(rule)
			matched, failed := j.test(ruleformat.Match)
			if failed != nil {
				return nil, failed
			}
			if !matched {
				continue
			}
		}
		if l.rule.extends() {
			extensions, conditional = append(extensions, l.rule), true
			continue
		}
		if conditional {
			if rule, err = compile(append(extensions, l.rule)); err != nil {
				return nil, &failure{ReasonInvalidRule, err}
			}
		}
		return rule, nil
	}
	return nil, nil
}
