package statusreader

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/celhealth/celhealth/internal/safe/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// How long lists are shared: within one poll, which the client's rate limit can
// make slow, and by a watcher, which has no polls.
const (
	pollListAge  = 30 * time.Second
	watchListAge = time.Second
)

// lists holds what was fetched for causes in one poll, so that its failing
// objects share one request for each kind and namespace.
type lists struct {
	mu      sync.Mutex
	related *health.Related
	fetched time.Time
	failed  bool

	// A poll ends with its wait, or when an object is read a second time.
	wait <-chan struct{}
	seen map[ID]bool
}

func (s *lists) begin(ctx context.Context, id ID, maxAge time.Duration) {
	if s.seen == nil || s.seen[id] || s.wait != ctx.Done() || len(s.seen) >= maxRemembered {
		s.related, s.wait, s.seen = nil, ctx.Done(), map[ID]bool{}
	}
	if s.related == nil || time.Since(s.fetched) > maxAge {
		s.related, s.failed = nil, false
	}
	s.seen[id] = true
}

// explain adds the cause to a verdict that is not Current. Only the rules in
// force can change its status, and never one that the host reached.
func (r *Reader[I, C, S]) explain(ctx context.Context, cluster C, l *look[S], maxAge time.Duration) error {
	if r.rules.explainer == nil {
		return nil
	}
	s := &r.memory.lists
	s.mu.Lock()
	defer s.mu.Unlock()
	s.begin(ctx, l.ID, maxAge)
	own := l.Result
	if own.Status == health.Current || l.base.Object == nil || own.Reason == ReasonUnreadable {
		return nil
	}
	defer func() { l.listFailed = s.failed }()

	if l.byRule() {
		d, err := r.diagnose(ctx, cluster, r.evaluator(l.ID.GroupKind), l)
		if l.Result = d.Result; err != nil || d.Reason != own.Reason {
			return err
		}
		l.causeInGrace = inGraceUntil(d.Causes, d.FailsAt)
	}
	explainer, err := r.rules.explainer()
	if err != nil {
		return err
	}
	d, err := r.diagnose(ctx, cluster, explainer, l)
	if err != nil || d.Status == health.Current {
		return err
	}
	words := d.CauseMessage
	// The trouble is in the object itself, and a rule has more to say of it than the host.
	if !l.byRule() && d.Reason != health.ReasonNoRule && !slices.ContainsFunc(d.Causes, isObject) {
		words = d.Message
	}
	l.Result.Message = own.Message
	if !strings.Contains(own.Message, words) {
		l.Result.Message = strings.TrimSuffix(text.Line(own.Message, max(text.MaxMessage-len(words), 128)), ".") + "; " + words
	}
	return nil
}

func isObject(f health.Finding) bool { return f.Kind != "Event" }

func inGraceUntil(causes []health.Finding, end time.Time) bool {
	return slices.ContainsFunc(causes, func(f health.Finding) bool {
		return (f.Reason == health.ReasonGrace && f.FailsAt.Equal(end)) || inGraceUntil(f.Causes, end)
	})
}

func (r *Reader[I, C, S]) diagnose(ctx context.Context, cluster C, evaluator *health.Evaluator, l *look[S]) (health.Diagnosis, error) {
	s := &r.memory.lists
	for {
		d, err := evaluator.Diagnose(ctx, r.rules.history, l.base.Object, s.related)
		if err != nil || len(d.Needs) == 0 {
			return d, err
		}
		if s.related == nil {
			s.related = new(health.Related)
		}
		for _, need := range d.Needs {
			objects, err := r.list(ctx, cluster, need)
			if ctx.Err() != nil {
				s.related = nil
				return d, ctx.Err()
			}
			s.related.Add(need, objects, err)
			s.fetched, s.failed = time.Now(), s.failed || (err != nil && len(objects) == 0)
		}
	}
}
