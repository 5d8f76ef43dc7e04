// Package cli is the celhealth command. Each file here parses one command's
// flags and prints its result; the work is done in other packages.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// exitCode is returned, as an error, by a command that has printed its result
// and must not exit 0.
type exitCode int

const (
	exitFailed   exitCode = 1
	exitBadInput exitCode = 2
	exitNotYet   exitCode = 3
)

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

// exitFor is nil for Current.
func exitFor(status health.Status) error {
	switch status {
	case health.Current:
		return nil
	case health.Failed:
		return exitFailed
	default:
		return exitNotYet
	}
}

// Run runs the command line and returns its exit code.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRoot()
	root.SetArgs(append([]string{}, args...)) // cobra reads os.Args when given nil
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	_, _ = fmt.Fprintln(stderr, "error:", text.Lines(err.Error()))
	return int(exitBadInput)
}

// collectSooner is for a command that keeps a verdict for each object to the end:
// by default the heap grows to twice their size.
func collectSooner() (restore func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	was := debug.SetGCPercent(50)
	return func() { debug.SetGCPercent(was) }
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "celhealth",
		Short: "Tell whether Kubernetes objects and releases are healthy",
		Long: `celhealth tells whether Kubernetes objects and releases are healthy, and if not,
why and since when. It runs Flux's healthCheckExprs as Flux does, and adds grace
windows, suppression of old errors, deadlines and tested rule packs.

Exit codes: 0 Current, or tests and lint clean; 1 Failed, or findings;
2 bad usage or input; 3 not Current yet.`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	// Left to cobra, this would take -v, which means --verbose in test.
	root.Flags().Bool("version", false, "print the version")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nsee '%s --help'", err, cmd.CommandPath())
	})
	root.AddCommand(
		newCheck(),
		newStatus(),
		newWait(),
		newRelease(),
		newReleases(),
		newMonitor(),
		newScan(),
		newReplay(),
		newTest(),
		newLint(),
		newExport(),
		newPacks(),
	)
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
