package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/cluster/impact"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/internal/cluster/scan"
	"github.com/celhealth/celhealth/internal/command/progress"
	"github.com/celhealth/celhealth/internal/command/report"
	"github.com/celhealth/celhealth/pkg/health"
)

type scanFlags struct {
	clusterFlags
	gates                               gatesFlag
	ignore                              []string
	allNamespaces, impact, failuresOnly bool
}

func newScan() *cobra.Command {
	var f scanFlags
	cmd := &cobra.Command{
		Use:   "scan [-n NAMESPACE | -A]",
		Short: "Find what is unhealthy in a namespace or a cluster",
		Long: `Read every kind that can be unhealthy, and print only what is not Current: under
its release or top owner, and with its causes. Findings with one root cause stand
together under it, and warnings are listed apart. Secret data is never fetched.
A kind that cannot be read is listed, and keeps the exit code from 0.

An object that --ignore matches, or that has the annotation ` + ruleformat.IgnoreAnnotation + `=true,
is only counted, and does not set the exit code. So is all that it owns.

With --impact it compares instead: for each release of Flux or Fleet, it shows
the objects that stock Flux and a fork with the packs would judge differently, and
the windows that outlast its timeout. --packs is then "defaults" unless it is given.
The exit code is 1 if anything would change, or else 3 if something was not read.`,
		Example: `  celhealth scan -n shop
  celhealth scan -A --state scan.json -o json
  celhealth scan -A --failures-only --ignore '*/sandbox/*'
  celhealth scan -A --impact`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              f.run,
	}
	f.register(cmd)
	f.registerCentral(cmd)
	f.gates.register(cmd)
	cmd.Flags().BoolVarP(&f.allNamespaces, "all-namespaces", "A", false, "look in every namespace, and at cluster-scoped objects")
	cmd.Flags().BoolVar(&f.impact, "impact", false, "show what would change if Flux used the packs")
	cmd.Flags().BoolVar(&f.failuresOnly, "failures-only", false, "show only what has failed or could not be read; the exit code stays the same")
	cmd.Flags().StringArrayVar(&f.ignore, "ignore", nil, "accept the objects that match this `pattern`: KIND[/NAME] or KIND/NAMESPACE/NAME, with * (repeatable)")
	cmd.MarkFlagsMutuallyExclusive("impact", "failures-only")
	cmd.MarkFlagsMutuallyExclusive("impact", "ignore")
	return cmd
}

func (f *scanFlags) run(cmd *cobra.Command, _ []string) error {
	if f.impact {
		return f.compare(cmd)
	}
	opts, err := f.filters()
	if err != nil {
		return err
	}
	evaluator, err := f.evaluator(nil)
	if err != nil {
		return err
	}
	client, err := kube.NewClient(f.config)
	if err != nil {
		return err
	}
	opts.Namespace, opts.Progress = f.namespace(client), progress.Line(cmd.ErrOrStderr(), "Scanning: ")
	defer collectSooner()()
	var found scan.Report
	err = f.state.with(cmd.Context(), cmd, func(history *health.History) (err error) {
		defer opts.Progress("")
		opts.Judge = live.Judge{Evaluator: evaluator, Options: f.options(history)}
		found, err = scan.Run(cmd.Context(), client, opts)
		return err
	})
	if err != nil {
		return err
	}
	if f.output.name == formatFleet {
		return f.finish(cmd, found.Verdict)
	}
	err = write(cmd.OutOrStdout(), f.output, report.ScanOf(found), func() error { return report.ScanTable(cmd.OutOrStdout(), found) })
	return cmp.Or(err, exitFor(found.Status))
}

func (f *scanFlags) filters() (scan.Options, error) {
	opts := scan.Options{FailuresOnly: f.failuresOnly}
	if f.failuresOnly && f.output.name == formatFleet {
		return opts, errors.New("--failures-only cannot be used with -o fleet, whose status lists all that is not ready")
	}
	for _, s := range f.ignore {
		pattern, err := scan.ParsePattern(s)
		if err != nil {
			return opts, fmt.Errorf("--ignore %q: %w", s, err)
		}
		opts.Ignore = append(opts.Ignore, pattern)
	}
	return opts, nil
}

func (f *scanFlags) namespace(client *kube.Client) string {
	if f.allNamespaces {
		return ""
	}
	return client.Namespace
}

func (f *scanFlags) compare(cmd *cobra.Command) error {
	if f.output.name == formatFleet || f.explain || cmd.Flags().Changed("fleet-yaml") {
		return errors.New("--impact cannot be used with -o fleet, --fleet-yaml or --explain")
	}
	if !cmd.Flags().Changed("packs") {
		f.packs = []string{"defaults"}
	}
	stack, err := f.stack()
	if err != nil {
		return err
	}
	client, err := kube.NewClient(f.config)
	if err != nil {
		return err
	}
	var found impact.Report
	err = f.state.with(cmd.Context(), cmd, func(history *health.History) (err error) {
		show := progress.Line(cmd.ErrOrStderr(), "Comparing: ")
		show("reading the releases and their objects")
		defer show("")
		// A fork has a History from its first look.
		history = cmp.Or(history, new(health.History))
		found, err = impact.Run(cmd.Context(), client, impact.Options{Namespace: f.namespace(client), Layers: stack, History: history, Gates: f.gates.gates})
		return err
	})
	if err == nil {
		err = write(cmd.OutOrStdout(), f.output, report.ImpactOf(found), func() error { return report.ImpactTable(cmd.OutOrStdout(), found) })
	}
	switch {
	case err != nil:
		return err
	case found.Changes():
		return exitFailed
	case !found.Complete():
		return exitNotYet
	default:
		return nil
	}
}
