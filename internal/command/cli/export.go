package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/authoring/export"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/command/report"
	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/release"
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
	gate      choice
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
With --rules alone, only the kinds that your rules cover are printed.

With --gate, it prints instead what makes stock Flux wait for the condition that
celhealth monitor keeps: a readyExpr for dependsOn, and a parent's entry.`,
		Example: `  celhealth export --packs metal3.io
  helm template ./chart | celhealth export --for -
  celhealth export --rules rules.yaml --grace fail
  celhealth export --gate helmrelease`,
		Args: cobra.NoArgs,
		RunE: f.run,
	}
	f.register(cmd)
	f.output.register(cmd, formatYAML, formatJSON)
	cmd.Flags().StringArrayVar(&f.manifests, "for", nil, "export only the kinds in this `file`, folder or - for standard input; repeatable")
	f.grace.register(cmd, "grace", "", "the `mode` for a failure under grace: wait keeps it InProgress, fail fails it at once", graceWait, graceFail)
	f.gate.register(cmd, "gate", "", "print the gate on a release of this `kind`: helmrelease or kustomization", gate.Kinds[0].Names[0], gate.Kinds[1].Names[0])
	cmd.Flags().Lookup("gate").DefValue = ""
	for _, other := range []string{"for", "grace", "rules", "packs"} {
		cmd.MarkFlagsMutuallyExclusive("gate", other)
	}
	return cmd
}

func (f *exportFlags) printGate(out io.Writer) error {
	kind := gate.Kinds[slices.IndexFunc(gate.Kinds, func(kind release.Kind) bool { return kind.Names[0] == f.gate.name })]
	g := export.GateOn(kind)
	if f.output.name == formatJSON {
		return report.EncodeJSON(out, g)
	}
	return g.WriteYAML(out)
}

func (f *exportFlags) run(cmd *cobra.Command, _ []string) error {
	if cmd.Flags().Changed("gate") {
		return f.printGate(cmd.OutOrStdout())
	}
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
