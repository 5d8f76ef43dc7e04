// Package kstatus plugs celhealth into the poller and the watcher of
// sigs.k8s.io/cli-utils. Flux and Helm 4 use a fork of that module: for them,
// see package flux.
package kstatus

import (
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/engine"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/event"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/statusreaders"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/cli-utils/pkg/object"

	"github.com/celhealth/celhealth/internal/hosts/statusreader"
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
}

type (
	reader      = statusreader.Reader[object.ObjMetadata, engine.ClusterReader, *event.ResourceStatus]
	otherReader = statusreader.Other[engine.ClusterReader, *event.ResourceStatus]
)

// NewStatusReader compiles rules and those in opts, and returns a constructor of
// readers. The error wraps a [*health.RuleError] for each of the first faults.
//
// A reader supports only the kinds that have a rule. An object that no match
// accepts goes to cli-utils' built-in readers.
//
// A rule's verdict other than Current carries its cause in both Message and
// Error. A request that fails or times out gives Unknown; a context error is
// returned only when the caller's context is done.
func NewStatusReader(rules []health.Rule, opts Options) (func(meta.RESTMapper) engine.StatusReader, error) {
	compiled, err := statusreader.Compile(rules, statusreader.Options(opts))
	if err != nil {
		return nil, err
	}
	return func(mapper meta.RESTMapper) engine.StatusReader {
		return &reader{Rules: compiled, Mapper: mapper, Convert: resourceStatus, Fallback: builtIn}
	}, nil
}

func builtIn(mapper meta.RESTMapper) otherReader { return statusreaders.NewDefaultStatusReader(mapper) }

func resourceStatus(v statusreader.Verdict) *event.ResourceStatus {
	return &event.ResourceStatus{
		Identifier: v.ID, Resource: v.Object, Status: status.Status(v.Status), Message: v.Message, Error: v.Err,
	}
}
