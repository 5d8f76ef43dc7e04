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
	status  health.Status
	message string
	blind   bool
}

// recall notes a verdict, and adds the last one to a read that failed. The
// last poll of a wait often fails, and its error is all that the user sees.
func (m *memory) recall(r *Report) {
	m.mu.Lock()
	defer m.mu.Unlock()
	last, known := m.last[r.ID]
	unread := r.Result.Reason == ReasonUnreadable
	if known && (unread || (r.blind && !last.blind && last.status == r.Result.Status)) {
		r.Result.Message = fmt.Sprintf("%s; last seen %s: %s", r.Result.Message, last.status, last.message)
		return
	}
	if unread {
		return
	}
	if m.last == nil || len(m.last) >= maxRemembered {
		m.last = map[ID]lastVerdict{}
	}
	m.last[r.ID] = lastVerdict{r.Result.Status, r.Result.Message, r.blind}
}
