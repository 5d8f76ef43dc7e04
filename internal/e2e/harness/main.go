// Package harness gives tests a real control plane on loopback. It never skips,
// and never talks to a cluster that it did not start.
package harness

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"sync"
	"testing"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/require"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

var (
	// scratch holds the files that outlive a single test.
	scratch           string
	shared, workloads *Cluster

	startShared = sync.OnceValue(func() (err error) {
		shared, err = start(filepath.Join(scratch, "shared"))
		return err
	})
)

// Main runs the tests and stops the shared clusters. Call it from TestMain.
func Main(m *testing.M) int {
	code, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, "harness:", err)
		return 1
	}
	return code
}

func run(m *testing.M) (code int, err error) {
	if scratch, err = os.MkdirTemp("", "celhealth-e2e-"); err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	// A client that is given no kubeconfig must find no cluster at all.
	for name, value := range map[string]string{
		"KUBECONFIG":              filepath.Join(scratch, "no-kubeconfig"),
		"KUBECACHEDIR":            filepath.Join(scratch, "cache"),
		"KUBERNETES_SERVICE_HOST": "",
	} {
		if err := os.Setenv(name, value); err != nil {
			return 0, err
		}
	}
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())

	code = m.Run()
	return code, errors.Join(shared.stop(), workloads.stop())
}

// Shared returns the cluster that all tests of this binary use, starting it on
// the first call. Keep to your own [Cluster.Namespace], and to CRDs of your own.
func Shared(t testing.TB) *Cluster {
	t.Helper()
	require.NoError(t, startShared())
	return shared
}

var builds sync.Map // import path to func() (string, error)

// Build compiles a main package once, and returns the path of the binary. The
// package must be a tool in this module's go.mod.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	build, _ := builds.LoadOrStore(pkg, sync.OnceValues(func() (string, error) {
		binary := filepath.Join(scratch, "bin", path.Base(pkg))
		if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, pkg).CombinedOutput(); err != nil {
			return "", fmt.Errorf("building %s: %w\n%s", pkg, err, out)
		}
		return binary, nil
	}))
	binary, err := build.(func() (string, error))()
	require.NoError(t, err)
	return binary
}
