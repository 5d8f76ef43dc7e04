// Package monitor_test runs celhealth monitor on a real API server, with Flux's
// own CRDs, patcher and CEL evaluator.
package monitor_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestMain(m *testing.M) {
	utilruntime.Must(helmv2.AddToScheme(scheme.Scheme))
	utilruntime.Must(kustomizev1.AddToScheme(scheme.Scheme))
	os.Exit(harness.Main(m))
}

const (
	// patience bounds steps that take a moment on an idle machine.
	patience = time.Minute
	tick     = 50 * time.Millisecond
	// aWhile is long enough for a monitor to judge a new apply.
	aWhile = 3 * time.Second
)

// site is a namespace, and a way into its cluster.
type site struct {
	*harness.Access
	cluster   *harness.Cluster
	namespace string
}

var withFlux sync.Map // *harness.Cluster to *sync.Once

func siteIn(t testing.TB, c *harness.Cluster) site {
	t.Helper()
	once, _ := withFlux.LoadOrStore(c, new(sync.Once))
	once.(*sync.Once).Do(func() {
		c.InstallFluxCRD(t, harness.HelmController)
		c.InstallFluxCRD(t, harness.KustomizeController)
	})
	return site{c.Access, c, c.Namespace(t)}
}

func newSite(t *testing.T) site {
	t.Helper()
	t.Parallel()
	return siteIn(t, harness.Shared(t))
}

func (s site) via(access *harness.Access) site {
	s.Access = access
	return s
}

func (s site) host(t testing.TB, name, status string) *unstructured.Unstructured {
	t.Helper()
	obj := s.Create(t, s.namespace, harness.Host(name))
	s.PatchStatus(t, obj, status)
	return obj
}

func (s site) command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	binary := harness.Build(t, "github.com/celhealth/celhealth/cmd/celhealth")
	return exec.CommandContext(t.Context(), binary, append([]string{"--kubeconfig", s.Kubeconfig, "-n", s.namespace}, args...)...)
}

// process is a running monitor.
type process struct {
	cmd     *exec.Cmd
	log     harness.Log
	metrics string
	stop    func()
}

// monitor watches the site's namespace, unless flags say otherwise.
func (s site) monitor(t testing.TB, flags ...string) *process {
	t.Helper()
	p := &process{metrics: freeAddress(t)}
	p.cmd = s.command(t, append([]string{"monitor", "--watch-all-namespaces=false", "--health-addr=0", "--metrics-addr=" + p.metrics}, flags...)...)
	p.cmd.Stdout, p.cmd.Stderr = &p.log, &p.log
	p.cmd.Cancel = nil // stop ends it, and checks how
	require.NoError(t, p.cmd.Start())
	p.stop = sync.OnceFunc(func() {
		assert.NoError(t, p.cmd.Process.Signal(syscall.SIGTERM))
		assert.NoError(t, p.cmd.Wait(), p.log.String())
	})
	t.Cleanup(func() {
		if p.stop(); t.Failed() {
			t.Log(p.log.String())
		}
	})
	p.awaitMetric(t, "celhealth_monitor_leading")
	return p
}

var addresses atomic.Uint32

// freeAddress gives each caller a loopback host of its own where there are several,
// since another test can be given the same port before a process has bound it.
func freeAddress(t testing.TB) string {
	t.Helper()
	for _, host := range []string{fmt.Sprint("127.0.1.", addresses.Add(1)%250+1), "127.0.0.1"} {
		if listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", host+":0"); err == nil {
			require.NoError(t, listener.Close())
			return listener.Addr().String()
		}
	}
	require.FailNow(t, "there is no free port on loopback")
	return ""
}

func (p *process) scrape() (string, error) {
	resp, err := http.Get("http://" + p.metrics + "/metrics")
	if err != nil {
		return "", err
	}
	defer func() { _ = resp.Body.Close() }()
	body, err := io.ReadAll(resp.Body)
	return string(body), err
}

func (p *process) awaitMetric(t testing.TB, format string, args ...any) {
	t.Helper()
	line := "\n" + fmt.Sprintf(format, args...)
	require.Eventually(t, func() bool {
		body, _ := p.scrape() // it may not be listening yet
		return strings.Contains(body, line)
	}, patience, tick, line)
}
