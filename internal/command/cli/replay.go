package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/authoring/replay"
	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/recording"
	"github.com/celhealth/celhealth/internal/command/report"
)

type replayFlags struct {
	verdictFlags
	until string
}

func newReplay() *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:   "replay FILE|-",
		Short: "Show how the verdict changes over a recorded watch",
		Long: `Judge a recorded watch on a virtual clock, and show each change of verdict, also
where a grace window or a deadline runs out between two events. The exit code is
that of the final verdict. It never contacts a cluster.

A recording is what wait --record writes, or what kubectl get --watch -o json
prints. kubectl prints no times, so they are taken from the objects.`,
		Example: `  celhealth wait bmh/worker-0 --record incident.jsonl
  celhealth replay incident.jsonl --rules rules.yaml
  celhealth replay incident.jsonl --until 1h
  kubectl get bmh -w -o json --output-watch-events --show-managed-fields | celhealth replay -`,
		RunE: f.run,
	}
	f.registerWith(cmd, formatTable, formatJSON, formatYAML)
	cmd.Flags().StringVar(&f.until, "until", "", "stop at this `place`, or run the clock on to it: a time since the start (10m), an RFC 3339 time, or 'event 12'")
	return cmd
}

func (f *replayFlags) run(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return errors.New("name one recording, or - for standard input")
	}
	var until *recording.Mark
	if f.until != "" {
		mark, err := recording.ParseMark(f.until)
		if err != nil {
			return fmt.Errorf("--until: %w", err)
		}
		until = &mark
	}
	var now time.Time
	evaluator, err := f.evaluator(func() time.Time { return now })
	if err != nil {
		return err
	}
	name, in, err := manifest.Open(args[0], cmd.InOrStdin())
	if err != nil {
		return err
	}
	defer func() { _ = in.Close() }()

	out := cmd.OutOrStdout()
	table, document := report.NewTimeline(out), new(report.Replay)
	player := replay.New(evaluator, &now, f.options(nil), func(l replay.Look) error {
		switch {
		case !l.Changed:
			return nil
		case f.output.name == formatTable:
			return table.Add(l)
		}
		document.Add(l)
		return nil
	})
	err = player.PlayAll(cmd.Context(), name, in, until, func(note string) {
		document.Notes = append(document.Notes, note)
		warner(cmd)(note)
	})
	if err != nil {
		return err
	}
	verdict := player.Verdict()
	document.End(now, verdict)
	if err := write(out, f.output, document, func() error { return table.End(now, verdict) }); err != nil {
		return err
	}
	return exitFor(verdict.Status)
}
