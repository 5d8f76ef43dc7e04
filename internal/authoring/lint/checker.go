package lint

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
)

// The keys that the checks name.
const (
	keyInProgress = "inProgress"
	keyFailed     = "failed"
	keyCurrent    = "current"
	keySuppress   = "suppress.when"
)

// checker checks one rule. Each rewrite is applied before the next check, so
// that one mistake is reported once, and the one behind it in the same run.
type checker struct {
	ctx     context.Context
	options *Options
	owner   *owner // nil in a rule file
	inSpec  bool
	packs   *packStates
	// asWritten judges by the whole set, in which this rule has index.
	asWritten func() *health.Evaluator
	index     int

	written health.Rule
	// whole is the written rule with what it extends merged in.
	whole health.Rule
	// keys are those of the written expressions, in the order of evaluation.
	keys []string
	// sources and trees hold whole's expressions, as rewritten so far. One that
	// does not compile has no tree.
	sources map[string]string
	trees   map[string]*syntax.Node
	// inliner and types follow from those; see link.
	inliner syntax.Inliner
	types   map[*syntax.Node]syntax.Type

	findings []Finding
}

func (l *linter) newChecker(set ruleSet, index int, below []health.Rule) *checker {
	rule := set.rules[index]
	c := &checker{
		ctx: l.ctx, options: &l.Options, owner: set.owner, inSpec: index < set.inSpec, written: rule, whole: rule,
		packs: l.packs, index: index, asWritten: sync.OnceValue(func() *health.Evaluator { return numbered(set.rules) }),
		sources: map[string]string{}, trees: map[string]*syntax.Node{},
	}
	if rule.Current == "" {
		// As defaults, the rules are not checked: lintSet has reported their faults.
		unconditional := slices.Clone(set.rules)
		unconditional[index].Match = ""
		if evaluator, err := health.New(nil, health.Options{Defaults: health.Stack(below, unconditional)}); err == nil {
			if rules := evaluator.RulesFor(c.kind()); len(rules) > 0 {
				c.whole = rules[len(rules)-1]
			}
		}
	}
	for key, source := range c.whole.Expressions() {
		c.set(key, source)
	}
	for key, source := range rule.Expressions() {
		c.keys = append(c.keys, key)
		c.set(key, source)
	}
	c.link()
	return c
}

func (c *checker) kind() schema.GroupKind {
	return schema.GroupKind(c.selector())
}

func (c *checker) selector() ruleformat.Selector {
	return ruleformat.SelectorOf(c.written.APIVersion, c.written.Kind)
}

func (c *checker) set(key, source string) {
	c.sources[key] = source
	c.trees[key], _ = syntax.Parse(source)
}

func (c *checker) run() []Finding {
	c.checkKind()
	for _, check := range []func(key string, tree *syntax.Node){c.checkFunctions, c.checkNames, c.checkFields, c.checkValues, c.checkTypes, c.checkAll} {
		for _, key := range c.keys {
			if tree := c.trees[key]; tree != nil {
				check(key, tree)
			}
		}
	}
	if c.compiles() {
		c.checkSuppression()
		if c.written.Current != "" {
			c.checkFailedIsNotCurrent()
			c.checkReachable()
			c.checkEvidence()
			c.checkPack()
		}
	}
	if c.inSpec {
		c.checkStock()
	}
	if c.owner != nil && !c.owner.patch {
		c.checkListed()
		c.checkWindows()
	}
	return c.findings
}

func (c *checker) compiles() bool {
	for key, source := range c.sources {
		if source != "" && c.trees[key] == nil {
			return false
		}
	}
	return c.sources[keyCurrent] != ""
}

// report drops a rewrite that does not compile, and keeps one for
// spec.healthCheckExprs free of macros.
func (c *checker) report(f Finding) {
	for key, source := range maps.Clone(f.Rewrite) {
		if _, isExpression := c.sources[key]; !isExpression {
			continue
		}
		if _, err := expr.Compile(source); err != nil && source != "" {
			f.Rewrite = nil
			break
		}
		c.set(key, source)
		if c.link(); c.inSpec && syntax.UsedMacros(source) != nil {
			f.Rewrite[key] = cmp.Or(c.plain(source), source)
		}
	}
	if !slices.ContainsFunc(c.findings, func(earlier Finding) bool { return earlier.Key == f.Key && earlier.Message == f.Message }) {
		c.findings = append(c.findings, f)
	}
}

// replacing returns the rewrite that makes the edits, or nil if there are none.
func replacing(key string, tree *syntax.Node, edits map[*syntax.Node]string) map[string]string {
	if len(edits) == 0 {
		return nil
	}
	return map[string]string{key: tree.Rewritten(edits)}
}

// nearest returns the choice that word is most likely a slip for, or "".
func nearest(word string, choices []string) string {
	best, least := "", min(2, len(word)/3)+1
	for _, choice := range slices.Sorted(slices.Values(choices)) {
		a, b := strings.ToLower(word), strings.ToLower(choice)
		// Two letters in front make an opposite, as in Unhealthy and Inactive.
		prefixed := strings.HasSuffix(a, b) || strings.HasSuffix(b, a)
		if distance := levenshtein.ComputeDistance(a, b); distance < least && (distance < 2 || !prefixed) {
			best, least = choice, distance
		}
	}
	return best
}
