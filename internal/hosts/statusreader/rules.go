package statusreader

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/hosts/lists"
	"github.com/celhealth/celhealth/internal/hosts/waits"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options has the fields that flux.Options and kstatus.Options share.
type Options struct {
	// Layers has the defaults, the clock and the limits.
	Layers      layers.Stack
	Annotations map[string]string
	History     *health.History
	OnResult    func(*unstructured.Unstructured, health.Result)
	CauseRules  func(group string) []health.Rule
	// Lists is shared by the readers that have the same credentials. It may be nil.
	Lists *lists.Cache
	// OnReport is given every look, possibly from several goroutines at once.
	OnReport func(waits.Look)
	// OnForecast is called, from another goroutine, as a wait in shadow ends.
	OnForecast func(waits.Forecast)
	// OnIgnored is told why the overriding rules do not apply to this release.
	OnIgnored func(error)
}

// Rules is what the readers of one reconcile share.
type Rules struct {
	all *health.Evaluator
	// named leaves out the defaults.
	named *health.Evaluator
	// below leaves out the release's own.
	below func() (*health.Evaluator, error)
	// explainer adds the rules that only explain. It is nil unless causes are on.
	explainer  func() (*health.Evaluator, error)
	history    *health.History
	lists      *lists.Cache
	onResult   func(*unstructured.Unstructured, health.Result)
	onReport   func(waits.Look)
	onForecast func(waits.Forecast)
}

// Compile layers the annotation above rules, and both above the defaults.
func Compile(rules []health.Rule, opts Options) (*Rules, error) {
	rules, err := layers.Own(rules, opts.Annotations)
	if err != nil {
		return nil, shorten(err)
	}
	all, err := opts.Layers.Evaluator(rules)
	// An override that does not fit this release's rule is not the release's fault.
	if overrideErr := err; err != nil && len(opts.Layers.Override) > 0 {
		opts.Layers.Override = nil
		if all, err = opts.Layers.Evaluator(rules); err == nil && opts.OnIgnored != nil {
			opts.OnIgnored(fmt.Errorf("the overriding rules do not fit this release's own, and are not applied: %w", shorten(overrideErr)))
		}
	}
	if err != nil {
		return nil, shorten(err)
	}
	// Passed as Defaults, a rule that extends a pack is passed over, where New
	// would refuse it for having nothing to extend.
	named, err := health.New(nil, health.Options{Defaults: rules, Now: opts.Layers.Packs.Now, Limits: opts.Layers.Packs.Limits})
	if err != nil {
		return nil, err
	}
	if opts.History == nil {
		opts.History = new(health.History)
	}
	compiled := &Rules{all: all, named: named, history: opts.History, lists: opts.Lists, onResult: opts.OnResult, onReport: opts.OnReport, onForecast: opts.OnForecast}
	compiled.below = sync.OnceValues(func() (*health.Evaluator, error) { return opts.Layers.Evaluator(nil) })
	if opts.CauseRules != nil {
		compiled.explainer = sync.OnceValues(func() (*health.Evaluator, error) {
			stack := opts.Layers
			stack.Packs.DefaultsFor = opts.explaining
			return stack.Evaluator(rules)
		})
	}
	return compiled, nil
}

// Evaluator judges by all the rules.
func (r *Rules) Evaluator() *health.Evaluator { return r.all }

// explaining returns the CauseRules without their windows. Those would decide
// nothing, so a message must not promise them.
func (o Options) explaining(group string) []health.Rule {
	rules := slices.Clone(o.CauseRules(group))
	for i := range rules {
		rules[i].Grace, rules[i].Deadline = nil, nil
	}
	return rules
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
