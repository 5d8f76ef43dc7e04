package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/authoring/export"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/command/report"
)

const (
	graceWait = "wait"
	graceFail = "fail"
)

type exportFlags struct {
	ruleFlags
	output    format
	manifests []string
	grace     choice
}

func newExport() *cobra.Command {
	var f exportFlags
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Print rules as plain healthCheckExprs for stock Flux",
		Long: `Print rules and packs as plain healthCheckExprs, to paste under the spec of a
HelmRelease or Kustomization. What stock Flux cannot express is listed on
standard error.

With --for, there is one entry for each kind in your manifests that has a rule.
An entry that would be worse than none is left out, and listed.
With --rules alone, only the kinds that your rules cover are printed.`,
		Example: `  celhealth export --packs metal3.io
  helm template ./chart | celhealth export --for -
  celhealth export --rules rules.yaml --grace fail`,
		Args: cobra.NoArgs,
		RunE: f.run,
	}
	f.register(cmd)
	f.output.register(cmd, formatYAML, formatJSON)
	cmd.Flags().StringArrayVar(&f.manifests, "for", nil, "export only the kinds in this `file`, folder or - for standard input; repeatable")
	f.grace.register(cmd, "grace", "", "the `mode` for a failure under grace: wait keeps it InProgress, fail fails it at once", graceWait, graceFail)
	return cmd
}

func (f *exportFlags) run(cmd *cobra.Command, _ []string) error {
	opts, err := f.options(cmd)
	if err != nil {
		return err
	}
	result, err := export.Export(cmd.Context(), opts)
	if err != nil {
		return err
	}
	if f.output.name == formatJSON {
		err = report.EncodeJSON(cmd.OutOrStdout(), result)
	} else {
		err = result.WriteYAML(cmd.OutOrStdout())
	}
	if err != nil {
		return err
	}
	if len(result.Checks) == 0 {
		cmd.PrintErrln("There is nothing to export: no rule that Flux can use covers these kinds.")
	}
	return result.WriteLosses(cmd.ErrOrStderr())
}

func (f *exportFlags) options(cmd *cobra.Command) (opts export.Options, err error) {
	opts.FailAtOnce = f.grace.name == graceFail
	opts.OnlyRules = len(f.files) > 0 && !cmd.Flags().Changed("packs")
	if opts.Rules, opts.Packs, err = f.load(); err != nil || len(f.manifests) == 0 {
		return opts, err
	}
	var skipped []error
	if skipped, err = opts.ReadManifests(f.manifests, cmd.InOrStdin()); err != nil {
		return opts, fmt.Errorf("--for: %w", err)
	}
	for _, cause := range skipped {
		cmd.PrintErrln("skipped", text.Message(cause.Error()))
	}
	return opts, nil
}
