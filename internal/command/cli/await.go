package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/internal/cluster/recorder"
	"github.com/celhealth/celhealth/internal/command/progress"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// waitFlags are shared by the commands that can wait.
type waitFlags struct {
	// wait is false for one look.
	wait          bool
	timeout       timeout
	stable        period
	awaitRecovery bool
	record        string
	goal          choice
}

// The words of --for.
const forCurrent, forDelete, forTimeout = "current", "delete", "timeout"

func (f *waitFlags) registerWait(cmd *cobra.Command) {
	f.timeout = timeout(5 * time.Minute)
	cmd.Flags().Var(&f.timeout, "timeout", "give up waiting after this long; 0 is never")
	cmd.Flags().Var(&f.stable, "stable", "succeed only once everything has been Current for this long, with no container restarted")
	cmd.Flags().BoolVar(&f.awaitRecovery, "await-recovery", false, "keep waiting for objects that were already Failed when the wait began")
}

// check refuses flags that could have no effect, or could never be met.
func (f *waitFlags) check(cmd *cobra.Command) error {
	for _, name := range []string{"timeout", "stable", "await-recovery"} {
		switch {
		case !cmd.Flags().Changed(name):
		case !f.wait:
			return fmt.Errorf("--%s needs --wait", name)
		case f.goal.name == forDelete && name != "timeout":
			return fmt.Errorf("--%s cannot be used with --for delete", name)
		}
	}
	if f.timeout > 0 && time.Duration(f.stable) >= time.Duration(f.timeout) {
		return fmt.Errorf("--stable %s must be shorter than --timeout, which is %s", &f.stable, &f.timeout)
	}
	return nil
}

var errTimedOut = errors.New("timed out")

// limit returns a context that ends with the timeout or a signal, if there is a wait.
func (f *waitFlags) limit(ctx context.Context) (_ context.Context, stop func()) {
	if !f.wait {
		return ctx, func() {}
	}
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stopSignals := signal.NotifyContext(ctx, signals...)
	// A deadline would make client-go refuse requests before it is due.
	ctx, cancel := context.WithCancelCause(ctx)
	timer := time.AfterFunc(cmp.Or(time.Duration(f.timeout), math.MaxInt64), func() { cancel(errTimedOut) })
	return ctx, func() {
		timer.Stop()
		stopSignals()
	}
}

// gaveUp reports whether ctx, from limit, ended a wait that had more to wait for.
func (f *waitFlags) gaveUp(ctx context.Context, verdict bundle.Verdict) bool {
	unrecovered := f.awaitRecovery && verdict.Status == health.Failed && ctx.Err() != nil
	return f.wait && f.goal.name != forTimeout && (!live.IsFinal(verdict) || unrecovered)
}

// stillWaiting says why ctx, from limit, has ended.
func (f *waitFlags) stillWaiting(ctx context.Context, verdict bundle.Verdict) string {
	why := "interrupted"
	if errors.Is(context.Cause(ctx), errTimedOut) {
		why = "timed out after " + f.timeout.String()
	}
	return fmt.Sprintf("%s; still waiting for:\n%s\n", why, progress.Pending(verdict))
}

// await also returns why the recording is incomplete, which does not end the wait.
func (f *waitFlags) await(ctx context.Context, cmd *cobra.Command, client *kube.Client, subject live.Subject, judge live.Judge) (verdict bundle.Verdict, recordErr, err error) {
	view := progress.New(cmd.ErrOrStderr(), time.Duration(f.timeout))
	defer view.Close()
	opts := live.WaitOptions{
		Progress: view.Update, ForDeletion: f.goal.name == forDelete, UntilStopped: f.goal.name == forTimeout,
		Stable: time.Duration(f.stable), AwaitRecovery: f.awaitRecovery,
	}
	if f.record != "" {
		finish, err := f.startRecording(&opts)
		if err != nil {
			return verdict, nil, err
		}
		defer func() { recordErr = finish() }()
	}
	verdict, err = live.Wait(ctx, client, subject, judge, opts)
	return verdict, nil, err
}

// startRecording makes a wait write to the file of --record. A write that fails
// does not end the wait: finish reports it.
func (f *waitFlags) startRecording(opts *live.WaitOptions) (finish func() error, err error) {
	if f.record == "-" {
		return nil, errors.New("--record needs a file: standard output holds the verdict")
	}
	file, err := os.OpenFile(f.record, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil, fmt.Errorf("--record: %w", err)
	}
	rec, show := recorder.New(file), opts.Progress
	opts.Record = rec.Record
	opts.Progress = func(v bundle.Verdict) {
		rec.Note(v)
		show(v)
	}
	return func() error {
		if err := cmp.Or(rec.Close(), file.Close()); err != nil {
			return fmt.Errorf("--record: the recording is incomplete: %w", err)
		}
		return nil
	}, nil
}
