package health

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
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
func warningOf(event map[string]any) (w warning, about identity.ID, ok bool) {
	subject, ok := event["involvedObject"].(map[string]any)
	if !ok {
		subject, ok = event["regarding"].(map[string]any)
	}
	if !ok || event["type"] != "Warning" {
		return warning{}, identity.ID{}, false
	}
	series, _ := event["series"].(map[string]any)
	w = warning{
		namespace: metadataText(event, "namespace"), name: metadataText(event, "name"), aboutUID: textAt(subject, "uid"),
		reason: textAt(event, "reason"), message: cmp.Or(textAt(event, "message"), textAt(event, "note")),
		first: firstTime(textAt(event, "firstTimestamp"), textAt(event, "deprecatedFirstTimestamp"), textAt(event, "eventTime")),
		last: firstTime(textAt(series, "lastObservedTime"), textAt(event, "lastTimestamp"), textAt(event, "deprecatedLastTimestamp"),
			textAt(event, "eventTime"), metadataText(event, "creationTimestamp")),
	}
	return w, groupless(textAt(subject, "kind"), textAt(subject, "namespace"), textAt(subject, "name")), true
}

// groupless is how Events name their object: many leave its apiVersion out.
func groupless(kind, namespace, name string) identity.ID {
	return identity.OfRef(identity.Ref{Kind: kind, Namespace: namespace, Name: name})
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
	return Need{APIVersion: "v1", Kind: eventKind.Kind, Namespace: cmp.Or(metadataText(object, "namespace"), metav1.NamespaceDefault), Name: metadataText(object, "name")}
}

// warningsAbout returns one recent Event for each topic, unless it repeats what
// the object says in subject. They are in the order in which they began, which
// stays the same while they repeat.
func (l *list) warningsAbout(object map[string]any, subject string, now time.Time) []warning {
	name, uid := metadataText(object, "name"), metadataText(object, "uid")
	oldest := now.Add(-warningLifetime)
	if progressed := lastProgress(object); progressed.After(oldest) {
		oldest = progressed
	}
	recent := slices.DeleteFunc(slices.Clone(l.warnings[groupless(textAt(object, "kind"), metadataText(object, "namespace"), name)]), func(w warning) bool {
		// The kubelet gives its Node's name as the UID.
		return w.last.Before(oldest) || (uid != "" && w.aboutUID != uid && w.aboutUID != name) || podStatusCovers(object, w)
	})
	slices.SortFunc(recent, func(a, b warning) int {
		return cmp.Or(cmp.Compare(a.topic(), b.topic()), falseFirst(a.isCombined(), b.isCombined()), a.first.Compare(b.first), cmp.Compare(a.name, b.name))
	})
	var chosen []warning
	for _, w := range recent {
		if last := len(chosen) - 1; last < 0 || chosen[last].topic() != w.topic() {
			chosen = append(chosen, w)
		} else if w.displaces(chosen[last]) {
			chosen[last] = w
		}
	}
	chosen = slices.DeleteFunc(chosen, func(w warning) bool { return w.repeats(subject) })
	slices.SortStableFunc(chosen, func(a, b warning) int { return a.first.Compare(b.first) })
	return chosen[max(len(chosen)-maxWarnings, 0):]
}

// namesTrouble matches a reason that says what went wrong.
var namesTrouble = regexp.MustCompile(`(?i)Fail|Err|BackOff|Unhealthy|Invalid|Not|Exceed|Timeout|Missing|Denied|Unable|Bad`)

// topic is the reason, unless the controller gives all its Events the same one,
// as Flagger does with Synced. Then it is the words too, whatever their numbers.
func (w warning) topic() string {
	if namesTrouble.MatchString(w.reason) || w.isCombined() {
		return w.reason
	}
	return w.reason + " " + strings.Join(strings.FieldsFunc(w.message, unicode.IsDigit), "")
}

// displaces is true if w began after the earlier Event had stopped, or says
// more. Texts of one length are taken to differ only in a generated name.
func (w warning) displaces(earlier warning) bool {
	return !w.isCombined() && len(w.message) != len(earlier.message) && (w.first.After(earlier.last) || len(w.message) > len(earlier.message))
}

// repeats goes by the start of the Event's first sentence, without its lead-in,
// such as `Failed to pull image "web": `.
func (w warning) repeats(subject string) bool {
	const opening = 60
	sentence, _, _ := strings.Cut(strings.TrimSpace(w.message), ". ")
	if _, rest, ok := strings.Cut(sentence, ": "); ok {
		sentence = rest
	}
	return strings.Contains(subject, strings.TrimRight(text.Line(sentence, opening), ".")) || strings.HasPrefix(subject, w.reason+":") || strings.Contains(subject, " "+w.reason+":")
}

// podStatusCovers is true of a kubelet's Event that only names a container's
// state, or is about a start that has since succeeded, which no condition dates.
func podStatusCovers(object map[string]any, w warning) bool {
	if object["kind"] != "Pod" {
		return false
	}
	switch w.reason {
	case "BackOff":
		return true
	case "Failed", "FailedMount", "FailedAttachVolume", "FailedCreatePodSandBox":
		if w.message == "Error: ErrImagePull" || w.message == "Error: ImagePullBackOff" {
			return true
		}
		containers, _ := field[[]any](object, "status", "containerStatuses")
		return len(containers) > 0 && !slices.ContainsFunc(containers, func(item any) bool {
			container, _ := item.(map[string]any)
			return lastStart(container).Before(w.last)
		})
	}
	return false
}

func lastStart(container map[string]any) time.Time {
	startedAt := func(state, phase string) string {
		at, _ := field[map[string]any](container, state, phase)
		return textAt(at, "startedAt")
	}
	return firstTime(startedAt("state", "running"), startedAt("state", "terminated"), startedAt("lastState", "terminated"))
}

// isCombined is true of client-go's summary of many Events, whose text keeps changing.
func (w warning) isCombined() bool {
	return strings.HasPrefix(w.message, "(combined from similar events)")
}

// aboutTrouble matches the types of the conditions for which True is no progress.
var aboutTrouble = regexp.MustCompile(`Fail|Error|Stalled|Degraded|Pressure|Unavailable|Disruption`)

// lastProgress is when a good condition last became True. A warning from before then,
// such as FailedScheduling on a Pod that now has a node, is about an earlier step.
func lastProgress(object map[string]any) (last time.Time) {
	conditions, _ := field[[]any](object, "status", "conditions")
	for _, item := range conditions {
		c, _ := item.(map[string]any)
		if t := firstTime(textAt(c, "lastTransitionTime")); c["status"] == "True" && t.After(last) && !aboutTrouble.MatchString(textAt(c, "type")) {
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
