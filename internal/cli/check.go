package cli

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/manifest"
	"github.com/celhealth/celhealth/internal/report"
	"github.com/celhealth/celhealth/internal/statefile"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

type checkFlags struct {
	verdictFlags
	now, state string
}

func newCheck() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check [FILE|DIR|-]...",
		Short: "Judge the objects in files, without contacting a cluster",
		Long: `Judge the objects in files, folders or standard input: YAML streams, JSON and
Lists, as kubectl, Helm and kustomize print them. It never contacts a cluster.

One run is one look. To let grace windows and deadlines run across looks, give
each run the same --state file.`,
		Example: `  kubectl get baremetalhosts -A -o json | celhealth check
  celhealth check host.yaml --rules helmrelease.yaml --explain
  celhealth check host.yaml --state state.json --now 2026-06-09T17:00:00Z`,
		RunE: f.run,
	}
	f.register(cmd)
	cmd.Flags().StringVar(&f.now, "now", "", "judge as of this RFC 3339 `time`")
	cmd.Flags().StringVar(&f.state, "state", "", "keep clocks between runs in this `file`, created if absent")
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		if in, ok := cmd.InOrStdin().(*os.File); ok && report.IsTerminal(in) {
			return errors.New("name a file or folder, or pipe objects to standard input")
		}
		paths = []string{manifest.Stdin}
	}
	clock, err := f.clock()
	if err != nil {
		return err
	}
	evaluator, err := f.evaluator(clock)
	if err != nil {
		return err
	}
	var verdict bundle.Verdict
	judge := func(history *health.History) (err error) {
		verdict, err = f.judge(cmd, evaluator, history, paths)
		return err
	}
	if f.state == "" {
		err = judge(nil)
	} else {
		err = statefile.Update(cmd.Context(), f.state, judge)
	}
	if err != nil {
		return err
	}
	return f.finish(cmd, verdict)
}

// clock is nil for the real time.
func (f *checkFlags) clock() (func() time.Time, error) {
	if f.now == "" {
		return nil, nil
	}
	now, err := time.Parse(time.RFC3339, f.now)
	if err != nil {
		return nil, fmt.Errorf("--now: %q is not an RFC 3339 time, such as 2026-06-09T17:00:00Z", f.now)
	}
	return func() time.Time { return now }, nil
}

func (f *checkFlags) judge(cmd *cobra.Command, evaluator *health.Evaluator, history *health.History, paths []string) (bundle.Verdict, error) {
	var items []bundle.Item
	err := manifest.ReadPaths(paths, cmd.InOrStdin(), func(obj *unstructured.Unstructured) error {
		item, err := bundle.Judge(cmd.Context(), evaluator, obj, f.options(history))
		items = append(items, item)
		return err
	})
	if err == nil && len(items) == 0 {
		err = errors.New("the input holds no objects")
	}
	return bundle.Summarize(items), err
}
