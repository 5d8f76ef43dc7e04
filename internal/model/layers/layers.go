// Package layers puts the rules for a release's objects in their one order.
package layers

import (
	"k8s.io/utils/lru"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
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
}

// Evaluator judges by the whole stack. own is the result of [Own], or nil.
func (s Stack) Evaluator(own []health.Rule) (*health.Evaluator, error) {
	opts := s.Packs
	if len(s.Central) > 0 {
		opts.Defaults = health.Stack(opts.Defaults, s.Central)
	}
	return health.New(health.Stack(own, s.Override), opts)
}

// Check finds the faults in Central and Override, so that no release is blamed for them.
func (s Stack) Check() error {
	_, err := health.New(health.Stack(s.Central, s.Override), s.Packs)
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
