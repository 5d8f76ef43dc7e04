package report

import (
	"io"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
)

// Fleet writes a verdict as the JSON of a BundleDeployment's status, with the
// summary that a Bundle would have if that were its only deployment.
func Fleet(w io.Writer, v bundle.Verdict) error {
	out := struct {
		fleet.Status
		Summary fleet.BundleSummary `json:"summary"`
	}{Status: fleet.StatusOf(v)}
	out.Summary.Add("local", out.Status)
	return EncodeJSON(w, out)
}
