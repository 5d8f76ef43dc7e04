package harness

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// The releases of Flux whose CRDs are used. internal/e2e/go.mod has their APIs.
const (
	HelmController      = "github.com/fluxcd/helm-controller@v1.6.4"
	KustomizeController = "github.com/fluxcd/kustomize-controller@v1.9.6"
)

// InstallFluxCRD installs a controller's own CRD, from the module cache.
func (c *Cluster) InstallFluxCRD(t testing.TB, controller string) {
	t.Helper()
	download := exec.CommandContext(t.Context(), "go", "mod", "download", "-json", controller)
	download.Dir = t.TempDir() // so that no go.sum is changed
	out, err := download.Output()
	require.NoError(t, err, string(out))
	var module struct{ Dir string }
	require.NoError(t, json.Unmarshal(out, &module))
	_, err = envtest.InstallCRDs(c.Config, envtest.CRDInstallOptions{
		Paths: []string{filepath.Join(module.Dir, "config", "crd", "bases")}, ErrorIfPathMissing: true, MaxTime: patience,
	})
	require.NoError(t, err)
}
