package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
	"github.com/celhealth/celhealth/internal/command/report"
	"github.com/celhealth/celhealth/internal/model/snapshot"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

type checkFlags struct {
	verdictFlags
	now, namespace                      string
	state                               stateFlag
	desired, problems, terminalProblems []string
}

func newCheck() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check [FILE|DIR|-]...",
		Short: "Judge the objects in files, without contacting a cluster",
		Long: `Judge the objects in files, folders or standard input: YAML streams, JSON and
Lists, as kubectl, Helm and kustomize print them. It never contacts a cluster.

A run remembers nothing. To let grace windows and deadlines carry over, give
each run the same --state file.

With --desired, each object in that manifest must also be among the live ones
and hold every field that the manifest sets.`,
		Example: `  kubectl get baremetalhosts -A -o json | celhealth check
  celhealth check host.yaml --rules helmrelease.yaml --explain
  kubectl get -f app.yaml --ignore-not-found -o json | celhealth check --desired app.yaml
  celhealth check host.yaml --state state.json --now 2026-06-09T17:00:00Z`,
		RunE: f.run,
	}
	f.register(cmd)
	cmd.Flags().StringVar(&f.now, "now", "", "judge as of this RFC 3339 `time`")
	f.state.register(cmd)
	cmd.Flags().StringArrayVar(&f.desired, "desired", nil, "compare the objects with the manifests in this `file` or folder; repeatable")
	cmd.Flags().StringVarP(&f.namespace, "namespace", "n", "", "the `namespace` of desired objects that name none (default: any)")
	cmd.Flags().StringArrayVar(&f.problems, "problem", nil, "report an `error` that no object shows, which keeps the set InProgress; repeatable")
	cmd.Flags().StringArrayVar(&f.terminalProblems, "terminal-problem", nil, "report an `error` that makes the set Failed; repeatable")
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		if in, ok := cmd.InOrStdin().(*os.File); ok && report.IsTerminal(in) {
			return errors.New("name a file or folder, or pipe objects to standard input")
		}
		paths = []string{manifest.Stdin}
	}
	if f.namespace != "" && len(f.desired) == 0 {
		return errors.New("--namespace applies only to the objects in --desired")
	}
	if slices.Contains(f.desired, manifest.Stdin) && slices.Contains(paths, manifest.Stdin) {
		return errors.New("standard input cannot hold both the desired and the live objects")
	}
	clock, err := f.clock()
	if err != nil {
		return err
	}
	evaluator, err := f.evaluator(clock)
	if err != nil {
		return err
	}
	defer collectSooner()()
	var verdict bundle.Verdict
	err = f.state.with(cmd.Context(), cmd, func(history *health.History) (err error) {
		if len(f.desired) > 0 {
			verdict, err = f.compare(cmd, evaluator, f.options(history), paths)
		} else {
			verdict, err = f.stream(cmd, evaluator, f.options(history), paths)
		}
		return err
	})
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
	now, err := yamlfile.ParseTime(f.now)
	if err != nil {
		return nil, fmt.Errorf("--now: %q is not an RFC 3339 time, such as 2026-06-09T17:00:00Z", f.now)
	}
	return func() time.Time { return now }, nil
}

// stream keeps little of each object, so that the input may be larger than memory.
func (f *checkFlags) stream(cmd *cobra.Command, evaluator *health.Evaluator, opts bundle.Options, paths []string) (bundle.Verdict, error) {
	var objects snapshot.Stream
	unbuilt, err := f.readLive(cmd, paths, func(obj *unstructured.Unstructured) error {
		return objects.Add(cmd.Context(), evaluator, obj, opts)
	})
	if err != nil {
		return bundle.Verdict{}, err
	}
	items, err := objects.Items(cmd.Context(), evaluator, opts)
	if err == nil && len(items) == 0 {
		err = errors.Join(errors.New("the input holds no objects"), errors.Join(unbuilt...))
	}
	return bundle.Summarize(items, f.reported(unbuilt)...), err
}

// compare accepts an input without objects: everything desired is then missing.
func (f *checkFlags) compare(cmd *cobra.Command, evaluator *health.Evaluator, opts bundle.Options, paths []string) (bundle.Verdict, error) {
	set := bundle.Set{Namespace: f.namespace}
	if err := input(cmd, f.state).Read(f.desired, manifest.Collect(&set.Desired)); err != nil {
		return bundle.Verdict{}, fmt.Errorf("--desired: %w", err)
	}
	if len(set.Desired) == 0 {
		return bundle.Verdict{}, errors.New("--desired holds no objects")
	}
	unbuilt, err := f.readLive(cmd, paths, manifest.Collect(&set.Live))
	if err != nil {
		return bundle.Verdict{}, err
	}
	set.Problems = f.reported(unbuilt)
	return snapshot.Assess(cmd.Context(), evaluator, set, opts)
}

// readLive visits the objects to judge, and returns the kustomizations that add others.
func (f *checkFlags) readLive(cmd *cobra.Command, paths []string, visit manifest.Visit) (unbuilt []error, err error) {
	in := input(cmd, f.state)
	in.Unbuilt = func(why error) { unbuilt = append(unbuilt, why) }
	err = in.Read(paths, visit)
	return unbuilt, err
}

// reported gives the user's problems, and one for each part of the input that was not read.
func (f *checkFlags) reported(unread []error) []bundle.Problem {
	var problems []bundle.Problem
	for _, why := range unread {
		problems = append(problems, bundle.Problem{Message: why.Error()})
	}
	for _, message := range f.problems {
		problems = append(problems, bundle.Problem{Message: message})
	}
	for _, message := range f.terminalProblems {
		problems = append(problems, bundle.Problem{Message: message, Terminal: true})
	}
	return problems
}
