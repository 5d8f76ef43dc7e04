package harness

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

const (
	// patience bounds steps that take seconds on an idle machine.
	patience     = 3 * time.Minute
	pollInterval = 250 * time.Millisecond
)

// Cluster is a kube-apiserver and its etcd, with the BareMetalHost CRD. Only that of
// [Workloads] has controllers. The embedded Access is an administrator's.
type Cluster struct {
	*Access
	env *envtest.Environment
	// users guards envtest's certificate authority.
	users sync.Mutex
	// stops end what runs beside the API server.
	stops []func()
}

func (c *Cluster) stop() error {
	if c == nil {
		return nil
	}
	for _, stop := range c.stops {
		stop()
	}
	return c.env.Stop()
}

// Start starts a cluster for this test alone. Use [Shared] unless the test
// stops the API server.
func Start(t testing.TB) *Cluster {
	t.Helper()
	c, err := start(t.TempDir())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.stop()) })
	return c
}

func start(dir string) (*Cluster, error) {
	if os.Getenv("KUBEBUILDER_ASSETS") == "" {
		return nil, errors.New("KUBEBUILDER_ASSETS is not set: run the tests with hack/e2e.sh")
	}
	env := &envtest.Environment{
		UseExistingCluster:       new(false),
		CRDs:                     []*apiextensionsv1.CustomResourceDefinition{CRD(HostKind, "baremetalhosts", "bmh")},
		CRDInstallOptions:        envtest.CRDInstallOptions{MaxTime: patience},
		ControlPlaneStartTimeout: patience,
		ControlPlaneStopTimeout:  patience,
	}
	// envtest deletes a folder of its own choosing on Stop, and a restarted
	// server must keep its certificates.
	server := env.ControlPlane.GetAPIServer()
	server.CertDir = filepath.Join(dir, "certs")
	if err := os.MkdirAll(server.CertDir, 0o700); err != nil {
		return nil, err
	}
	// Otherwise an open watch holds up Stop for a minute.
	server.Configure().Set("shutdown-watch-termination-grace-period", "1s")

	config, err := env.Start()
	if err != nil {
		return nil, errors.Join(fmt.Errorf("starting the control plane: %w", err), env.Stop())
	}
	admin, err := newAccess(dir, config)
	if err != nil {
		return nil, errors.Join(err, env.Stop())
	}
	return &Cluster{Access: admin, env: env}, nil
}

// StopAPIServer stops the API server and leaves etcd running.
func (c *Cluster) StopAPIServer(t testing.TB) {
	t.Helper()
	require.False(t, c == shared || c == workloads, "other tests use the shared cluster: call Start")
	require.NoError(t, c.env.ControlPlane.APIServer.Stop())
}

// StartAPIServer starts a stopped API server again, at the same address.
func (c *Cluster) StartAPIServer(t testing.TB) {
	t.Helper()
	require.NoError(t, c.env.ControlPlane.APIServer.Start())
}

// Namespace creates a namespace with a new name.
func (c *Cluster) Namespace(t testing.TB) string {
	t.Helper()
	ns := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "test-"}}
	require.NoError(t, c.Client.Create(t.Context(), ns))
	return ns.Name
}

// InstallCRD creates a CRD and waits until it is served.
func (c *Cluster) InstallCRD(t testing.TB, crd *apiextensionsv1.CustomResourceDefinition) {
	t.Helper()
	_, err := envtest.InstallCRDs(c.Config, envtest.CRDInstallOptions{
		CRDs:    []*apiextensionsv1.CustomResourceDefinition{crd},
		MaxTime: patience,
	})
	require.NoError(t, err)
}
