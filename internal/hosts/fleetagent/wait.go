package fleetagent

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/statusreaders"
	"github.com/fluxcd/cli-utils/pkg/object"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/hosts/fluxreader"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/pkg/health"
)

var errLookAgain = errors.New("a verdict may have changed")

const (
	// causeAge is how old the causes in a wait may get.
	causeAge = 30 * time.Second
	// lastAttempt is the least time in which a wait can read its objects, and so name them in its error.
	lastAttempt = 2 * time.Second
)

// Wait runs Helm's wait for a manifest by the deployment's rules. Helm looks at an
// unchanged object only every three minutes, so it is started again whenever a
// verdict may have changed. It is Helm's own unless the rules are enforced and sound:
// a fault in them is told in the status, and must not cost an atomic release.
func (a *Agent) Wait(ctx context.Context, bd client.Object, manifest []*unstructured.Unstructured, timeout time.Duration, wait func(context.Context, ...engine.StatusReader) error) error {
	d, err := a.begin(ctx, bd, manifest, nil)
	if err != nil {
		return err
	}
	// As in stock Fleet, an agent that is told to stop does not fail the release.
	ctx = context.WithoutCancel(ctx)
	// Helm has its own default for a timeout of zero, which Fleet never gives this wait.
	if d.mode != mode.Enforce || d.fault != nil || timeout == 0 {
		return wait(ctx)
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	deadline, _ := ctx.Deadline()

	var stop atomic.Pointer[context.CancelCauseFunc]
	d.reading.OnReport = d.reporter.Report
	d.reading.OnResult = func(_ *unstructured.Unstructured, result health.Result) {
		after, stopThis := result.RequeueAfter, *stop.Load()
		if a.causes && (after == 0 || after > causeAge) {
			after = causeAge
		}
		if result.Status != health.Current && after > 0 && time.Until(deadline)-after > lastAttempt {
			time.AfterFunc(after, func() { stopThis(errLookAgain) })
		}
	}
	newReader, err := fluxreader.New(nil, fluxreader.Options{Options: d.reading, Mode: mode.Enforce, Host: fluxreader.HelmController})
	if err != nil {
		return err
	}
	mapper := a.local.RESTMapper()
	reader := waitReader{newReader(mapper), statusreaders.NewDefaultStatusReader(mapper), d}
	for {
		attempt, stopThis := context.WithCancelCause(ctx)
		stop.Store(&stopThis)
		err := wait(attempt, reader)
		stopThis(nil)
		if err == nil || !errors.Is(context.Cause(attempt), errLookAgain) {
			return err
		}
	}
}

// waitReader gives Helm's own verdict, without the ignored conditions, to what is left to Fleet.
type waitReader struct {
	engine.StatusReader
	helms engine.StatusReader
	d     *deployment
}

func (r waitReader) ReadStatus(ctx context.Context, cluster engine.ClusterReader, id object.ObjMetadata) (*event.ResourceStatus, error) {
	status, err := r.StatusReader.ReadStatus(ctx, cluster, id)
	if err != nil || status.Resource == nil || !r.d.leftToFleet(ctx, status.Resource) {
		return status, err
	}
	return r.ReadStatusForObject(ctx, cluster, status.Resource)
}

func (r waitReader) ReadStatusForObject(ctx context.Context, cluster engine.ClusterReader, obj *unstructured.Unstructured) (*event.ResourceStatus, error) {
	if !r.d.leftToFleet(ctx, obj) {
		return r.StatusReader.ReadStatusForObject(ctx, cluster, obj)
	}
	if drop := r.d.ignored.BeforeJudge; drop != nil {
		obj = drop(obj)
	}
	return r.helms.ReadStatusForObject(ctx, cluster, obj)
}
