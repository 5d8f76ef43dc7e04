package flux

// Mode says whose verdict a host acts on.
type Mode string

// The modes.
const (
	// Off gives the host Flux's own reader.
	Off Mode = "off"
	// Shadow gives the host the verdicts of Flux's own readers. The rules judge
	// the objects that those fetch, and their verdicts are only reported.
	Shadow Mode = "shadow"
	// Enforce gives the host the verdicts of the rules.
	Enforce Mode = "enforce"
)

// ModeAnnotation sets the mode of one HelmRelease or Kustomization.
const ModeAnnotation = "celhealth/mode"
