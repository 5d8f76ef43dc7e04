package progress

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// log writes one line for each change. What is Current from the start is no change.
type log struct {
	w    io.Writer
	now  func() time.Time
	last map[string]bundle.Item
}

func (l *log) Update(v bundle.Verdict) {
	out, stamp := bufio.NewWriter(l.w), l.now().UTC().Format(time.RFC3339)
	next := make(map[string]bundle.Item, len(v.Items))
	for _, i := range v.Items {
		key := i.Ref.String() + " " + i.APIVersion
		next[key] = i
		was := l.last[key]
		changed := was.Status != i.Status || was.Reason != i.Reason || was.Message != i.Message
		if changed && (l.last != nil || i.Status != health.Current) {
			_, _ = fmt.Fprintln(out, stamp, i)
		}
	}
	// An outage hides objects without removing them.
	if v.Status != health.Unknown {
		for _, key := range slices.Sorted(maps.Keys(l.last)) {
			if _, kept := next[key]; !kept && l.last[key].UID != "" {
				_, _ = fmt.Fprintln(out, stamp, l.last[key].Ref, "is no longer in the set")
			}
		}
	}
	l.last = next
	_ = out.Flush()
}

func (*log) Close() {}
