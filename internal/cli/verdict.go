package cli

import (
	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/report"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// verdictFlags are shared by the commands that judge objects.
type verdictFlags struct {
	ruleFlags
	output  format
	explain bool
}

func (f *verdictFlags) register(cmd *cobra.Command) {
	f.ruleFlags.register(cmd)
	f.output.register(cmd, formatTable, formatJSON, formatYAML)
	cmd.Flags().BoolVar(&f.explain, "explain", false, "show the rule that applied, each expression's outcome and the fields it read")
}

// options is what the flags ask of an assessment. history may be nil.
func (f *verdictFlags) options(history *health.History) bundle.Options {
	return bundle.Options{History: history, Explain: f.explain}
}

// finish prints a verdict and returns its exit code.
func (f *verdictFlags) finish(cmd *cobra.Command, v bundle.Verdict) error {
	write := report.Table
	switch f.output.name {
	case formatJSON:
		write = report.JSON
	case formatYAML:
		write = report.YAML
	}
	if err := write(cmd.OutOrStdout(), v); err != nil {
		return err
	}
	return exitFor(v.Status)
}
