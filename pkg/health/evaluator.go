package health

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/backstop"
	"github.com/celhealth/celhealth/internal/base/cel/expr"
)

// Options configures an Evaluator. The zero value works.
type Options struct {
	// Defaults lie below all other rules; pass the packs here. They are not
	// copied, so leave them unchanged, and each is compiled only when an object
	// needs it: a fault in one gives Unknown with ReasonInvalidRule.
	Defaults []Rule
	// DefaultsFor gives further defaults, which lie below Defaults, when an API
	// group is first needed: packs.DefaultsFor parses only the packs in use. It
	// must be safe for concurrent use, and return at least the rules that cover
	// the group, or that overlap it if it is a wildcard such as *.example.com.
	DefaultsFor func(group string) []Rule
	// Now is the clock. The default is time.Now.
	Now func() time.Time
	// Limits bounds the work of one look.
	Limits Limits
}

// Limits bounds the work that all of a rule's expressions may do on one object.
// Past either limit the result is Unknown with ReasonLimitExceeded. A zero field
// has its default.
type Limits struct {
	// Steps bounds time. A step is about one operator run in a loop, one value
	// compared or 32 bytes of text read. The default is 1,000,000.
	Steps int64
	// Bytes bounds the total size of the values built. The default is 32 MiB.
	Bytes int64
}

const (
	defaultSteps = 1_000_000
	defaultBytes = 32 << 20
)

// Evaluator judges objects by a fixed set of rules. It remembers nothing about
// them, and is safe for concurrent use.
type Evaluator struct {
	rules, defaults []Rule
	defaultsFor     func(group string) []Rule
	now             func() time.Time
	budget          expr.Budget

	mu     sync.RWMutex
	chains map[schema.GroupKind]chain
}

// New checks and compiles rules. The error joins one *RuleError for each fault.
//
// Compiled expressions are cached process-wide, so calling New on every
// reconcile is cheap.
func New(rules []Rule, opts Options) (*Evaluator, error) {
	if opts.Limits.Steps < 0 || opts.Limits.Bytes < 0 {
		return nil, errors.New("limits must not be negative")
	}
	if fault := checkSize(rules); fault != nil {
		return nil, errors.Join(fault)
	}
	e := &Evaluator{
		rules: make([]Rule, len(rules)), defaults: opts.Defaults, defaultsFor: opts.DefaultsFor, now: opts.Now,
		budget: expr.Budget{Steps: cmp.Or(opts.Limits.Steps, defaultSteps), Bytes: cmp.Or(opts.Limits.Bytes, defaultBytes)},
	}
	for i := range rules {
		e.rules[i] = rules[i].clone()
	}
	if e.now == nil {
		e.now = time.Now
	}
	if faults := validate(e.rules, (&extensionChecker{evaluator: e}).check); len(faults) > 0 {
		return nil, join(faults)
	}
	return e, nil
}

// Now reads the evaluator's clock, for a caller that must keep the same time.
func (e *Evaluator) Now() time.Time { return e.now() }

// Evaluate judges obj in one look, with no memory of earlier ones. A grace
// window or a deadline then runs only from the rule's since, though an object
// younger than its grace period is inside its window.
//
// Trouble with the object is reported in the Result. The error is only for a
// nil object or a done ctx.
func (e *Evaluator) Evaluate(ctx context.Context, obj *unstructured.Unstructured) (Result, error) {
	return e.look(ctx, nil, obj, nil, nil)
}

// Observe is Evaluate with memory: it reads and updates the object's clocks in
// history. Look again when the object changes, and after Result.RequeueAfter.
// A failure outlives eight days without a look, while the History has room.
//
// A nil history makes it Evaluate. A call that returns an error records nothing.
func (e *Evaluator) Observe(ctx context.Context, history *History, obj *unstructured.Unstructured) (Result, error) {
	return e.look(ctx, history, obj, nil, nil)
}

var errNilObject = errors.New("the object is nil")

// look judges one object. trace and q may be nil.
func (e *Evaluator) look(ctx context.Context, history *History, obj *unstructured.Unstructured, trace *Explanation, q *inquiry) (Result, error) {
	if obj == nil {
		return Result{}, errNilObject
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	gk, err := groupKindOf(obj.Object)
	if err != nil {
		return (&failure{ReasonInvalidObject, err}).result(), nil
	}
	candidates := e.chainFor(gk)
	if len(candidates) == 0 {
		return fallback(obj, e.now), nil
	}

	j := judge{object: obj.Object, scope: expr.NewScope(ctx, obj.Object, e.budget), trace: trace, inquiry: q}
	defer j.scope.Release()
	rule, failed := j.choose(candidates)
	if rule == nil {
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
		if failed != nil {
			return failed.result(), nil
		}
		return fallback(obj, e.now), nil
	}
	j.use(rule)
	j.gather()
	j.facts.asCause = q != nil && q.place.depth > 0
	subject := j.excuse(j.describe())
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}

	v, p := verdict{status: j.facts.status, reason: j.facts.reason}, rule.policy
	// Unless it holds another object, a cause is not seen to recover, and its separate waits would add up.
	if rule.backstop && (backstop.IsOff(ctx) || (j.facts.asCause && !q.place.holds)) {
		p.deadline = 0
	}
	switch {
	case rule.timed && history != nil:
		v = history.record(gk, rule.name, p, j.facts, obj.Object, e.now)
	case rule.timed || j.facts.expires != never:
		v = withoutHistory(p, j.facts, instantOf(e.now()))
	}
	if trace != nil {
		j.finishTrace(v)
	}
	if q != nil {
		j.inquire(v, subject)
	}
	return j.result(v, subject), nil
}
