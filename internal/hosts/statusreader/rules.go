package statusreader

import (
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/lru"

	"github.com/celhealth/celhealth/internal/safe/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options is what flux.Options and kstatus.Options convert to.
type Options struct {
	Defaults    []health.Rule
	Annotations map[string]string
	History     *health.History
	OnResult    func(*unstructured.Unstructured, health.Result)
	Now         func() time.Time
	Limits      health.Limits
}

// Rules is what the readers of one reconcile share.
type Rules struct {
	all *health.Evaluator
	// named leaves out the defaults.
	named    *health.Evaluator
	history  *health.History
	onResult func(*unstructured.Unstructured, health.Result)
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
	return &Rules{all: all, named: named, history: opts.History, onResult: opts.OnResult}, nil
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
