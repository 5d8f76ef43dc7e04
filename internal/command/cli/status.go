package cli

import (
	"errors"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/cluster/live"
)

// objectFlags choose objects as kubectl does, for status and wait.
type objectFlags struct {
	clusterFlags
	scope live.Scope
	paths []string
}

func newStatus() *cobra.Command {
	var f objectFlags
	cmd := &cobra.Command{
		Use:   "status (TYPE[,TYPE] [NAME]... | TYPE/NAME... | -f FILE)",
		Short: "Judge objects in a cluster, once",
		Long: `Take one look at objects in a cluster, named as for kubectl get. With -f, each
object in the files must also exist and match what the file says.

What cannot be read is Unknown, and a selection with no objects is NotFound.`,
		Example: `  celhealth status bmh -A
  celhealth status deploy,sts -n shop -l app=web
  celhealth status -f manifests/ -o json`,
		RunE: f.run,
	}
	f.register(cmd)
	return cmd
}

func (f *objectFlags) register(cmd *cobra.Command) {
	f.clusterFlags.register(cmd)
	cmd.ValidArgsFunction = f.completeObjects
	cmd.Flags().StringSliceVarP(&f.paths, "filename", "f", nil, "a `file` or folder of desired objects, or - for standard input; repeatable")
	cmd.Flags().BoolVarP(&f.scope.AllNamespaces, "all-namespaces", "A", false, "look in every namespace")
	cmd.Flags().StringVarP(&f.scope.Selector, "selector", "l", "", "only objects with these `labels`, such as app=web,tier!=cache")
}

func (f *objectFlags) run(cmd *cobra.Command, args []string) error {
	if (len(args) == 0) == (len(f.paths) == 0) {
		return errors.New("name either a resource type, such as deployments or deploy/web, or files with -f")
	}
	return f.judge(cmd, func(namespace string) (live.Subject, error) {
		f.scope.Namespace = namespace
		if len(args) > 0 {
			return live.NewSelection(args, f.scope)
		}
		var desired []*unstructured.Unstructured
		if err := input(cmd, f.state).Read(f.paths, manifest.Collect(&desired)); err != nil {
			return nil, err
		}
		return live.NewManifest(desired, f.scope)
	})
}
