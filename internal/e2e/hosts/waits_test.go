package hosts_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/stretchr/testify/require"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

const (
	releaseName = "hosts"
	hostName    = "server1"
	// window is the grace period of tests that sit it out.
	window = 3 * time.Second
)

// site is a namespace with one BareMetalHost, and the ways to wait for it.
type site struct {
	*harness.Cluster
	namespace string
	host      *unstructured.Unstructured
}

func newSite(t *testing.T, status string) *site {
	t.Helper()
	s := &site{Cluster: harness.Shared(t)}
	s.namespace = s.Namespace(t)
	// Marked as the release's own, so that Helm adopts it with its status.
	s.host = harness.Object(t, s.namespace, harness.Host(hostName))
	s.host.SetLabels(map[string]string{"app.kubernetes.io/managed-by": "Helm"})
	s.host.SetAnnotations(map[string]string{"meta.helm.sh/release-name": releaseName, "meta.helm.sh/release-namespace": s.namespace})
	require.NoError(t, s.Client.Create(t.Context(), s.host))
	s.PatchStatus(t, s.host, status)
	return s
}

// tuning is an annotation that sets keys on the pack's rule for hosts.
func tuning(keys string) map[string]string {
	return map[string]string{health.RulesAnnotation: "- {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, " + keys + "}"}
}

func shortWindow() map[string]string { return tuning(fmt.Sprintf("grace: {period: %s}", window)) }

// logResults has verdicts logged as the Helm example logs them.
func logResults(k *task) func(*unstructured.Unstructured, health.Result) {
	return func(obj *unstructured.Unstructured, result health.Result) {
		log.New(k, "", 0).Printf("%s/%s is %s: %s", obj.GetKind(), obj.GetName(), result.Status, result.Message)
	}
}

// fluxWait is the waiter of both Flux controllers, with a shorter interval.
func fluxWait(ctx context.Context, poller *polling.StatusPoller, objects ...*unstructured.Unstructured) error {
	return waitFor(ctx, poller, patience, objects...)
}

// startFlux waits for the host as one reconcile does, with the packs on.
func (s *site) startFlux(t *testing.T, annotations map[string]string, history *health.History) *task {
	t.Helper()
	return startTask(t, func(ctx context.Context, k *task) error {
		newReader, err := flux.NewStatusReader(nil, flux.Options{
			Defaults: packs.Defaults(), Annotations: annotations, History: history, OnResult: logResults(k),
		})
		if err != nil {
			return err
		}
		return fluxWait(ctx, forkPoller(s.Client, newReader), s.host)
	})
}

// startHelm installs the host with Helm's own waiter, unchanged.
func (s *site) startHelm(t *testing.T, build func(*task) (newReaderFunc, error)) *task {
	t.Helper()
	install := harness.HelmInstall(s.Helm(t, s.namespace), s.namespace, releaseName)
	return startTask(t, func(ctx context.Context, k *task) error {
		newReader, err := build(k)
		if err != nil {
			return err
		}
		install.WaitStrategy, install.Timeout = kube.StatusWatcherStrategy, patience
		install.WaitOptions = []kube.WaitOption{kube.WithWaitContext(ctx), kube.WithKStatusReaders(newReader(s.Client.RESTMapper()))}
		_, err = install.Run(harness.Chart(harness.Host(hostName)), nil)
		return err
	})
}

// startHelmExample installs the host and any other templates with examples/hosts/helm.
func (s *site) startHelmExample(t *testing.T, annotations map[string]string, templates ...string) *task {
	t.Helper()
	chart, dir := harness.Chart(append(templates, harness.Host(hostName))...), t.TempDir()
	chart.Metadata.Annotations = annotations
	require.NoError(t, chartutil.SaveDir(chart, dir))
	return startProcess(t, os.Kill, harness.Build(t, "github.com/celhealth/celhealth/examples/hosts/helm"),
		"--kubeconfig", s.Kubeconfig, "--namespace", s.namespace, "--timeout", patience.String(),
		releaseName, filepath.Join(dir, chart.Name()))
}
