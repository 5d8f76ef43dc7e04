// Package historystore keeps a [health.History] in a ConfigMap, so that grace
// windows and deadlines outlive a restart and a change of leader.
package historystore

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/uuid"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/celhealth/celhealth/pkg/health"
)

const (
	// tick is how often the History is checked for changes, which takes no request.
	tick = time.Second
	// bytesPerTick spaces the writes of a large History further apart.
	bytesPerTick = 32 << 10
	maxBackoff   = 30 * time.Second
	// patience is how long a failing API server keeps Wait from returning.
	patience       = 30 * time.Second
	requestTimeout = 10 * time.Second
)

// Store loads a History when its process becomes the leader, and saves it when
// a timer changes. It is a controller-runtime Runnable: add it to the manager,
// and call [Store.Wait] before using the History.
//
// It needs get, create and update on the ConfigMap. Trouble never stops the
// manager: it is logged and shown by [Store.Status], and the History goes on in
// memory. A ConfigMap that is corrupt, from a newer release, or taken over by a
// later leader is never overwritten.
type Store struct {
	configMaps corev1client.ConfigMapInterface
	name       string
	history    *health.History
	writer     string
	ready      chan struct{}

	// These belong to Start.
	elected time.Time
	loaded  bool
	claimed bool
	current *corev1.ConfigMap // as last written; nil if it must be read again
	saved   uint64            // the History's Changes then

	mu     sync.Mutex
	status Status
}

// Status is the outcome of a Store's last attempt to load or save.
type Status struct {
	_ [0]func() // incomparable, so that it can gain any field

	// Err is why the History is not being saved.
	Err error
	// Trimmed is true if the History is too large for a ConfigMap, so that only
	// running timers were saved.
	Trimmed bool
	// Dropped counts the running timers that did not fit either.
	Dropped int
}

// New returns a Store for the ConfigMap of that name, which it creates. Each
// leader election needs a name of its own.
func New(configMaps corev1client.ConfigMapInterface, name string, history *health.History) *Store {
	hostname, _ := os.Hostname() // only a hint for whoever reads the annotation
	return &Store{
		configMaps: configMaps, name: name, history: history,
		writer: hostname + "_" + string(uuid.NewUUID()), ready: make(chan struct{}),
	}
}

// NeedLeaderElection has the manager start the Store only on the leader.
func (*Store) NeedLeaderElection() bool { return true }

// Wait returns once the History is loaded, or the Store has failed to load it.
// The manager starts controllers and the Store together, so call it at the top
// of Reconcile. The error is ctx's.
func (s *Store) Wait(ctx context.Context) error {
	select {
	case <-s.ready:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Status reports whether the History is being saved, and saved whole.
func (s *Store) Status() Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.status
}

// Start runs until ctx is done, and then saves what has changed. Call it once.
func (s *Store) Start(ctx context.Context) error {
	log := logr.FromContextOrDiscard(ctx).WithValues("configMap", s.name)
	s.elected = time.Now()
	defer s.release()
	for backoff := tick; ; {
		err := s.step(ctx, log)
		if err == nil || isLasting(err) || time.Since(s.elected) >= patience {
			s.release()
		}
		pause := backoff
		switch {
		case errors.Is(err, errSuperseded):
			<-ctx.Done()
			return nil
		case err == nil:
			pause, backoff = tick*time.Duration(1+len(s.current.BinaryData[dataKey])/bytesPerTick), tick
		default:
			backoff = min(2*backoff, maxBackoff)
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			if s.claimed {
				_ = s.step(context.WithoutCancel(ctx), log) // it has logged the error
			}
			return nil
		}
	}
}

func (s *Store) released() bool {
	select {
	case <-s.ready:
		return true
	default:
		return false
	}
}

func (s *Store) release() {
	if !s.released() {
		close(s.ready)
	}
}

// isLasting reports whether trying again at once is no use.
func isLasting(err error) bool {
	return errors.Is(err, errUnreadable) || errors.Is(err, errSuperseded) ||
		apierrors.IsForbidden(err) || apierrors.IsNotFound(err) || apierrors.IsInvalid(err)
}

// step brings the ConfigMap up to date, and reports each change of status.
func (s *Store) step(ctx context.Context, log logr.Logger) error {
	if s.current != nil && s.history.Stats().Changes == s.saved {
		return nil
	}
	status := s.sync(ctx)
	if apierrors.IsConflict(status.Err) || apierrors.IsAlreadyExists(status.Err) || apierrors.IsNotFound(status.Err) {
		status = s.sync(ctx) // someone else has touched it: see what they did
	}
	if status.Err != nil && ctx.Err() != nil {
		return status.Err
	}
	s.mu.Lock()
	before := s.status
	s.status = status
	s.mu.Unlock()

	switch {
	case status.Err != nil:
		if before.Err == nil || before.Err.Error() != status.Err.Error() {
			log.Error(status.Err, "the health history is not being saved; its windows will start again after a restart")
		}
	case status.Trimmed && (!before.Trimmed || (status.Dropped > 0) != (before.Dropped > 0)):
		log.Info("the health history is too large for a ConfigMap; saving only running timers", "timersLeftOut", status.Dropped)
	case !status.Trimmed && (before.Err != nil || before.Trimmed):
		log.Info("the health history is saved whole again")
	}
	return status.Err
}
