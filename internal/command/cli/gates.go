package cli

import (
	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/model/release"
)

// gatesFlag is --feature-gates, as helm-controller takes it.
type gatesFlag struct{ gates release.Gates }

func (f *gatesFlag) register(cmd *cobra.Command) {
	cmd.Flags().Var(f, "feature-gates", "helm-controller's `gates`, such as UseHelm3Defaults=true")
}

func (f *gatesFlag) String() string { return "" }
func (f *gatesFlag) Type() string   { return "gates" }

func (f *gatesFlag) Set(value string) error {
	if f.gates == nil {
		f.gates = release.Gates{}
	}
	return f.gates.Parse(value)
}
