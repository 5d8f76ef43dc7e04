// Package export writes rules as plain healthCheckExprs for stock Flux, and
// lists what that loses. Flux then gives Current only where one look by
// celhealth does.
package export

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options says what to export.
type Options struct {
	// Rules lie above Packs.
	Rules, Packs []health.Rule
	// OnlyRules leaves out the kinds that none of Rules covers.
	OnlyRules bool
	// For, unless it is nil, gives exactly one entry to each of these kinds that
	// has a rule. It is the only way to export a wildcard group.
	For []schema.GroupVersionKind
	// Manifests are objects of those kinds, which show whether an entry would hang.
	Manifests []*unstructured.Unstructured
	// FailAtOnce makes a failure under grace Failed. Otherwise it is InProgress
	// for as long as it lasts.
	FailAtOnce bool
}

// Check is one entry of healthCheckExprs.
type Check struct {
	APIVersion string `json:"apiVersion" yaml:"apiVersion"`
	Kind       string `json:"kind,omitempty" yaml:"kind,omitempty"`
	InProgress string `json:"inProgress,omitempty" yaml:"inProgress,omitempty"`
	Failed     string `json:"failed,omitempty" yaml:"failed,omitempty"`
	Current    string `json:"current" yaml:"current"`
}

// Result is the exported rules, and where Flux will differ from celhealth.
type Result struct {
	Checks []Check `json:"healthCheckExprs" yaml:"healthCheckExprs"`
	Losses []Loss  `json:"-" yaml:"-"`
}

// Export merges layers and extensions, and flattens the rule that results for
// each kind.
func Export(ctx context.Context, opts Options) (Result, error) {
	evaluator, err := health.New(opts.Rules, health.Options{Defaults: opts.Packs})
	if err != nil {
		return Result{}, err
	}
	result := Result{Checks: []Check{}}
	targets := opts.For
	if targets == nil {
		targets, result.Losses = namedKinds(opts)
	}
	plans := plan(evaluator, targets)
	leftOut, groups := map[schema.GroupKind]Loss{}, map[string]bool{}
	for _, p := range plans {
		loss, err := p.reasonToLeaveOut(ctx, opts.Manifests)
		if err != nil {
			return Result{}, err
		}
		if loss != nil {
			leftOut[loss.Kind], groups[loss.Kind.Group] = *loss, true
		}
	}
	for _, p := range plans {
		kind := p.target.GroupKind()
		loss, skip := leftOut[kind]
		if !skip && kind.Kind == "" && groups[kind.Group] {
			loss, skip = groupLeftOut(kind), true
		}
		if skip {
			result.Losses = append(result.Losses, loss)
			continue
		}
		check, err := flatten(&p.rules[0], opts.FailAtOnce)
		if err != nil {
			return Result{}, fmt.Errorf("%s: %s: %w", p.rules[0].Source, ruleformat.Selector(kind), err)
		}
		check.APIVersion, check.Kind = p.target.ToAPIVersionAndKind()
		result.Checks, result.Losses = append(result.Checks, check), append(result.Losses, lossesOf(kind, p.rules[0], opts.FailAtOnce)...)
	}
	return result, nil
}

// kindPlan is a kind, or a whole group, with the rules that can apply to it.
type kindPlan struct {
	target schema.GroupVersionKind
	rules  []health.Rule
}

func (p kindPlan) conditional() bool { return p.rules[0].Match != "" }

type kindPlans []kindPlan

// plan sorts the targets, so that the output does not depend on their order,
// and drops those that need no entry.
func plan(evaluator *health.Evaluator, targets []schema.GroupVersionKind) kindPlans {
	targets = slices.Clone(targets)
	slices.SortStableFunc(targets, func(a, b schema.GroupVersionKind) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind))
	})
	targets = slices.CompactFunc(targets, func(a, b schema.GroupVersionKind) bool { return a.GroupKind() == b.GroupKind() })
	var plans kindPlans
	for _, target := range targets {
		rules := evaluator.RulesFor(target.GroupKind())
		for len(rules) > 1 && differsOnlyInDeadline(rules[0], rules[1]) {
			rules = rules[1:]
		}
		if group := plans.groupRule(target.Group); len(rules) > 0 && (group == nil || !reflect.DeepEqual(group.rules, rules)) {
			plans = append(plans, kindPlan{target, rules})
		}
	}
	return plans
}

// differsOnlyInDeadline finds a pack's match that spares some objects the deadline, which Flux has for none.
func differsOnlyInDeadline(matched, rest health.Rule) bool {
	inPack := matched.Source.Pack != ""
	matched.Match, matched.Deadline, matched.Source = rest.Match, rest.Deadline, rest.Source
	return inPack && reflect.DeepEqual(matched, rest)
}

// groupRule returns the plan of a whole group, unless it has a match.
func (plans kindPlans) groupRule(group string) *kindPlan {
	for i, p := range plans {
		if p.target.GroupKind() == (schema.GroupKind{Group: group}) && !p.conditional() {
			return &plans[i]
		}
	}
	return nil
}

// namedKinds returns the kinds and groups that the rules name, and a loss for
// each wildcard group.
func namedKinds(opts Options) (targets []schema.GroupVersionKind, losses []Loss) {
	all := slices.Concat(opts.Rules, opts.Packs)
	wanted := all
	if opts.OnlyRules {
		wanted = opts.Rules
	}
	var wildcardKinds []string
	for _, r := range wanted {
		if loss := wildcardLoss(schema.GroupKind(selectorOf(r))); selectorOf(r).IsWildcard() && !slices.Contains(losses, loss) {
			losses = append(losses, loss)
		}
	}
	for _, r := range all {
		if selectorOf(r).IsWildcard() && r.Kind != "" {
			wildcardKinds = append(wildcardKinds, r.Kind)
		}
	}
	for _, r := range all {
		target := schema.FromAPIVersionAndKind(r.APIVersion, r.Kind)
		if selectorOf(r).IsWildcard() || !slices.ContainsFunc(wanted, func(w health.Rule) bool { return selectorOf(w).Covers(target.GroupKind()) }) {
			continue
		}
		targets = append(targets, target)
		// A wildcard's kind rule can outrank this group's, and then needs its own entry.
		if r.Kind == "" {
			for _, kind := range wildcardKinds {
				targets = append(targets, target.GroupVersion().WithKind(kind))
			}
		}
	}
	return targets, losses
}

func selectorOf(r health.Rule) ruleformat.Selector {
	return ruleformat.SelectorOf(r.APIVersion, r.Kind)
}
