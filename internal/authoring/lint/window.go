package lint

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/model/window"
	"github.com/celhealth/celhealth/pkg/health"
)

// checkWindows compares the owner's timeout with the whole rule's windows, those
// of a rule that it extends included.
func (c *checker) checkWindows() {
	rule := &c.whole
	if c.inSpec { // where nothing extends anything
		rule = &c.written
	}
	c.checkWindow(window.Recovery(rule), "the wait can time out on a fault that passes, and a lasting one ends as a timeout")
	// A pack's deadline is a backstop for where nothing else ends the wait.
	if d := rule.Deadline; d != nil && isWritten(&c.written, ruleformat.DeadlineAfter) {
		c.checkWindow(window.Sum{window.Of(ruleformat.DeadlineAfter, d.After)}, "the wait times out before the deadline")
	}
}

func (c *checker) checkWindow(windows window.Sum, consequence string) {
	wait := c.owner.ShortestWait()
	if !windows.Outlasts(wait.Timeout) {
		return
	}
	key, sum, each := "", "", []string{}
	for _, w := range windows {
		origin := ""
		if isWritten(&c.written, w.Key) {
			key = cmp.Or(key, w.Key.String())
		} else if pack := c.whole.Source.Pack; pack != "" {
			origin = " in the " + pack + " pack"
		}
		each = append(each, fmt.Sprintf("%s is %s%s", w.Key, w.Length, origin))
	}
	if len(windows) > 1 {
		sum = fmt.Sprintf(", %s in all,", windows.Total())
	}
	c.report(Finding{
		ID: WindowOverTimeout, Severity: Warning, Key: cmp.Or(key, "kind"),
		Message:    fmt.Sprintf("%s%s but Flux stops waiting after %s, so %s", strings.Join(each, " and "), sum, wait.Timeout, consequence),
		Suggestion: fmt.Sprintf("set %s to %s or more, or shorten %s", wait.TimeoutKey, windows.Timeout(), strings.Join(windows.Keys(), " or ")),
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
