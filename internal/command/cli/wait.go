package cli

import "github.com/spf13/cobra"

func newWait() *cobra.Command {
	var f objectFlags
	f.wait = true
	cmd := &cobra.Command{
		Use:   "wait (TYPE[,TYPE] [NAME]... | TYPE/NAME... | -f FILE)",
		Short: "Wait until objects in a cluster are Current, or one is Failed",
		Long: `Wait until objects in a cluster are all Current, or one is Failed. They are named
as for status, and neither they nor their CRDs need exist yet. Grace windows and
deadlines run while it waits, and it outlasts an API server outage.

Progress goes to standard error and the verdict to standard output. On a timeout
or Ctrl-C it says what it was still waiting for, and exits 3.`,
		Example: `  celhealth wait bmh/worker-0 -n metal3 --timeout 30m
  kubectl apply -f manifests/ && celhealth wait -f manifests/
  celhealth wait bmh -n metal3 --for timeout --timeout 1h --record incident.jsonl
  celhealth wait deploy/web --stable 30s --await-recovery
  celhealth wait --for delete ns/preview-42`,
		RunE: f.run,
	}
	f.register(cmd)
	f.registerWait(cmd)
	f.goal.register(cmd, "for", "", "the `goal`: current, delete to wait until the objects are gone, or timeout to go on whatever the verdicts", forCurrent, forDelete, forTimeout)
	cmd.Flags().StringVar(&f.record, "record", "", "write each change to this `file`, for replay; Secret values are left out")
	return cmd
}
