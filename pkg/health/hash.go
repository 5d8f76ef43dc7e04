package health

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

// firstSlots are those of History version 1, which are hashed even when empty.
// A later slot is hashed only when it is set, so that no saved hash moves.
const firstSlots = 10

var keysBySlot = slices.SortedFunc(slices.Values(slices.DeleteFunc(slices.Collect(ruleformat.All()), func(k key) bool {
	return k.Facts().Slot == 0
})), func(a, b key) int { return a.Facts().Slot - b.Facts().Slot })

// hashOf names a rule in a History, and is part of the saved format. It leaves
// out the durations, the message and the causes, so that tuning them keeps the
// timers running.
func hashOf(r *Rule) [sha256.Size]byte {
	sources := r.sources()
	sources[ruleformat.VariableExpression] = hashedVariables(r.Variables, &sources)
	buf := make([]byte, 0, 1024)
	for _, k := range keysBySlot {
		if slot := k.Facts().Slot; slot <= firstSlots {
			buf = appendField(buf, sources[k])
		} else if sources[k] != "" {
			buf = appendField(append(buf, byte(slot)), sources[k])
		}
	}
	return sha256.Sum256(buf)
}

// hashedVariables leaves out the variables that no hashed expression mentions,
// such as one that only the message uses.
func hashedVariables(variables []Variable, sources *[ruleformat.Count]string) string {
	if len(variables) == 0 {
		return ""
	}
	var (
		users []string
		buf   []byte
	)
	for _, k := range keysBySlot {
		users = append(users, sources[k])
	}
	for _, v := range slices.Backward(variables) {
		if slices.ContainsFunc(users, func(source string) bool { return strings.Contains(source, v.Name) }) {
			users, buf = append(users, v.Expression), appendField(appendField(buf, v.Name), v.Expression)
		}
	}
	return string(buf)
}

func appendField(buf []byte, s string) []byte {
	return append(binary.AppendUvarint(buf, uint64(len(s))), s...)
}
