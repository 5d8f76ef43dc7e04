package live

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// A wait rests after each look for as long as the look took, within these bounds.
// That folds a burst of changes into one look, and keeps a large set from taking a whole core.
const minRest, maxRest = 100 * time.Millisecond, time.Second

// lastRead is how long a wait that has been stopped may take to confirm its verdict.
const lastRead = 5 * time.Second

// WaitOptions are all optional.
type WaitOptions struct {
	// ForDeletion makes an object Current when it is gone, and not before.
	ForDeletion bool
	// UntilStopped makes no verdict end the wait.
	UntilStopped bool
	// Stable is how long the set must have been Current, with no container
	// restarted and no object changed, before the verdict is.
	Stable time.Duration
	// AwaitRecovery keeps a failure that is older than the wait from ending it.
	AwaitRecovery bool
	// Progress gets each verdict.
	Progress func(bundle.Verdict)
	// Record gets each change once: those of the subject's objects, and apart from
	// them those of the objects among which causes are sought.
	Record func(events []kube.Event, ofCauses bool)
}

// Wait looks at subject whenever it changes or a clock runs out. It returns the
// first verdict that is Current or Failed or, once ctx is done, the latest.
// Trouble with the cluster is part of the verdict.
//
// A watch can fall behind, or die unnoticed. So Wait never ends on what watches
// said: it first reads everything again, and goes on if that disagrees.
func Wait(ctx context.Context, client *kube.Client, subject Subject, judge Judge, opts WaitOptions) (bundle.Verdict, error) {
	if judge.Options.History == nil {
		judge.Options.History = &health.History{}
	}
	reading, stop := opts.readingContext(ctx)
	defer stop()
	l := &look{Judge: judge, reader: client.Follow(reading), waiting: true, seen: sightings{}, record: opts.Record, gate: opts.gate()}
	if opts.ForDeletion {
		l.deletion = &deletion{first: map[identity.ID]types.UID{}}
	}
	for fresh := true; ; {
		began := time.Now()
		// The last look is taken after ctx is done.
		v, err := subject.assess(context.WithoutCancel(ctx), l)
		if err != nil {
			return v, err
		}
		l.reader.EndLook()
		stopped, allOld := ctx.Err() != nil, false
		if opts.AwaitRecovery && v.Status == health.Failed {
			v, allOld = l.gate.recovery.mark(v)
		}
		ends := stopped || IsFinal(v) && !allOld && !opts.UntilStopped
		if ends && IsFinal(v) && !fresh {
			l.reader.Refresh()
			fresh = true
			continue
		}
		if stopped && !IsFinal(v) && opts.Stable > 0 {
			v = l.gate.stability.cutShort(v)
		}
		if opts.Progress != nil {
			opts.Progress(v)
		}
		if ends {
			return v, nil // a wait that is stopped still has a verdict
		}
		sleep(ctx, l.reader.Changed(), min(max(time.Since(began), minRest), maxRest), v.RequeueAfter)
		fresh = false
	}
}

// readingContext outlasts ctx if the wait may be stopped on a verdict that needs confirming.
func (o WaitOptions) readingContext(ctx context.Context) (context.Context, context.CancelFunc) {
	if !o.AwaitRecovery && !o.UntilStopped {
		return context.WithCancel(ctx)
	}
	reading, cancel := context.WithCancel(context.WithoutCancel(ctx))
	detach := context.AfterFunc(ctx, func() { time.AfterFunc(lastRead, cancel) })
	return reading, func() {
		detach()
		cancel()
	}
}

func (o WaitOptions) gate() *gate {
	if o.Stable <= 0 && !o.AwaitRecovery {
		return nil
	}
	g := new(gate)
	if o.Stable > 0 {
		g.stability = &stability{period: o.Stable}
	}
	if o.AwaitRecovery {
		g.recovery = newRecovery()
	}
	return g
}

// IsFinal reports whether v ends a wait that has no options.
func IsFinal(v bundle.Verdict) bool { return v.Status == health.Current || v.Status == health.Failed }

func sleep(ctx context.Context, changed <-chan struct{}, rest, requeueAfter time.Duration) {
	earliest := time.After(rest)
	var requeue <-chan time.Time
	if requeueAfter > 0 {
		requeue = time.After(requeueAfter)
	}
	select {
	case <-ctx.Done():
	case <-requeue:
	case <-changed:
	}
	<-earliest
}
