// Package flux plugs celhealth into Flux's controllers and Helm 4, which both
// wait through github.com/fluxcd/cli-utils.
//
// [NewStatusReader] replaces the function of that name in
// github.com/fluxcd/pkg/runtime/cel. Package fluxhost adds what a controller
// needs around it: events, metrics, a stored History and central rules.
package flux

import (
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/pkg/apis/kustomize"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/hosts/fluxreader"
	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options configures a status reader. The zero value works.
type Options struct {
	// Defaults lie below the checks; pass packs.Defaults(). To keep them from
	// Helm's hooks, see [Combine].
	Defaults []health.Rule
	// Annotations are those of the HelmRelease or Kustomization. The rules in
	// [health.RulesAnnotation] lie above the checks, and [ModeAnnotation]
	// overrides Mode.
	Annotations map[string]string
	// History keeps windows running from one reconcile to the next: share one for
	// the life of the process. Without it they last as long as the reader.
	History *health.History
	// OnResult is given each verdict that a rule reaches, possibly from several
	// goroutines at once. A host that watches instead of polling must look again
	// after the result's RequeueAfter.
	OnResult func(*unstructured.Unstructured, health.Result)
	// Now is the clock. The default is time.Now.
	Now func() time.Time
	// Limits bounds the work of one look.
	Limits health.Limits
	// Mode says whose verdict the host gets. The default is [Enforce].
	Mode Mode
	// CauseRules turns on the search for why an object is not Current, among its
	// Pods, its Events and whatever else its rule names; pass packs.AllFor. These
	// rules lie below Defaults, and only add to messages. A cause changes a status
	// only if the reader's other rules cover both objects.
	//
	// The reader then supports kinds without a rule too, and gives them the host's
	// status: pass the host's own readers to [Combine]. Without that it leaves Jobs
	// and Pods to them. Outside enforce mode no causes are sought.
	CauseRules func(group string) []health.Rule
}

// NewStatusReader compiles spec.healthCheckExprs and the rules in opts, and
// returns a constructor of readers. It is cheap enough to call on every
// reconcile. The error wraps a [*health.RuleError] for each of the first faults.
//
// Without [Options.CauseRules] a reader supports only the kinds that have a rule. An
// object that no match accepts goes to Flux's built-in readers, which wait for
// a Job to complete.
//
// A rule's verdict other than Current carries its cause in both Message and
// Error, and says so if its window outlasts the context's deadline. A request
// that fails or times out gives Unknown, with the last verdict in its error; a
// context error is returned only when the caller's context is done.
//
// Errors contain the text that Flux gives for the same fault. Unless the mode is
// Enforce they are Flux's own, and a faulty annotation is passed over.
func NewStatusReader(checks []kustomize.CustomHealthCheck, opts Options) (func(meta.RESTMapper) engine.StatusReader, error) {
	chosen, err := mode.Parse(string(opts.Mode), mode.Enforce)
	if err != nil {
		return nil, err
	}
	if chosen, err = mode.Of(opts.Annotations, chosen); err != nil && chosen == mode.Enforce {
		return nil, err
	}
	return fluxreader.New(checks, fluxreader.Options{Mode: chosen, EveryKind: opts.CauseRules != nil, Options: statusreader.Options{
		Layers:      layers.Stack{Packs: health.Options{Defaults: opts.Defaults, Now: opts.Now, Limits: opts.Limits}, Unloaded: opts.CauseRules},
		Annotations: opts.Annotations, History: opts.History, OnResult: opts.OnResult, CauseRules: opts.CauseRules,
	}})
}

// Combine returns a poller's CustomStatusReaders, given a reader from
// [NewStatusReader] or package fluxhost, and all of the host's own. The checks
// and the annotation come first, then the host's readers, then [Options.Defaults].
//
// helm-controller waits on hooks with a reader that supports every kind, so
// hooks are judged as if there were no Defaults. A reader from elsewhere is
// simply put first.
func Combine(rules engine.StatusReader, host []engine.StatusReader) []engine.StatusReader {
	return fluxreader.Combine(rules, host)
}
