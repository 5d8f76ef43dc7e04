package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/internal/input/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
)

// window is one of a rule's durations, and its key.
type window struct {
	key    ruleformat.Key
	length time.Duration
}

func lengthOf(d *metav1.Duration) time.Duration { return cmp.Or(d, &metav1.Duration{}).Duration }

// recovery returns the windows that a failure which heals at the last moment
// passes through: grace, and then the longer settle.
func recovery(r *health.Rule) []window {
	var windows []window
	if r.Grace != nil {
		windows = append(windows, window{ruleformat.GracePeriod, lengthOf(r.Grace.Period)})
	}
	if s := r.Suppress; s != nil {
		settle := window{ruleformat.SuppressSettle, lengthOf(cmp.Or(s.Settle, &metav1.Duration{Duration: ruleformat.DefaultSettle}))}
		if s.HiddenRetry != nil && lengthOf(s.HiddenRetry.Settle) > settle.length {
			settle = window{ruleformat.HiddenRetrySettle, lengthOf(s.HiddenRetry.Settle)}
		}
		windows = append(windows, settle)
	}
	return slices.DeleteFunc(windows, func(w window) bool { return w.length <= 0 })
}

// checkWindows compares the owner's timeout with the whole rule's windows, those
// of a rule that it extends included.
func (c *checker) checkWindows() {
	rule := &c.whole
	if c.inSpec { // where nothing extends anything
		rule = &c.written
	}
	windows, consequence := recovery(rule), "the wait can time out on an object that heals within its grace"
	switch {
	case len(windows) == 1 && windows[0].key == ruleformat.GracePeriod:
		consequence = "a failure ends as a timeout before its window has closed"
	case len(windows) == 1:
		consequence = "the wait times out on an object that has healed"
	}
	c.checkWindow(windows, consequence)
	if d := rule.Deadline; d != nil {
		c.checkWindow([]window{{ruleformat.DeadlineAfter, lengthOf(d.After)}}, "the wait times out before the deadline")
	}
}

func (c *checker) checkWindow(windows []window, consequence string) {
	timeout, timeoutKey := c.owner.Timeout()
	var (
		total       time.Duration
		key         string
		names, each []string
	)
	for _, w := range windows {
		name, origin := w.key.String(), ""
		if isWritten(&c.written, w.key) {
			key = cmp.Or(key, name)
		} else if pack, ok := packOf(c.whole.Source); ok {
			origin = " in the " + pack + " pack"
		}
		total += min(w.length, 100*365*24*time.Hour)
		names, each = append(names, name), append(each, fmt.Sprintf("%s is %s%s", name, w.length, origin))
	}
	if timeout == 0 || total < timeout {
		return
	}
	sum := ""
	if len(windows) > 1 {
		sum = fmt.Sprintf(", %s in all,", total)
	}
	c.report(Finding{
		ID: WindowOverTimeout, Severity: Warning, Key: cmp.Or(key, "kind"),
		Message:    fmt.Sprintf("%s%s but Flux stops waiting after %s, so %s", strings.Join(each, " and "), sum, timeout, consequence),
		Suggestion: fmt.Sprintf("set %s to %s or more, or shorten %s", timeoutKey, total+time.Minute, strings.Join(names, " or ")),
	})
}

// isWritten reports whether the rule itself sets a window. Its default counts too.
func isWritten(r *health.Rule, key ruleformat.Key) bool {
	if r.Current != "" {
		return true
	}
	switch suppress := cmp.Or(r.Suppress, &health.Suppress{}); key {
	case ruleformat.GracePeriod:
		return r.Grace != nil && r.Grace.Period != nil
	case ruleformat.SuppressSettle:
		return suppress.Settle != nil
	case ruleformat.HiddenRetrySettle:
		return suppress.HiddenRetry != nil && suppress.HiddenRetry.Settle != nil
	default:
		return r.Deadline != nil && r.Deadline.After != nil
	}
}
