package cli

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericclioptions"
)

const connectionHelp = `

kubectl's other connection flags work too: --as, --cluster, --user, --server,
--token, --request-timeout (30s here) and the rest.`

// connectionFlags are kubectl's.
type connectionFlags struct {
	config *genericclioptions.ConfigFlags
}

func (f *connectionFlags) register(cmd *cobra.Command) {
	f.config = genericclioptions.NewConfigFlags(true)
	f.config.CacheDir = nil // nothing is cached
	connection := pflag.NewFlagSet("", pflag.ContinueOnError)
	f.config.AddFlags(connection)
	connection.VisitAll(func(flag *pflag.Flag) {
		flag.Hidden = !slices.Contains([]string{"kubeconfig", "context", "namespace"}, flag.Name)
	})
	cmd.Flags().AddFlagSet(connection)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("context", f.completeContexts))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("namespace", f.completeNamespaces))
	cmd.Long += connectionHelp
}
