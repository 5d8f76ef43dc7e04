package cli

import (
	"cmp"
	"errors"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/cluster/live"
)

type releaseFlags struct {
	clusterFlags
	driver   string
	fromHook bool
}

func newRelease() *cobra.Command {
	var f releaseFlags
	cmd := &cobra.Command{
		Use:   "release (NAME | TYPE/NAME)",
		Short: "Judge a release of Helm, Flux, Fleet or Argo CD, and its objects",
		Long: `Judge the newest revision of a Helm 3 or 4 release: its record, the health of its
objects and hooks, and whether the objects still match its manifest. Drift is
reported by field; the release's values and Secret data are never printed.

NAME can also be a Flux HelmRelease. A release that Flux manages is judged by its
HelmRelease's rules, timeout and driftDetection.ignore, whichever name you give.

TYPE is helmrelease, kustomization, bundledeployment or Argo CD's application. The
last three are judged with the objects that their status lists.`,
		Example: `  celhealth release web -n shop
  celhealth release web -n shop --wait --timeout 20m
  celhealth release helmrelease/web -n flux-system
  celhealth release kustomization/apps -n flux-system`,
		RunE: f.run,
	}
	f.register(cmd)
	f.registerWait(cmd)
	f.registerCentral(cmd)
	cmd.ValidArgsFunction = f.completeReleases
	cmd.Flags().BoolVar(&f.wait, "wait", false, "wait until the release is Current or Failed, following any new revision")
	cmd.Flags().BoolVar(&f.fromHook, "from-hook", false, "for a hook Job of this release: leave out its record, its hooks and its host's status, which wait for the Job")
	cmd.Flags().StringVar(&f.driver, "driver", "", "the `kind` in which Helm keeps records: secret or configmap (default $HELM_DRIVER, or else both in turn)")
	return cmd
}

func (f *releaseFlags) run(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return errors.New("name one Helm release, or TYPE/NAME")
	}
	return f.judge(cmd, func(namespace string) (live.Subject, error) {
		stack, err := f.stack()
		if err != nil {
			return nil, err
		}
		return live.NewRelease(args[0], namespace, live.ReleaseOptions{
			Driver: cmp.Or(f.driver, os.Getenv("HELM_DRIVER")), Timeout: time.Duration(f.timeout), Layers: stack, FromHook: f.fromHook,
		})
	})
}
