package hosts_test

import (
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/object"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/ssa"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/fluxhost"
)

// No controller runs here, so by its pack the GatewayClass is never ready.
func TestAClassDoesNotHoldUpWhatItNeeds(t *testing.T) {
	t.Parallel()
	s := bareSite(t, harness.Shared(t))
	crd := harness.CRD(schema.FromAPIVersionAndKind("gateway.networking.k8s.io/v1", "GatewayClass"), "gatewayclasses")
	crd.Annotations = map[string]string{"api-approved.kubernetes.io": "unapproved, for a test"}
	s.InstallCRD(t, crd)
	p := s.startFork(t, fluxhost.Options{})
	obj := s.newRelease(nil)
	obj.Kind = "Kustomization"
	for name, build := range map[string]func() (newReaderFunc, error){
		"fluxhost": func() (newReaderFunc, error) { return p.checkedReader(t.Context(), obj) },
		"flux":     func() (newReaderFunc, error) { return p.readerWithPacks(obj) },
	} {
		manager := func() *ssa.ResourceManager {
			newReader, err := build()
			require.NoError(t, err)
			mapper := s.Client.RESTMapper()
			return ssa.NewResourceManager(s.Client, polling.NewStatusPoller(s.Client, mapper, polling.Options{
				CustomStatusReaders: []engine.StatusReader{newReader(mapper)}, ClusterReaderFactory: flux.GuardTimeouts(nil),
			}), ssa.Owner{Field: "test"})
		}
		objects := []*unstructured.Unstructured{
			harness.Object(t, s.namespace, "{apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: "+name+"}, spec: {}}"),
			harness.Object(t, s.namespace, "{apiVersion: v1, kind: ConfigMap, metadata: {name: "+name+"}}"),
		}
		class, check := object.UnstructuredSetToObjMetadataSet(objects[:1]), ssa.WaitOptions{Interval: 250 * time.Millisecond, Timeout: 3 * time.Second}
		const byPack = "no status yet"

		m := manager()
		applied, err := m.ApplyAllStaged(t.Context(), objects, ssa.DefaultApplyOptions())
		require.NoError(t, err, name)
		assert.Len(t, applied.Entries, 2)
		assert.ErrorContains(t, m.WaitForSet(class, check), byPack, "%s: the health check that follows", name)
		assert.ErrorContains(t, manager().WaitForSetWithContext(t.Context(), class, check), byPack, "%s: a check of another release's class", name)

		// Stock Flux does run the release's own rule there.
		obj.Spec.HealthCheckExprs = []kustomize.CustomHealthCheck{{
			APIVersion: "gateway.networking.k8s.io/v1", Kind: "GatewayClass", HealthCheckExpressions: kustomize.HealthCheckExpressions{Current: "false", Failed: "true"},
		}}
		_, err = manager().ApplyAllStaged(t.Context(), objects, ssa.DefaultApplyOptions())
		assert.ErrorContains(t, err, "status: 'Failed'", name)
		obj.Spec.HealthCheckExprs = nil
	}
}
