package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/base/yamlfile"
	"github.com/celhealth/celhealth/internal/command/report"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/health"
)

// verdictFlags are shared by the commands that judge objects.
type verdictFlags struct {
	ruleFlags
	output    format
	explain   bool
	fleetYAML fleetYAML
}

func (f *verdictFlags) register(cmd *cobra.Command) {
	f.registerWith(cmd, formatTable, formatJSON, formatYAML, formatFleet)
}

func (f *verdictFlags) registerWith(cmd *cobra.Command, formats ...string) {
	f.ruleFlags.register(cmd)
	f.output.register(cmd, formats...)
	cmd.Flags().BoolVar(&f.explain, "explain", false, "show the rule that applied, each expression's outcome and the fields it read")
	f.fleetYAML.warn = warner(cmd)
	cmd.Flags().Var(&f.fleetYAML, "fleet-yaml", "honour ignore.conditions and diff.comparePatches in this fleet.yaml `file`")
}

// options is what the flags ask of an assessment. history may be nil.
func (f *verdictFlags) options(history *health.History) bundle.Options {
	opts := f.fleetYAML.options
	opts.History, opts.Explain = history, f.explain
	return opts
}

// finish prints a verdict and returns its exit code.
func (f *verdictFlags) finish(cmd *cobra.Command, v bundle.Verdict) error {
	write := report.Table
	switch f.output.name {
	case formatJSON:
		write = report.JSON
	case formatYAML:
		write = report.YAML
	case formatFleet:
		write = report.Fleet
	}
	if err := write(cmd.OutOrStdout(), v); err != nil {
		return err
	}
	return exitFor(v.Status)
}

// fleetYAML is the --fleet-yaml flag.
type fleetYAML struct {
	path    string
	options bundle.Options
	warn    func(string)
}

func (f *fleetYAML) String() string { return f.path }
func (f *fleetYAML) Type() string   { return "file" }

func (f *fleetYAML) Set(path string) error {
	if f.path != "" {
		return errors.New("only one fleet.yaml can apply")
	}
	data, err := yamlfile.Read(path)
	if err != nil {
		return err
	}
	f.path = path
	if f.options, err = fleet.ParseOptions(path, data); err != nil {
		return err
	}
	if faults := fleet.CheckOptions(path, data); faults != nil {
		for line := range strings.Lines(faults.Error()) {
			f.warn("passed over, as in Fleet: " + strings.TrimSpace(line))
		}
	}
	return nil
}
