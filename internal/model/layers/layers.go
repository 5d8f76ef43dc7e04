// Package layers puts the rules for a release's objects in their one order.
package layers

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/lru"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// The names by which errors and Events know a release's own rules.
const (
	InSpec       = "spec." + ruleformat.FluxKey
	inAnnotation = "annotation " + health.RulesAnnotation
)

// Stack is the rules that lie around those of every release. From the bottom:
// the packs, Central, the release's spec, its annotation, and Override.
type Stack struct {
	// Packs also has the clock and the limits.
	Packs             health.Options
	Central, Override []health.Rule
	// Unloaded gives all the packs of a group, to name one that a rule lacks. It may be nil.
	Unloaded func(group string) []health.Rule
}

// Evaluator judges by the whole stack. own is the result of [Own], or nil.
func (s Stack) Evaluator(own []health.Rule) (*health.Evaluator, error) {
	opts := s.Packs
	if len(s.Central) > 0 {
		opts.Defaults = health.Stack(opts.Defaults, s.Central)
	}
	rules := health.Stack(own, s.Override)
	evaluator, err := health.New(rules, opts)
	if err != nil && s.Unloaded != nil {
		err = s.nameUnloaded(err, rules, opts)
	}
	return evaluator, err
}

// nameUnloaded adds to err the packs that rules extend and opts lacks.
func (s Stack) nameUnloaded(err error, rules []health.Rule, opts health.Options) error {
	loaded, _ := health.New(nil, opts)
	all, _ := health.New(nil, health.Options{DefaultsFor: s.Unloaded})
	var names []string
	for _, rule := range rules {
		kind := schema.GroupKind(ruleformat.SelectorOf(rule.APIVersion, rule.Kind))
		if rule.Current != "" || loaded == nil || loaded.Supports(kind) {
			continue
		}
		if below := all.RulesFor(kind); len(below) > 0 && below[0].APIVersion != "*" && !slices.Contains(names, below[0].Source.Pack) {
			names = append(names, below[0].Source.Pack)
		}
	}
	if names = slices.DeleteFunc(names, func(name string) bool { return name == "" }); len(names) == 0 {
		return err
	}
	return errors.Join(fmt.Errorf("a rule extends the pack %s, which is not loaded", strings.Join(names, " or ")), err)
}

// IsOwn reports whether a rule is a release's own.
func IsOwn(source health.Source) bool { return source.File == InSpec || source.File == inAnnotation }

// Dispute says so if a release's own rule has failed an object that the rules below call healthy.
func Dispute(ctx context.Context, below *health.Evaluator, obj *unstructured.Unstructured, own health.Result) string {
	if own.Status != health.Failed || !IsOwn(own.Source) {
		return ""
	}
	other, err := below.Evaluate(ctx, obj)
	if err != nil || other.Status != health.Current || other.Reason == health.ReasonNoRule || other.Source.Guess {
		return ""
	}
	return fmt.Sprintf("%s fails it, but %s calls it Current (%s): correct or remove that rule", own.Source.File, other.Source.File, text.Line(other.Message, 200))
}

// Check finds the faults in Central and Override, so that no release is blamed for them.
func (s Stack) Check() error {
	_, err := Stack{Packs: s.Packs, Override: s.Override, Unloaded: s.Unloaded}.Evaluator(s.Central)
	return err
}

// Own returns a release's rules: those of its spec, and its annotation above them.
func Own(inSpec []health.Rule, annotations map[string]string) ([]health.Rule, error) {
	annotated, err := parseAnnotation(annotations[health.RulesAnnotation])
	return health.Stack(inSpec, annotated), err
}

// Annotations come from tenants, so only those of an ordinary size are kept.
const (
	cachedAnnotations = 1024
	maxCachedBytes    = 8 << 10
	maxCachedRules    = 32
)

var parsed = lru.New(cachedAnnotations)

// parseAnnotation returns rules that are shared: do not modify them.
func parseAnnotation(value string) ([]health.Rule, error) {
	if value == "" {
		return nil, nil
	}
	if rules, ok := parsed.Get(value); ok {
		return rules.([]health.Rule), nil
	}
	rules, err := health.ParseRules(inAnnotation, []byte(value))
	if err == nil && len(value) <= maxCachedBytes && len(rules) <= maxCachedRules {
		parsed.Add(value, rules)
	}
	return rules, err
}
