package live

import (
	"context"
	"time"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// minInterval folds a burst of changes into one look.
const minInterval = 100 * time.Millisecond

// Wait looks at subject whenever it changes or a clock runs out, and passes each
// verdict to progress. It returns the first that is Current or Failed or, once
// ctx is done, the latest. Trouble with the cluster is part of the verdict.
//
// A watch can fall behind, or die unnoticed. So Wait never ends on what watches
// said: it first reads everything again, and goes on if that disagrees.
func Wait(ctx context.Context, client *kube.Client, subject Subject, judge Judge, progress func(bundle.Verdict)) (bundle.Verdict, error) {
	judge.Options.History = &health.History{}
	seen := sightings{}
	for {
		following, stop := context.WithCancel(ctx)
		l := &look{Judge: judge, reader: client.Follow(following), waiting: true, seen: seen}
		v, done, err := follow(following, subject, l, progress)
		stop()
		if done || err != nil {
			return v, err
		}
	}
}

// follow starts from a fresh read. It returns without being done when it has a
// verdict that needs another.
func follow(ctx context.Context, subject Subject, l *look, progress func(bundle.Verdict)) (v bundle.Verdict, done bool, err error) {
	for fresh := true; ; fresh = false {
		// The last look is taken after ctx is done.
		if v, err = subject.assess(context.WithoutCancel(ctx), l); err != nil || (IsFinal(v) && !fresh) {
			return v, false, err
		}
		progress(v)
		if IsFinal(v) || ctx.Err() != nil {
			return v, true, nil //nolint:nilerr // a wait that is stopped still has a verdict
		}
		sleep(ctx, l.reader.Changed(), v.RequeueAfter)
	}
}

// IsFinal reports whether v ends a wait.
func IsFinal(v bundle.Verdict) bool { return v.Status == health.Current || v.Status == health.Failed }

func sleep(ctx context.Context, changed <-chan struct{}, requeueAfter time.Duration) {
	earliest := time.After(minInterval)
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
