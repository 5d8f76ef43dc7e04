package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/fluxcd/pkg/runtime/leaderelection"
	"github.com/fluxcd/pkg/runtime/logger"
	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/hosts/monitor"
	"github.com/celhealth/celhealth/internal/hosts/rollout"
)

type monitorFlags struct {
	connectionFlags
	monitor.Options
	host                    rollout.Options
	rules                   ruleFlags
	election                leaderelection.Options
	log                     logger.Options
	metricsAddr, healthAddr string
	allNamespaces           bool
}

func newMonitor() *cobra.Command {
	var f monitorFlags
	cmd := &cobra.Command{
		Use:   "monitor",
		Short: "Keep the condition celhealth/Healthy on Flux's releases",
		Long: `Judge every HelmRelease and Kustomization all the time, beside stock Flux, and
keep the condition celhealth/Healthy on each. It runs until it is stopped.

--namespace is the monitor's own, for its ConfigMaps and its Lease. The default is
$RUNTIME_NAMESPACE, or else the context's. If Flux has --default-service-account,
give the monitor the same, or a tenant can learn of objects that it may not read.`,
		Example: `  celhealth monitor -n flux-system
  celhealth monitor --enable-leader-election --events-addr http://notification-controller.flux-system/`,
		Args: cobra.NoArgs,
		RunE: f.run,
	}
	f.register(cmd)
	f.rules.registerPacks(cmd)
	flags := cmd.Flags()
	f.election.BindFlags(flags)
	f.log.BindFlags(flags)
	flags.StringVar(&f.metricsAddr, "metrics-addr", ":8080", "the `address` of /metrics, or 0 for none")
	flags.StringVar(&f.healthAddr, "health-addr", ":9440", "the `address` of /healthz and /readyz, or 0 for none")
	flags.StringVar(&f.EventsAddr, "events-addr", "", "the `URL` of notification-controller, which then gets the Events too")
	flags.BoolVar(&f.allNamespaces, "watch-all-namespaces", true, "judge the releases of every namespace, and not only the monitor's own")
	flags.StringVar(&f.LabelSelector, "watch-label-selector", "", "judge only the releases that this `selector` matches")
	flags.StringVar(&f.DefaultServiceAccount, "default-service-account", "", "the `name` of the service account of a release that has none")
	flags.IntVar(&f.Concurrent, "concurrent", monitor.DefaultConcurrent, "how many releases are judged at once")
	flags.StringVar(&f.host.Central.File, "central-rules", "", "a `file` of rules that lie below each release's own")
	flags.StringVar(&f.host.Central.ConfigMap, "central-rules-configmap", "", "the `name` of a ConfigMap in place of --central-rules")
	flags.StringVar(&f.host.Override.File, "rules", "", "a `file` of rules that lie above each release's own")
	flags.StringVar(&f.host.Override.ConfigMap, "override-configmap", "", "the `name` of a ConfigMap in place of --rules")
	return cmd
}

func (f *monitorFlags) run(cmd *cobra.Command, _ []string) error {
	if f.Concurrent < 1 {
		return errors.New("--concurrent must be at least 1")
	}
	stack, err := f.rules.stack()
	if err != nil {
		return err
	}
	config, namespace, err := kube.Config(f.config)
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("namespace") {
		namespace = cmp.Or(os.Getenv("RUNTIME_NAMESPACE"), namespace)
	}
	if !f.allNamespaces {
		f.Namespace = namespace
	}
	// Each shard has its own Lease and History.
	id := monitor.Name
	if f.LabelSelector != "" {
		id = leaderelection.GenerateID(id, f.LabelSelector)
	}
	f.host.Packs, f.host.Namespace, f.host.LeaderElectionID = stack.Packs, namespace, id
	config.Timeout = 0                 // it would end the watches
	config.QPS, config.Burst = 50, 300 // as in Flux; at the default, Events would queue for minutes
	log := logger.NewLogger(f.log)
	logger.SetLogger(log)
	log.Info("starting", "namespace", namespace, "leaderElectionID", id)
	mgr, err := manager.New(config, manager.Options{
		Scheme: runtime.NewScheme(), Logger: log, Metrics: metricsserver.Options{BindAddress: f.metricsAddr}, HealthProbeBindAddress: f.healthAddr,
		LeaderElection: f.election.Enable, LeaderElectionID: id, LeaderElectionNamespace: namespace, LeaderElectionReleaseOnCancel: f.election.ReleaseOnCancel,
		LeaseDuration: &f.election.LeaseDuration, RenewDeadline: &f.election.RenewDeadline, RetryPeriod: &f.election.RetryPeriod,
	})
	if err != nil {
		return err
	}
	host, err := rollout.Add(mgr, f.host)
	if err != nil {
		return err
	}
	if err := errors.Join(monitor.Add(mgr, host, f.Options), mgr.AddHealthzCheck("ping", healthz.Ping), mgr.AddReadyzCheck("ping", healthz.Ping)); err != nil {
		return err
	}
	defer collectSooner()()
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := mgr.Start(ctx); err != nil {
		return fmt.Errorf("the monitor stopped: %w", err)
	}
	return nil
}
