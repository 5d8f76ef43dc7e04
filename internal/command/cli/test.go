package cli

import (
	"bytes"
	"os"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
)

type testFlags struct {
	output                   format
	junit                    string
	requireCoverage, verbose bool
}

func newTest() *cobra.Command {
	var f testFlags
	cmd := &cobra.Command{
		Use:   "test PATH...",
		Short: "Run rule tests",
		Long: `Run YAML rule tests on a virtual clock. In a folder, a test file is one named
*_test.yaml or with a top-level tests key. Each names its own rules and packs.

Boolean expressions that were never seen both true and false are listed.`,
		Example: `  celhealth test rules_test.yaml
  celhealth test rules/ --require-coverage --junit report.xml`,
		Args: cobra.MinimumNArgs(1),
		RunE: f.run,
	}
	f.output.register(cmd, formatTable, formatJSON, formatYAML)
	cmd.Flags().StringVar(&f.junit, "junit", "", "also write a JUnit XML report to this `file`")
	cmd.Flags().BoolVar(&f.requireCoverage, "require-coverage", false, "fail unless every boolean expression is seen both true and false")
	cmd.Flags().BoolVarP(&f.verbose, "verbose", "v", false, "list the tests that pass too")
	return cmd
}

func (f *testFlags) run(cmd *cobra.Command, paths []string) error {
	files, err := ruletest.LoadPaths(paths)
	if err != nil {
		return err
	}
	outcome, err := ruletest.RunAll(cmd.Context(), files)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	if err := write(out, f.output, outcome, func() error { return outcome.WriteText(out, f.verbose) }); err != nil {
		return err
	}
	if f.junit != "" {
		var xml bytes.Buffer
		if err := outcome.WriteJUnit(&xml, f.requireCoverage); err != nil {
			return err
		}
		if err := os.WriteFile(f.junit, xml.Bytes(), 0o644); err != nil {
			return err
		}
	}
	if outcome.Failed > 0 || (f.requireCoverage && len(outcome.Uncovered) > 0) {
		return exitFailed
	}
	return nil
}
