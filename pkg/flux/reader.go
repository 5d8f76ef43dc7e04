// Package flux plugs celhealth into Flux's controllers and Helm 4, which both
// wait through github.com/fluxcd/cli-utils.
//
// [NewStatusReader] replaces the function of that name in
// github.com/fluxcd/pkg/runtime/cel.
package flux

import (
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/statusreaders"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/cli-utils/pkg/object"
	"github.com/fluxcd/pkg/apis/kustomize"
	fluxreaders "github.com/fluxcd/pkg/runtime/statusreaders"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options configures a status reader. The zero value works.
type Options struct {
	// Defaults lie below the checks; pass packs.Defaults(). To keep them from
	// Helm's hooks, see [Combine].
	Defaults []health.Rule
	// Annotations are those of the HelmRelease or Kustomization. The rules in
	// [health.RulesAnnotation] lie above the checks.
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
}

type (
	reader      = statusreader.Reader[object.ObjMetadata, engine.ClusterReader, *event.ResourceStatus]
	otherReader = statusreader.Other[engine.ClusterReader, *event.ResourceStatus]
)

// NewStatusReader compiles spec.healthCheckExprs and the rules in opts, and
// returns a constructor of readers. It is cheap enough to call on every
// reconcile. The error wraps a [*health.RuleError] for each of the first faults.
//
// A reader supports only the kinds that have a rule. An object that no match
// accepts goes to Flux's built-in readers, which wait for a Job to complete.
//
// A rule's verdict other than Current carries its cause in both Message and
// Error. A request that fails or times out gives Unknown; a context error is
// returned only when the caller's context is done.
func NewStatusReader(checks []kustomize.CustomHealthCheck, opts Options) (func(meta.RESTMapper) engine.StatusReader, error) {
	rules := make([]health.Rule, len(checks))
	for i, check := range checks {
		rules[i] = health.Rule{
			APIVersion: check.APIVersion, Kind: check.Kind,
			InProgress: check.InProgress, Failed: check.Failed, Current: check.Current,
			Source: health.Source{File: "spec.healthCheckExprs"},
		}
	}
	compiled, err := statusreader.Compile(rules, statusreader.Options(opts))
	if err != nil {
		return nil, err
	}
	return func(mapper meta.RESTMapper) engine.StatusReader {
		return &reader{Rules: compiled, Mapper: mapper, Convert: resourceStatus, Fallback: builtIn}
	}, nil
}

// Combine returns a poller's CustomStatusReaders, given a reader from
// [NewStatusReader] and the host's own. The checks and the annotation come
// first, then the host's readers, then [Options.Defaults].
//
// helm-controller waits on hooks with a reader that supports every kind, so
// hooks are judged as if there were no Defaults. A reader from elsewhere is
// simply put first.
func Combine(rules engine.StatusReader, host []engine.StatusReader) []engine.StatusReader {
	if r, ok := rules.(*reader); ok {
		combined := *r
		combined.Host = &statusreaders.DelegatingStatusReader{StatusReaders: host}
		rules = &combined
	}
	return append([]engine.StatusReader{rules}, host...)
}

func builtIn(mapper meta.RESTMapper) otherReader {
	return statusreaders.NewStatusReader(mapper, fluxreaders.NewCustomJobStatusReader(mapper))
}

func resourceStatus(v statusreader.Verdict) *event.ResourceStatus {
	return &event.ResourceStatus{
		Identifier: v.ID, Resource: v.Object, Status: status.Status(v.Status), Message: v.Message, Error: v.Err,
	}
}
