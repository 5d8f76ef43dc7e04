package statusreader

import (
	"errors"
	"fmt"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/hosts/lists"
	"github.com/celhealth/celhealth/internal/hosts/waits"
	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/pkg/health"
)

// maxRemembered bounds a reader that outlives its waits.
const maxRemembered = 100_000

// memory is what a reader keeps from one poll to the next.
type memory struct {
	waits waits.Set
	lists *lists.Cache

	mu       sync.Mutex
	last     map[identity.ID]lastVerdict
	failures map[health.Need]failure // by whole need
}

type lastVerdict struct {
	status     health.Status
	message    string
	err        error
	listFailed bool
	// at is the end of the last look, and changed that of the first at this resourceVersion.
	at, changed time.Time
	version     string
}

type failure struct {
	err error
	at  time.Time
}

func (m *memory) lastOf(id identity.ID) lastVerdict {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.last[id]
}

// recall notes a verdict, and adds the last one to a read that failed. The last
// poll of a wait often fails, and its error is all that the user sees. It
// returns the status before this one.
func (r *Reader[I, C, S]) recall(l *look[S]) health.Status {
	m := r.memory
	m.mu.Lock()
	defer m.mu.Unlock()
	last, known := m.last[l.ID]
	next := last
	switch unread := l.Result.Reason == health.ReasonUnreadable; {
	case known && (unread || (l.listFailed && !last.listFailed && last.status == l.Result.Status)):
		l.Result.Message = fmt.Sprintf("%s; last seen %s: %s", l.Result.Message, last.status, r.module.Error(last.message, last.err))
	case unread:
		return ""
	default:
		next.status, next.message, next.err, next.listFailed = l.Result.Status, l.Result.Message, l.Result.Err, l.listFailed
	}
	if next.at = time.Now(); l.base.Object != nil && (!known || l.base.Object.GetResourceVersion() != last.version) {
		next.changed, next.version = next.at, l.base.Object.GetResourceVersion()
	}
	if m.last == nil || len(m.last) >= maxRemembered {
		m.last = map[identity.ID]lastVerdict{}
	}
	m.last[l.ID] = next
	return last.status
}

// failure is why the need's kind could not be listed, if that was after since.
func (m *memory) failure(need health.Need, since time.Time) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if f := m.failures[related.Whole(need)]; f.at.After(since) {
		return f.err
	}
	return nil
}

// noteFailure passes over a refusal, which may be for one name alone.
func (m *memory) noteFailure(need health.Need, err error) {
	if err == nil || errors.Is(err, health.ErrPartial) || apierrors.IsForbidden(err) {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failures == nil {
		m.failures = map[health.Need]failure{}
	}
	m.failures[related.Whole(need)] = failure{err, time.Now()}
}
