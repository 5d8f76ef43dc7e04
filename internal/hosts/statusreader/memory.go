package statusreader

import (
	"fmt"
	"sync"
	"time"

	"github.com/celhealth/celhealth/pkg/health"
)

// maxRemembered bounds a reader that outlives its waits.
const maxRemembered = 100_000

// memory is what a reader keeps from one poll to the next.
type memory struct {
	mu    sync.Mutex
	last  map[ID]lastVerdict
	waits map[time.Time]wait // by deadline
	lists lists
}

type lastVerdict struct {
	status     health.Status
	message    string
	err        error
	listFailed bool
}

// recall notes a verdict, and adds the last one to a read that failed. The last
// poll of a wait often fails, and its error is all that the user sees. It
// returns the status before this one.
func (m *memory) recall(r *Report, word func(message string, cause error) error) health.Status {
	m.mu.Lock()
	defer m.mu.Unlock()
	last, known := m.last[r.ID]
	switch unread := r.Result.Reason == ReasonUnreadable; {
	case known && (unread || (r.listFailed && !last.listFailed && last.status == r.Result.Status)):
		r.Result.Message = fmt.Sprintf("%s; last seen %s: %s", r.Result.Message, last.status, word(last.message, last.err))
	case !unread:
		if m.last == nil || len(m.last) >= maxRemembered {
			m.last = map[ID]lastVerdict{}
		}
		m.last[r.ID] = lastVerdict{r.Result.Status, r.Result.Message, r.Result.Err, r.listFailed}
	}
	return last.status
}
