// Package mode says whose verdict a host acts on for a release.
package mode

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
)

// Mode is flux.Mode.
type Mode string

// The modes.
const (
	Off     Mode = "off"
	Shadow  Mode = "shadow"
	Enforce Mode = "enforce"
)

// Annotation is flux.ModeAnnotation.
const Annotation = "celhealth/mode"

// Parse reads a mode as a user types it. The empty string gives fallback.
func Parse(value string, fallback Mode) (Mode, error) {
	switch mode := cmp.Or(Mode(strings.ToLower(strings.TrimSpace(value))), fallback); mode {
	case Off, Shadow, Enforce:
		return mode, nil
	case "false": // what YAML 1.1 makes of an unquoted off
		return Off, nil
	}
	return fallback, fmt.Errorf("the mode must be off, shadow or enforce, not %q", text.Line(value, 64))
}

// Of returns a release's mode. If its annotation is faulty, that is the
// host's, and comes with an error.
func Of(annotations map[string]string, host Mode) (Mode, error) {
	mode, err := Parse(annotations[Annotation], host)
	if err != nil {
		err = fmt.Errorf("annotation %s: %w", Annotation, err)
	}
	return mode, err
}

// Misspelt returns a fault for each annotation that seems meant for celhealth and
// is not read. It must not stall a release: a newer controller may know the key.
func Misspelt(annotations map[string]string) (faults []error) {
	for key := range annotations {
		rest, ours := strings.CutPrefix(strings.ToLower(key), "celhealth")
		ours = ours && (strings.HasPrefix(rest, "/") || strings.HasSuffix(rest, "mode") || strings.HasSuffix(rest, "rules"))
		if ours && key != Annotation && key != ruleformat.Annotation && key != ruleformat.IgnoreAnnotation {
			faults = append(faults, fmt.Errorf("annotation %s has no effect: the annotations are %s and %s",
				text.Line(key, 64), Annotation, ruleformat.Annotation))
		}
	}
	slices.SortFunc(faults, func(a, b error) int { return cmp.Compare(a.Error(), b.Error()) })
	return faults
}

// WouldStall words a fault in a release's rules or annotations for a host that
// does not enforce them yet.
func WouldStall(fault error) error {
	return fmt.Errorf("in enforce mode this would stall the release: %w", fault)
}
