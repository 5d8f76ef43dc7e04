package hosts_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/health"
)

// awaitReady returns the check's Ready condition once it has the reason.
func (s *site) awaitReady(t *testing.T, check *unstructured.Unstructured, reason health.Reason) (ready *metav1.Condition) {
	t.Helper()
	require.EventuallyWithT(t, func(collect *assert.CollectT) {
		require.NoError(collect, s.Client.Get(t.Context(), client.ObjectKeyFromObject(check), check))
		ready = conditions.Get(conditions.UnstructuredGetter(check), meta.ReadyCondition)
		require.NotNil(collect, ready)
		require.EqualValues(collect, reason, ready.Reason, ready.Message)
	}, patience, 50*time.Millisecond)
	return ready
}

func (s *site) startController(t *testing.T, stop os.Signal, keys string, args ...string) *task {
	t.Helper()
	rules := filepath.Join(t.TempDir(), "rules.yaml")
	require.NoError(t, os.WriteFile(rules, []byte(tuning(keys)[health.RulesAnnotation]), 0o600))
	return startProcess(t, stop, harness.Build(t, "github.com/celhealth/celhealth/examples/hosts/controller"),
		append(args, "-kubeconfig", s.Kubeconfig, "-namespace", s.namespace, "-rules", rules)...)
}

func TestControllerExample(t *testing.T) {
	t.Parallel()
	_, err := envtest.InstallCRDs(harness.Shared(t).Config, envtest.CRDInstallOptions{
		Paths: []string{"../../../examples/hosts/controller/crd.yaml"}, ErrorIfPathMissing: true, MaxTime: patience,
	})
	require.NoError(t, err)
	const hostCheck = "{apiVersion: celhealth.example/v1, kind: HostCheck, metadata: {name: " + hostName + "}}"
	short := "suppress: {settle: 1s}, grace: {period: " + window.String() + "}"

	t.Run("follows an unchanged host through its windows", func(t *testing.T) {
		t.Parallel()
		s := newSite(t, harness.HostPivoted)
		check := s.Create(t, s.namespace, hostCheck)
		s.startController(t, os.Kill, short)
		assert.Equal(t, metav1.ConditionTrue, s.awaitReady(t, check, health.ReasonSuppressed).Status)

		s.PatchStatus(t, s.host, harness.HostBroken)
		assert.Contains(t, s.awaitReady(t, check, health.ReasonGraceExpired).Message, harness.HostFault)
		assert.True(t, conditions.IsStalled(conditions.UnstructuredGetter(check)))

		s.PatchStatus(t, s.host, harness.HostPivoted)
		s.awaitReady(t, check, health.ReasonSuppressed)
		assert.True(t, conditions.IsReady(conditions.UnstructuredGetter(check)))

		require.NoError(t, s.Client.Delete(t.Context(), s.host))
		assert.Equal(t, metav1.ConditionUnknown, s.awaitReady(t, check, "NotFound").Status)
	})

	// The first process has a long period, so that only the second can fail the
	// host. Changing a duration keeps the clock.
	for name, tc := range map[string]struct {
		stop os.Signal
		args []string
	}{
		"keeps a window across a crash":            {os.Kill, nil},
		"keeps a window across a change of leader": {syscall.SIGTERM, []string{"-leader-elect"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, harness.HostBroken)
			check := s.Create(t, s.namespace, hostCheck)
			first := s.startController(t, tc.stop, "grace: {period: 1h}", tc.args...)
			began := failingSince.FindString(s.awaitReady(t, check, health.ReasonGrace).Message)
			require.NotEmpty(t, began)
			s.awaitStoredTimers(t, "hostcheck-history", 1)
			time.Sleep(time.Second) // so that a new window would show a later time

			if tc.args == nil {
				require.Error(t, first.stop())
			}
			second := s.startController(t, os.Kill, short, tc.args...)
			if tc.args != nil {
				second.awaitLog(t, "leader lease")
				first.cancel()
			}
			assert.Contains(t, s.awaitReady(t, check, health.ReasonGraceExpired).Message, began)
		})
	}
}
