package health

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/internal/safe/text"
)

const (
	// warningLifetime outlasts the five minutes between an Event's repeats once
	// client-go has begun to throttle it.
	warningLifetime = 15 * time.Minute
	maxWarnings     = 3
	maxWarningText  = 300
)

// warning is a Warning Event.
type warning struct {
	namespace, name, aboutUID string
	reason, message           string
	first, last               time.Time
}

// warningOf reads an Event of the core group or of events.k8s.io.
func warningOf(event map[string]any) (w warning, about objectName, ok bool) {
	subject, ok := event["involvedObject"].(map[string]any)
	if !ok {
		subject, ok = event["regarding"].(map[string]any)
	}
	if !ok || event["type"] != "Warning" {
		return warning{}, objectName{}, false
	}
	series, _ := event["series"].(map[string]any)
	w = warning{
		namespace: metadataText(event, "namespace"), name: metadataText(event, "name"), aboutUID: textAt(subject, "uid"),
		reason: textAt(event, "reason"), message: cmp.Or(textAt(event, "message"), textAt(event, "note")),
		first: firstTime(textAt(event, "firstTimestamp"), textAt(event, "deprecatedFirstTimestamp"), textAt(event, "eventTime")),
		last: firstTime(textAt(series, "lastObservedTime"), textAt(event, "lastTimestamp"), textAt(event, "deprecatedLastTimestamp"),
			textAt(event, "eventTime"), metadataText(event, "creationTimestamp")),
	}
	return w, objectName{textAt(subject, "kind"), textAt(subject, "namespace"), textAt(subject, "name")}, true
}

// firstTime returns the first of the values that is a time.
func firstTime(values ...string) time.Time {
	for _, value := range values {
		if t, err := time.Parse(time.RFC3339, value); err == nil {
			return t
		}
	}
	return time.Time{}
}

// eventsNeed is where the Events about an object are. Those about a
// cluster-scoped one are written to the default namespace.
func eventsNeed(object map[string]any) Need {
	return Need{APIVersion: "v1", Kind: eventKind.Kind, Namespace: cmp.Or(metadataText(object, "namespace"), metav1.NamespaceDefault)}
}

// warningsAbout returns the newest recent Event for each reason. They are in
// the order in which they began, which stays the same while they repeat.
func (l *list) warningsAbout(object map[string]any, now time.Time) []warning {
	name, uid := metadataText(object, "name"), metadataText(object, "uid")
	oldest := now.Add(-warningLifetime)
	if progressed := lastProgress(object); progressed.After(oldest) {
		oldest = progressed
	}
	recent := slices.DeleteFunc(slices.Clone(l.warnings[objectName{textAt(object, "kind"), metadataText(object, "namespace"), name}]), func(w warning) bool {
		// The kubelet gives its Node's name as the UID.
		return w.last.Before(oldest) || (uid != "" && w.aboutUID != uid && w.aboutUID != name)
	})
	// Of two Events with one reason the longer says more, as with the kubelet's
	// "Failed to pull image ..." and "Error: ErrImagePull".
	slices.SortFunc(recent, func(a, b warning) int {
		return cmp.Or(cmp.Compare(a.reason, b.reason), falseFirst(a.isCombined(), b.isCombined()),
			cmp.Compare(len(b.message), len(a.message)), b.first.Compare(a.first), cmp.Compare(a.name, b.name))
	})
	recent = slices.CompactFunc(recent, func(a, b warning) bool { return a.reason == b.reason })
	slices.SortStableFunc(recent, func(a, b warning) int { return a.first.Compare(b.first) })
	return recent[max(len(recent)-maxWarnings, 0):]
}

// isCombined is true of client-go's summary of many Events, whose text keeps changing.
func (w warning) isCombined() bool {
	return strings.HasPrefix(w.message, "(combined from similar events)")
}

// lastProgress is when a condition last became True. A warning from before then,
// such as FailedScheduling on a Pod that now has a node, is about an earlier step.
func lastProgress(object map[string]any) (last time.Time) {
	conditions, _ := field[[]any](object, "status", "conditions")
	for _, item := range conditions {
		c, _ := item.(map[string]any)
		if t := firstTime(textAt(c, "lastTransitionTime")); c["status"] == "True" && t.After(last) {
			last = t
		}
	}
	return last
}

func (w warning) finding() Finding {
	return Finding{
		APIVersion: "v1", Kind: eventKind.Kind, Namespace: w.namespace, Name: w.name,
		Result: Result{Status: InProgress, Reason: ReasonWarning, Message: text.Line(w.reason+": "+strings.TrimSpace(w.message), maxWarningText)},
	}
}
