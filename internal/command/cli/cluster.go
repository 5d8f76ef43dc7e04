package cli

import (
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/internal/command/statefile"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// clusterFlags are shared by the commands that read a cluster.
type clusterFlags struct {
	verdictFlags
	connectionFlags
	state stateFlag
	waitFlags
}

func (f *clusterFlags) register(cmd *cobra.Command) {
	f.verdictFlags.register(cmd)
	f.state.register(cmd)
	f.connectionFlags.register(cmd)
}

// judge prints the verdict on a subject, which it builds for the default namespace.
func (f *clusterFlags) judge(cmd *cobra.Command, subjectIn func(namespace string) (live.Subject, error)) error {
	if err := f.check(cmd); err != nil {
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
	subject, err := subjectIn(client.Namespace)
	if err != nil {
		return err
	}
	var (
		verdict   bundle.Verdict
		recordErr error
	)
	ctx, stop := f.limit(cmd.Context())
	defer stop()
	err = f.state.with(ctx, cmd, func(history *health.History) (err error) {
		judge := live.Judge{Evaluator: evaluator, Options: f.options(history)}
		if f.wait {
			verdict, recordErr, err = f.await(ctx, cmd, client, subject, judge)
		} else {
			verdict, err = live.Status(cmd.Context(), client, subject, judge)
		}
		return err
	})
	if f.wait && errors.Is(err, statefile.ErrLocked) {
		verdict = bundle.Summarize([]bundle.Item{{
			Ref:    bundle.Ref{Name: "(state)"},
			Result: health.Result{Status: health.Unknown, Reason: bundle.ReasonUnreadable, Message: text.Message(err.Error())},
		}})
	} else if err != nil {
		return err
	}
	if err = f.finish(cmd, verdict); f.gaveUp(ctx, verdict) {
		_, _ = io.WriteString(cmd.ErrOrStderr(), f.stillWaiting(ctx, verdict))
	}
	return cmp.Or(recordErr, err)
}
