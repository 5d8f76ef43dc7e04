// Package kstatus plugs celhealth into the poller and the watcher of
// sigs.k8s.io/cli-utils. Flux and Helm 4 use a fork of that module: for them,
// see package flux.
package kstatus

import (
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/engine"

	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options configures a status reader. The zero value works.
type Options struct {
	// Defaults lie below the rules; pass packs.Defaults().
	Defaults []health.Rule
	// Annotations are those of the object that owns the wait, if there is one.
	// The rules in [health.RulesAnnotation] lie above all others.
	Annotations map[string]string
	// History keeps windows running from one reader to the next: share one for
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
	// CauseRules turns on the search for why an object is not Current, among its
	// Pods, its Events and whatever else its rule names; pass packs.AllFor. These
	// rules lie below Defaults, and only add to messages. A cause changes a status
	// only if the reader's other rules cover both objects.
	//
	// The reader then supports every kind, and gives those without a rule the status
	// of cli-utils' built-in readers: put it after any reader of your own. Causes
	// need a ClusterReader that can list any kind, which the caching one cannot.
	CauseRules func(group string) []health.Rule
}

// NewStatusReader compiles rules and those in opts, and returns a constructor of
// readers. The error wraps a [*health.RuleError] for each of the first faults.
//
// Without [Options.CauseRules] a reader supports only the kinds that have a rule. An
// object that no match accepts goes to cli-utils' built-in readers.
//
// A rule's verdict other than Current carries its cause in both Message and
// Error, and says so if its window outlasts the context's deadline. A request
// that fails or times out gives Unknown, with the last verdict in its error; a
// context error is returned only when the caller's context is done.
func NewStatusReader(rules []health.Rule, opts Options) (func(meta.RESTMapper) engine.StatusReader, error) {
	compiled, err := statusreader.Compile(rules, statusreader.Options{
		Layers:      layers.Stack{Packs: health.Options{Defaults: opts.Defaults, Now: opts.Now, Limits: opts.Limits}, Unloaded: opts.CauseRules},
		Annotations: opts.Annotations, History: opts.History, OnResult: opts.OnResult, CauseRules: opts.CauseRules,
	})
	if err != nil {
		return nil, err
	}
	return func(mapper meta.RESTMapper) engine.StatusReader {
		r := statusreader.New(module, compiled, mapper)
		if opts.CauseRules != nil {
			r.Native = builtIn(mapper)
		}
		return r
	}, nil
}
