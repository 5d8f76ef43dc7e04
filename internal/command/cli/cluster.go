package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/internal/command/progress"
	"github.com/celhealth/celhealth/internal/input/yamlfile"
)

const connectionHelp = `

kubectl's other connection flags work too: --as, --cluster, --user, --server,
--token, --request-timeout (30s here) and the rest.`

// clusterFlags are shared by the commands that read a cluster.
type clusterFlags struct {
	verdictFlags
	config *genericclioptions.ConfigFlags
	// wait is false for one look.
	wait    bool
	timeout timeout
}

func (f *clusterFlags) register(cmd *cobra.Command) {
	f.verdictFlags.register(cmd)
	f.config = genericclioptions.NewConfigFlags(true)
	f.config.CacheDir = nil // nothing is cached
	connection := pflag.NewFlagSet("", pflag.ContinueOnError)
	f.config.AddFlags(connection)
	connection.VisitAll(func(flag *pflag.Flag) {
		flag.Hidden = !slices.Contains([]string{"kubeconfig", "context", "namespace"}, flag.Name)
	})
	cmd.Flags().AddFlagSet(connection)
	cmd.Long += connectionHelp
}

func (f *clusterFlags) registerTimeout(cmd *cobra.Command) {
	f.timeout = timeout(5 * time.Minute)
	cmd.Flags().Var(&f.timeout, "timeout", "give up waiting after this long; 0 is never")
}

// judge prints the verdict on a subject, which it builds for the default namespace.
func (f *clusterFlags) judge(cmd *cobra.Command, subjectIn func(namespace string) (live.Subject, error)) error {
	evaluator, err := f.evaluator(nil)
	if err != nil {
		return err
	}
	client, err := kube.NewClient(f.config)
	if err != nil {
		return err
	}
	subject, err := subjectIn(client.Namespace)
	if err != nil {
		return err
	}
	judge := live.Judge{Evaluator: evaluator, Options: f.options(nil)}
	if f.wait {
		return f.await(cmd, client, subject, judge)
	}
	verdict, err := live.Status(cmd.Context(), client, subject, judge)
	if err != nil {
		return err
	}
	return f.finish(cmd, verdict)
}

func (f *clusterFlags) await(cmd *cobra.Command, client *kube.Client, subject live.Subject, judge live.Judge) error {
	interruptible, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A deadline would make client-go refuse requests before it is due.
	ctx, cancel := context.WithCancel(interruptible)
	defer cancel()
	limit := time.Duration(f.timeout)
	if limit > 0 {
		defer time.AfterFunc(limit, cancel).Stop()
	}

	view := progress.New(cmd.ErrOrStderr(), limit)
	verdict, err := live.Wait(ctx, client, subject, judge, view.Update)
	view.Close()
	if err != nil {
		return err
	}
	why := "timed out after " + limit.String()
	if interruptible.Err() != nil {
		why = "interrupted"
	}
	stop()
	err = f.finish(cmd, verdict)
	if !live.IsFinal(verdict) {
		_, _ = fmt.Fprintf(cmd.ErrOrStderr(), "%s; still waiting for:\n%s\n", why, progress.Pending(verdict))
	}
	return err
}

// timeout is the --timeout flag.
type timeout time.Duration

func (t *timeout) String() string { return time.Duration(*t).String() }
func (t *timeout) Type() string   { return "duration" }

func (t *timeout) Set(s string) error {
	d, err := yamlfile.ParseDuration(s)
	if d < 0 {
		return errors.New("it must not be negative; write 0 to wait without a limit")
	}
	*t = timeout(d)
	return err
}
