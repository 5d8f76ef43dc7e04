package health

import (
	"fmt"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/text"
)

// maxCause leaves room in a message for the object's own words.
const maxCause = text.MaxMessage * 3 / 4

// describeCause follows the most telling causes down, and names the deepest. Of
// those on the way it names the ones that are failing themselves, as far as
// there is room.
func (n *node) describeCause(notes []string) string {
	var parts []string
	deepest := n
	for deepest.first != nil {
		if deepest = deepest.first; (deepest.failing || deepest.first == nil) && !n.quotes(deepest) {
			words := text.Line(trimFullStop(deepest.Message), maxCause/2)
			if deepest.Kind != "" {
				words = deepest.name() + similar(deepest.Similar) + ": " + words
			}
			parts = append(parts, "caused by "+words)
		}
	}
	if len(deepest.events) > 0 {
		events := text.Line("Warning "+strings.Join(deepest.events, "; Warning "), maxWarningText+maxWarningText/4)
		if len(parts) == 0 {
			parts = []string{events}
		} else {
			parts[len(parts)-1] += "; " + events
		}
	}
	for _, w := range n.warnings {
		parts = append(parts, "warning: "+w)
	}
	parts = slices.Concat(notes, parts)
	for len(parts) > 1 && len(strings.Join(parts, "; ")) > maxCause {
		parts = slices.Delete(parts, len(parts)-2, len(parts)-1)
	}
	return text.Line(strings.Join(parts, "; "), maxCause)
}

// quotes is true when the object already repeats a failing cause, as a
// Deployment does its ReplicaSet's ReplicaFailure.
func (n *node) quotes(cause *node) bool {
	const telling = 40 // shorter words can be equal by chance
	return cause.failing && len(cause.subject) > telling && strings.Contains(n.subject, cause.subject)
}

func similar(count int) string {
	if count == 0 {
		return ""
	}
	return fmt.Sprintf(" (and %d more like it)", count)
}

// withCause shortens the object's own words, if it must, to end with the cause.
func withCause(message, cause string) string {
	if cause == "" {
		return message
	}
	return text.Line(trimFullStop(message), text.MaxMessage-len(cause)-len("; ")) + "; " + cause
}
