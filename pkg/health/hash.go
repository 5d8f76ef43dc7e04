package health

import (
	"crypto/sha256"
	_ "embed"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

// All the hashes here are part of the History format.

type ruleHash [sha256.Size]byte

// ruleName is what a rule is called in a History, and what earlier releases may have called it.
type ruleName struct {
	hash   ruleHash
	former []ruleHash
}

// nameOf names the rule r that was merged from parts. The durations, the message and the
// causes have no part in it, so that tuning them keeps the timers running. Nor do a pack's
// expressions, which change from one release to the next: an object has one timer
// under a pack's rules with a match, and another under the rest.
func nameOf(r *Rule, parts []*Rule) ruleName {
	used := usedVariables(r)
	whole := hashOf(r, used)
	if r.Source.Pack == "" {
		return ruleName{hash: whole}
	}
	own := outsidePacks(parts)
	changes := hashOf(&own, slices.DeleteFunc(used, func(v Variable) bool { return indexOf(own.Variables, v.Name) < 0 }))
	place := appendField(appendField(changes[:], r.Source.Pack), strconv.FormatBool(r.Match != ""))
	name := ruleName{sha256.Sum256(place), []ruleHash{whole}}
	if changes == hashOf(&Rule{}, nil) {
		name.former = append(name.former, formerHashes()[r.Source.Pack]...)
	}
	return name
}

// nameOfHold names an entry of r's causes. A pack's goes by its place among those that hold for the same kind.
func nameOfHold(r *Rule, index int) ruleName {
	c := r.Causes[index]
	fields := []string{"hold", c.When, c.Kind, c.Selector, c.Refs, c.Where}
	if r.Source.Pack != "" {
		before := slices.DeleteFunc(slices.Clone(r.Causes[:index]), func(o Cause) bool { return o.Effect != EffectHold || o.Kind != c.Kind })
		fields = []string{"hold", r.Source.Pack, c.Kind, strconv.Itoa(len(before))}
	}
	return ruleName{hash: sha256.Sum256([]byte(strings.Join(fields, "\x00")))}
}

// formerPacks has a line for each pack of the releases that named a pack's rules by
// their expressions: its name, and those hashes. It never changes.
//
//go:embed former_packs.txt
var formerPacks string

// Under an extension with a match, a rule is named again at every look.
var formerHashes = sync.OnceValue(func() map[string][]ruleHash {
	byPack := map[string][]ruleHash{}
	for line := range strings.Lines(formerPacks) {
		pack, rest, _ := strings.Cut(line, " ")
		for field := range strings.FieldsSeq(rest) {
			hash, _ := hex.DecodeString(field)
			byPack[pack] = append(byPack[pack], ruleHash(hash))
		}
	}
	return byPack
})

// firstSlots are those of History version 1, which are hashed even when empty.
// A later slot is hashed only when it is set, so that no saved hash moves.
const firstSlots = 10

var keysBySlot = slices.SortedFunc(slices.Values(slices.DeleteFunc(slices.Collect(ruleformat.All()), func(k key) bool {
	return k.Facts().Slot == 0
})), func(a, b key) int { return a.Facts().Slot - b.Facts().Slot })

func hashOf(r *Rule, variables []Variable) ruleHash {
	var buf []byte
	for _, v := range variables {
		buf = appendField(appendField(buf, v.Name), v.Expression)
	}
	sources := r.sources()
	sources[ruleformat.VariableExpression], buf = string(buf), make([]byte, 0, 1024)
	for _, k := range keysBySlot {
		if slot := k.Facts().Slot; slot <= firstSlots {
			buf = appendField(buf, sources[k])
		} else if sources[k] != "" {
			buf = appendField(append(buf, byte(slot)), sources[k])
		}
	}
	return sha256.Sum256(buf)
}

// usedVariables returns, last first, those that a hashed expression mentions. That
// leaves out one that only the message uses.
func usedVariables(r *Rule) (used []Variable) {
	if len(r.Variables) == 0 {
		return nil
	}
	var users []string
	sources := r.sources()
	for _, k := range keysBySlot {
		users = append(users, sources[k])
	}
	for _, v := range slices.Backward(r.Variables) {
		if slices.ContainsFunc(users, func(source string) bool { return strings.Contains(source, v.Name) }) {
			users, used = append(users, v.Expression), append(used, v)
		}
	}
	return used
}

func appendField(buf []byte, s string) []byte {
	return append(binary.AppendUvarint(buf, uint64(len(s))), s...)
}
