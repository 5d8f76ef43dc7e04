package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/authoring/lint"
	"github.com/celhealth/celhealth/pkg/health"
)

type lintFlags struct {
	ruleFlags
	gatesFlag
	output       format
	crds, ignore []string
}

func newLint() *cobra.Command {
	var f lintFlags
	cmd := &cobra.Command{
		Use:   "lint FILE|DIR|-...",
		Short: "Find mistakes in rules, HelmReleases and Kustomizations",
		Long: `Find mistakes in rule files, and in the rules of HelmReleases and Kustomizations.
In a folder, other YAML is passed over. --packs and --rules are not linted: they
are what the linted rules can extend.

Errors can give a wrong verdict, and make the exit code 1; warnings do not.
To silence one finding, put "# celhealth:ignore ID" on or above its line.`,
		Example: `  celhealth lint clusters/
  celhealth lint rules.yaml --crd crds.yaml
  kustomize build apps | celhealth lint - -o json`,
		Args: cobra.MinimumNArgs(1),
		RunE: f.run,
	}
	f.ruleFlags.register(cmd)
	f.gatesFlag.register(cmd)
	f.output.register(cmd, formatTable, formatJSON, formatYAML)
	cmd.Flags().StringArrayVar(&f.crds, "crd", nil, "check fields and values against the CRDs in this `file` or folder; repeatable")
	cmd.Flags().StringSliceVar(&f.ignore, "ignore", nil, "silence the findings with these `ids`, separated by commas")
	return cmd
}

func (f *lintFlags) run(cmd *cobra.Command, paths []string) error {
	rules, defaults, err := f.load()
	if err != nil {
		return err
	}
	opts := lint.Options{Below: health.Stack(defaults, rules), Stdin: cmd.InOrStdin(), Gates: f.gates, Enforced: cmd.Flags().Changed("packs") && len(defaults) > 0}
	if opts.CRDs, err = lint.ReadCRDs(f.crds, opts.Stdin); err != nil {
		return fmt.Errorf("--crd: %w", err)
	}
	for _, id := range f.ignore {
		opts.Ignore = append(opts.Ignore, lint.ID(id))
	}
	found, err := lint.Run(cmd.Context(), paths, opts)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	err = write(out, f.output, found, func() error { return found.WriteText(out) })
	if err := errors.Join(append(found.Unreadable, err)...); err != nil {
		return err
	}
	if found.Errors > 0 {
		return exitFailed
	}
	return nil
}
