// Command helm installs a chart with Helm 4's SDK, and waits for it by
// celhealth's packs and by the rules in the chart's celhealth/rules annotation.
//
//	helm [flags] RELEASE CHART
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"time"

	"github.com/spf13/pflag"
	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/cli"
	"helm.sh/helm/v4/pkg/kube"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	settings := cli.New()
	settings.AddFlags(pflag.CommandLine)
	timeout := pflag.Duration("timeout", 30*time.Minute, "how long to wait; allow for the longest grace period")
	pflag.Parse()
	if pflag.NArg() != 2 {
		return errors.New("usage: helm [flags] RELEASE CHART")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	chart, err := loader.Load(pflag.Arg(1))
	if err != nil {
		return err
	}
	rules := flux.Options{Defaults: packs.Defaults(), Annotations: chart.Metadata.Annotations, History: new(health.History)}
	// Refuse faulty rules before anything is applied.
	if _, err := flux.NewStatusReader(nil, rules); err != nil {
		return err
	}

	getter := settings.RESTClientGetter()
	config := action.NewConfiguration()
	if err := config.Init(getter, settings.Namespace(), "secret"); err != nil {
		return err
	}
	config.KubeClient = &client{Client: kube.New(getter), ctx: ctx, rules: rules, getter: getter}

	install := action.NewInstall(config)
	install.ReleaseName, install.Namespace = pflag.Arg(0), settings.Namespace()
	install.WaitStrategy, install.WaitForJobs, install.Timeout = kube.StatusWatcherStrategy, true, *timeout
	if _, err := install.RunWithContext(ctx, chart, nil); err != nil {
		return err
	}
	fmt.Println(install.ReleaseName, "is healthy")
	return nil
}
