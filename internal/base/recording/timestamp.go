package recording

import (
	"regexp"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// pastField matches the names of status fields that say when something happened.
// Others, such as notAfter and nextRun, lie in the future.
var pastField = regexp.MustCompile(`^last|^(start|started|finish|finished|completion|completed|created|updated|observed|refresh)(At|Time|Timestamp)$`)

// lastChange is the newest time at which obj says that something happened to it.
func lastChange(obj *unstructured.Unstructured) time.Time {
	newest := later(obj.GetCreationTimestamp().Time, newestIn(obj.Object["status"], ""))
	for _, entry := range obj.GetManagedFields() {
		if entry.Time != nil {
			newest = later(newest, entry.Time.Time)
		}
	}
	// The deletion timestamp is the end of the grace period.
	if end := obj.GetDeletionTimestamp(); end != nil {
		asked := end.Time
		if seconds := obj.GetDeletionGracePeriodSeconds(); seconds != nil {
			asked = asked.Add(-time.Duration(*seconds) * time.Second)
		}
		newest = later(newest, asked)
	}
	return newest.UTC()
}

func newestIn(value any, field string) time.Time {
	var newest time.Time
	switch value := value.(type) {
	case map[string]any:
		for name, child := range value {
			newest = later(newest, newestIn(child, name))
		}
	case []any:
		for _, child := range value {
			newest = later(newest, newestIn(child, field))
		}
	case string:
		// Flux's lastHandled fields echo whatever the requester wrote.
		if t, err := time.Parse(time.RFC3339, value); err == nil && pastField.MatchString(field) && !strings.HasPrefix(field, "lastHandled") {
			newest = t
		}
	}
	return newest
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
