package cli

import (
	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/monitored"
	"github.com/celhealth/celhealth/internal/command/report"
)

func newReleases() *cobra.Command {
	var (
		connection    connectionFlags
		output        format
		allNamespaces bool
		selector      string
	)
	cmd := &cobra.Command{
		Use:   "releases",
		Short: "List Flux's releases with the monitor's condition, worst first",
		Long: `List the HelmReleases and Kustomizations with the condition that celhealth monitor
keeps on them, worst first. It judges nothing itself. A condition that is missing,
or is of an earlier apply, shows as Unknown.

It exits 1 if any is False, and else 3 if any is Unknown.`,
		Example: `  celhealth releases -A`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, err := kube.NewClient(connection.config)
			if err != nil {
				return err
			}
			query := kube.Query{Namespace: client.Namespace, Selector: selector}
			if allNamespaces {
				query.Namespace = ""
			}
			list, err := monitored.Read(client.Snapshot(cmd.Context()), query)
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			if err := write(out, output, list, func() error { return report.ReleasesTable(out, list) }); err != nil {
				return err
			}
			return exitFor(list.Worst())
		},
	}
	connection.register(cmd)
	output.register(cmd, formatTable, formatJSON, formatYAML)
	cmd.Flags().BoolVarP(&allNamespaces, "all-namespaces", "A", false, "list the releases of every namespace")
	cmd.Flags().StringVarP(&selector, "selector", "l", "", "list only the releases that this label `selector` matches")
	return cmd
}
