package fluxreader

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/celhealth/celhealth/internal/safe/text"
)

// Mode is flux.Mode.
type Mode string

// The modes.
const (
	Off     Mode = "off"
	Shadow  Mode = "shadow"
	Enforce Mode = "enforce"
)

// ModeAnnotation is flux.ModeAnnotation.
const ModeAnnotation = "celhealth/mode"

// ParseMode reads a mode as a user types it. The empty string gives fallback.
func ParseMode(value string, fallback Mode) (Mode, error) {
	switch mode := cmp.Or(Mode(strings.ToLower(strings.TrimSpace(value))), fallback); mode {
	case Off, Shadow, Enforce:
		return mode, nil
	case "false": // what YAML 1.1 makes of an unquoted off
		return Off, nil
	}
	return fallback, fmt.Errorf("the mode must be off, shadow or enforce, not %q", text.Line(value, 64))
}

// ModeOf returns a release's mode. If its annotation is faulty, that is the
// host's, and comes with an error.
func ModeOf(annotations map[string]string, host Mode) (Mode, error) {
	mode, err := ParseMode(annotations[ModeAnnotation], host)
	if err != nil {
		err = fmt.Errorf("annotation %s: %w", ModeAnnotation, err)
	}
	return mode, err
}
