// Package fluxreader builds the readers of pkg/flux and pkg/fluxhost.
package fluxreader

import (
	"slices"
	"sync"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/statusreaders"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/runtime/cel"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/pkg/health"
)

// Constructor is what Flux's controllers pass around.
type Constructor = func(meta.RESTMapper) engine.StatusReader

// Options adds what only Flux's readers have.
type Options struct {
	statusreader.Options
	// Mode is the release's, as [mode.Of] gives it.
	Mode mode.Mode
	// EveryKind makes the reader stand in for the host's, once it knows them.
	EveryKind bool
	// Host says what to assume of those readers until Combine names them.
	Host Host
	// OnFault is told of a fault in the rules that shadow passes over.
	OnFault func(error)
}

// Host is what is known of the readers that follow ours.
type Host int

const (
	// AnyHost judges as cli-utils does, but perhaps for Jobs and Pods.
	AnyHost Host = iota
	// KustomizeController waits for Jobs. It cannot always pass through Combine.
	KustomizeController
	// HelmController has readers of its own for hooks of every kind.
	HelmController
)

// New returns the constructor of readers for one reconcile.
func New(checks []kustomize.CustomHealthCheck, opts Options) (Constructor, error) {
	var stock Constructor
	if opts.Mode != mode.Enforce {
		var err error
		if stock, err = cel.NewStatusReader(checks); err != nil || opts.Mode == mode.Off {
			return stock, err
		}
	}
	rules, err := statusreader.Compile(rulesOf(checks), opts.Options)
	switch {
	case err != nil && opts.Mode == mode.Enforce:
		return nil, withFluxFault(err, checks)
	case err != nil:
		if opts.OnFault != nil {
			opts.OnFault(err)
		}
		return stock, nil
	}
	inSpec := sync.OnceValues(func() (*statusreader.Rules, error) {
		return statusreader.Compile(rulesOf(checks), statusreader.Options{Layers: layers.Stack{Packs: health.Options{Limits: opts.Layers.Packs.Limits}}})
	})
	return func(mapper meta.RESTMapper) engine.StatusReader {
		r := &reader{generic: statusreader.New(module, rules, mapper), mapper: mapper, everyKind: opts.EveryKind, inSpec: inSpec}
		if opts.Host != HelmController {
			r.stages = new(stages)
		}
		switch {
		case opts.Host == KustomizeController:
			r.Native = builtIn(mapper)
		case opts.Host == AnyHost && opts.EveryKind && opts.Mode == mode.Enforce:
			r.Native = undisputed{builtIn(mapper)}
		}
		if opts.Mode == mode.Shadow {
			return newShadow(r, stock(mapper), r.Native)
		}
		return r
	}, nil
}

func rulesOf(checks []kustomize.CustomHealthCheck) []health.Rule {
	rules := make([]health.Rule, len(checks))
	for i, check := range checks {
		rules[i] = health.Rule{
			APIVersion: check.APIVersion, Kind: check.Kind,
			InProgress: check.InProgress, Failed: check.Failed, Current: check.Current,
			Source: health.Source{File: layers.InSpec},
		}
	}
	return rules
}

// reader is the reader in enforce mode.
type reader struct {
	*generic
	mapper    meta.RESTMapper
	everyKind bool
	// stages is nil in a host that applies none.
	stages *stages
	inSpec func() (*statusreader.Rules, error)
}

// Combine is flux.Combine.
func Combine(first engine.StatusReader, host []engine.StatusReader) []engine.StatusReader {
	switch r := first.(type) {
	case *reader:
		first = r.with(host)
	case *shadow:
		first = newShadow(r.ours.with(host), r.stock, withPollers(r.ours.mapper, host))
	}
	return append([]engine.StatusReader{first}, host...)
}

func (r *reader) with(host []engine.StatusReader) *reader {
	combined := *r.generic
	combined.Host = &statusreaders.DelegatingStatusReader{StatusReaders: host}
	if r.everyKind {
		combined.Native = withPollers(r.mapper, host)
	}
	with := *r
	with.generic = &combined
	return &with
}

// withPollers judges as a poller does that is given the host's readers.
func withPollers(mapper meta.RESTMapper, host []engine.StatusReader) engine.StatusReader {
	return statusreaders.NewStatusReader(mapper, slices.Clip(host)...)
}

// undisputed is a reader for the kinds that all hosts judge alike.
type undisputed struct{ engine.StatusReader }

// Supports leaves out Jobs and Pods, which only some waits expect to finish.
func (undisputed) Supports(gk schema.GroupKind) bool {
	return gk != schema.GroupKind{Group: "batch", Kind: "Job"} && gk != schema.GroupKind{Kind: "Pod"}
}
