package export

import (
	"io"

	"go.yaml.in/yaml/v3"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/release"
)

// Gate has the two keys of a spec by which stock Flux waits for the monitor's condition.
type Gate struct {
	DependsOn []Dependency `json:"dependsOn" yaml:"dependsOn"`
	Checks    []Check      `json:"healthCheckExprs" yaml:"healthCheckExprs"`
}

// Dependency is an entry of dependsOn.
type Dependency struct {
	Name      string `json:"name" yaml:"name"`
	ReadyExpr string `json:"readyExpr" yaml:"readyExpr"`
}

// GateOn returns the gate on a release of the kind.
func GateOn(kind release.Kind) Gate {
	current, failed := gate.Check(kind)
	return Gate{
		DependsOn: []Dependency{{Name: "NAME", ReadyExpr: gate.ReadyExpr(kind)}},
		Checks:    []Check{{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Failed: failed, Current: current}},
	}
}

// WriteYAML says where each key goes.
func (g Gate) WriteYAML(w io.Writer) error {
	var document yaml.Node
	if err := document.Encode(g); err != nil {
		return err
	}
	kind := g.Checks[0].Kind
	document.Content[0].HeadComment = "For a " + kind + " that depends on another: put in the other's name."
	document.Content[2].HeadComment = "For a parent that applies the " + kind + ", and waits for it."
	return text.WriteYAML(w, &document)
}
