package e2e_test

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

// The other tests prove nothing if a user has more rights than it was given, or
// if requests bypass the proxy.
func TestHarnessLimitsUsersAndProxiesRequests(t *testing.T) {
	t.Parallel()
	cluster := harness.Shared(t)
	ns := cluster.Namespace(t)
	_, err := harness.HelmInstall(cluster.Helm(t, ns), ns, "hosts").Run(harness.Chart(harness.Host("a")), nil)
	require.NoError(t, err)
	host := harness.Object(t, ns, harness.Host("a"))
	cluster.PatchStatus(t, host, harness.HostBroken)

	var deletes atomic.Int32
	reader := cluster.User(t, ns, rbacv1.PolicyRule{
		APIGroups: []string{"metal3.io"}, Resources: []string{"baremetalhosts"}, Verbs: []string{"get"},
	}).Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if r.Method == http.MethodDelete {
			deletes.Add(1)
		}
		upstream.ServeHTTP(w, r)
	})

	require.NoError(t, reader.Client.Get(t.Context(), client.ObjectKeyFromObject(host), host))
	assert.Subset(t, host.Object["status"], map[string]any{"errorMessage": harness.HostFault})
	assert.True(t, apierrors.IsForbidden(reader.Client.Delete(t.Context(), host)))
	assert.EqualValues(t, 1, deletes.Load())
}
