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

// WaitOptions are all optional.
type WaitOptions struct {
	// ForDeletion makes an object Current when it is gone, and not before.
	ForDeletion bool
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
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	l := &look{Judge: judge, reader: client.Follow(ctx), waiting: true, seen: sightings{}, record: opts.Record}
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
		if IsFinal(v) && !fresh {
			l.reader.Refresh()
			fresh = true
			continue
		}
		if opts.Progress != nil {
			opts.Progress(v)
		}
		if IsFinal(v) || ctx.Err() != nil {
			return v, nil // a wait that is stopped still has a verdict
		}
		sleep(ctx, l.reader.Changed(), min(max(time.Since(began), minRest), maxRest), v.RequeueAfter)
		fresh = false
	}
}

// IsFinal reports whether v ends a wait.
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
