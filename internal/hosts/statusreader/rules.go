package statusreader

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/lru"

	"github.com/celhealth/celhealth/internal/safe/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options has the fields that flux.Options and kstatus.Options share.
type Options struct {
	Defaults    []health.Rule
	Annotations map[string]string
	History     *health.History
	OnResult    func(*unstructured.Unstructured, health.Result)
	Now         func() time.Time
	Limits      health.Limits
	CauseRules  func(group string) []health.Rule
	// OnReport is given every look, possibly from several goroutines at once.
	OnReport func(Report)
}

// Rules is what the readers of one reconcile share.
type Rules struct {
	all *health.Evaluator
	// named leaves out the defaults.
	named *health.Evaluator
	// explainer adds the rules that only explain. It is nil unless causes are on.
	explainer func() (*health.Evaluator, error)
	history   *health.History
	onResult  func(*unstructured.Unstructured, health.Result)
	onReport  func(Report)
}

// Compile layers the annotation above rules, and both above the defaults.
func Compile(rules []health.Rule, opts Options) (*Rules, error) {
	annotated, err := parseAnnotation(opts.Annotations[health.RulesAnnotation])
	if err != nil {
		return nil, shorten(err)
	}
	rules = health.Stack(rules, annotated)
	all, err := health.New(rules, health.Options{Defaults: opts.Defaults, Now: opts.Now, Limits: opts.Limits})
	if err != nil {
		return nil, shorten(err)
	}
	// Passed as Defaults, a rule that extends a pack is passed over, where New
	// would refuse it for having nothing to extend.
	named, err := health.New(nil, health.Options{Defaults: rules, Now: opts.Now, Limits: opts.Limits})
	if err != nil {
		return nil, err
	}
	if opts.History == nil {
		opts.History = new(health.History)
	}
	compiled := &Rules{all: all, named: named, history: opts.History, onResult: opts.OnResult, onReport: opts.OnReport}
	if opts.CauseRules != nil {
		compiled.explainer = sync.OnceValues(func() (*health.Evaluator, error) {
			return health.New(rules, health.Options{Defaults: opts.Defaults, DefaultsFor: opts.explaining, Now: opts.Now, Limits: opts.Limits})
		})
	}
	return compiled, nil
}

// explaining returns the CauseRules without their windows. Those would decide
// nothing, so a message must not promise them.
func (o Options) explaining(group string) []health.Rule {
	rules := slices.Clone(o.CauseRules(group))
	for i := range rules {
		rules[i].Grace, rules[i].Deadline = nil, nil
	}
	return rules
}

// Annotations come from tenants, so only those of an ordinary size are kept.
const (
	cachedAnnotations = 1024
	maxCachedBytes    = 8 << 10
	maxCachedRules    = 32
)

var annotations = lru.New(cachedAnnotations)

// parseAnnotation returns rules that are shared: do not modify them.
func parseAnnotation(value string) ([]health.Rule, error) {
	if value == "" {
		return nil, nil
	}
	if rules, ok := annotations.Get(value); ok {
		return rules.([]health.Rule), nil
	}
	rules, err := health.ParseRules("annotation "+health.RulesAnnotation, []byte(value))
	if err == nil && len(value) <= maxCachedBytes && len(rules) <= maxCachedRules {
		annotations.Add(value, rules)
	}
	return rules, err
}

// maxFaults keeps an error small enough for the condition and the event that
// hosts copy it into.
const maxFaults = 10

func shorten(err error) error {
	var joined interface{ Unwrap() []error }
	if !errors.As(err, &joined) || len(joined.Unwrap()) <= maxFaults {
		return err
	}
	faults := joined.Unwrap()
	return errors.Join(append(faults[:maxFaults:maxFaults], fmt.Errorf("and %s", text.Count(len(faults)-maxFaults, "more fault")))...)
}
