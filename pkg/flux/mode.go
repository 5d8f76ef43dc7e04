package flux

import "github.com/celhealth/celhealth/internal/model/mode"

// Mode says whose verdict a host acts on.
type Mode string

// The modes. In a flag or an annotation they are off, shadow and enforce.
const (
	// Off gives the host Flux's own reader.
	Off = Mode(mode.Off)
	// Shadow gives the host the verdicts of Flux's own readers. The rules judge
	// the objects that those fetch, and their verdicts are only reported.
	Shadow = Mode(mode.Shadow)
	// Enforce gives the host the verdicts of the rules.
	Enforce = Mode(mode.Enforce)
)

// ModeAnnotation is celhealth/mode. It sets the mode of one HelmRelease or Kustomization.
const ModeAnnotation = mode.Annotation
