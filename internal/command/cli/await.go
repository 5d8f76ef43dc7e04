package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/internal/cluster/recorder"
	"github.com/celhealth/celhealth/internal/command/progress"
	"github.com/celhealth/celhealth/internal/input/yamlfile"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// waitFlags are shared by the commands that can wait.
type waitFlags struct {
	// wait is false for one look.
	wait    bool
	timeout timeout
	record  string
	goal    choice
}

// The words of --for.
const forCurrent, forDelete = "current", "delete"

// waitEnding is what is left to say after the verdict of a wait.
type waitEnding struct {
	pending   string
	recordErr error
}

func (f *waitFlags) registerTimeout(cmd *cobra.Command) {
	f.timeout = timeout(5 * time.Minute)
	cmd.Flags().Var(&f.timeout, "timeout", "give up waiting after this long; 0 is never")
}

func (f *waitFlags) await(cmd *cobra.Command, client *kube.Client, subject live.Subject, judge live.Judge) (verdict bundle.Verdict, ending waitEnding, err error) {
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
	defer view.Close()
	opts := live.WaitOptions{Progress: view.Update, ForDeletion: f.goal.name == forDelete}
	if f.record != "" {
		finish, err := f.startRecording(&opts)
		if err != nil {
			return verdict, ending, err
		}
		defer func() { ending.recordErr = finish() }()
	}
	verdict, err = live.Wait(ctx, client, subject, judge, opts)
	if !live.IsFinal(verdict) {
		why := "timed out after " + limit.String()
		if interruptible.Err() != nil {
			why = "interrupted"
		}
		ending.pending = fmt.Sprintf("%s; still waiting for:\n%s\n", why, progress.Pending(verdict))
	}
	return verdict, ending, err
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
