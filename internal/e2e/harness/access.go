package harness

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// Access is one way into a cluster: as a user, directly or through a proxy.
type Access struct {
	// Config is shared: copy it before changing it.
	Config *rest.Config
	Client client.Client
	// Kubeconfig is the path of a file with one context, named "test".
	Kubeconfig string
}

func newAccess(dir string, config *rest.Config) (*Access, error) {
	c, err := client.New(config, client.Options{})
	if err != nil {
		return nil, err
	}
	const name = "test"
	access := &Access{Config: config, Client: c, Kubeconfig: filepath.Join(dir, "kubeconfig")}
	return access, clientcmd.WriteToFile(api.Config{
		Clusters:       map[string]*api.Cluster{name: {Server: config.Host, CertificateAuthorityData: config.CAData}},
		AuthInfos:      map[string]*api.AuthInfo{name: {ClientCertificateData: config.CertData, ClientKeyData: config.KeyData}},
		Contexts:       map[string]*api.Context{name: {Cluster: name, AuthInfo: name}},
		CurrentContext: name,
	}, access.Kubeconfig)
}

// User adds a user who may do only what rules allow, and only in namespace.
func (c *Cluster) User(t testing.TB, namespace string, rules ...rbacv1.PolicyRule) *Access {
	t.Helper()
	name := "user-" + rand.String(8)
	c.users.Lock()
	user, err := c.env.AddUser(envtest.User{Name: name}, &rest.Config{QPS: -1})
	c.users.Unlock()
	require.NoError(t, err)
	access, err := newAccess(t.TempDir(), user.Config())
	require.NoError(t, err)

	// The authorizer learns of a role from a watch. This extra rule shows when it has.
	marker := authorizationv1.ResourceAttributes{Namespace: namespace, Verb: "get", Group: "harness.test", Resource: "markers"}
	meta := metav1.ObjectMeta{Namespace: namespace, Name: name}
	require.NoError(t, c.Client.Create(t.Context(), &rbacv1.Role{
		ObjectMeta: meta,
		Rules: append([]rbacv1.PolicyRule{
			{Verbs: []string{marker.Verb}, APIGroups: []string{marker.Group}, Resources: []string{marker.Resource}},
		}, rules...),
	}))
	require.NoError(t, c.Client.Create(t.Context(), &rbacv1.RoleBinding{
		ObjectMeta: meta,
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: name}},
		RoleRef:    rbacv1.RoleRef{Kind: "Role", Name: name},
	}))
	require.EventuallyWithT(t, func(collect *assert.CollectT) {
		review := &authorizationv1.SelfSubjectAccessReview{
			Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &marker},
		}
		require.NoError(collect, access.Client.Create(t.Context(), review))
		require.True(collect, review.Status.Allowed)
	}, patience, 50*time.Millisecond)
	return access
}

// Proxy returns the same access through a loopback proxy. Each request goes to
// intercept, which passes it on by calling upstream.
func (a *Access) Proxy(t testing.TB, intercept func(w http.ResponseWriter, r *http.Request, upstream http.Handler)) *Access {
	t.Helper()
	target, err := url.Parse(a.Config.Host)
	require.NoError(t, err)
	upstream := httputil.NewSingleHostReverseProxy(target)
	upstream.FlushInterval = -1 // for watches
	upstream.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, err error) {
		http.Error(w, err.Error(), http.StatusBadGateway)
	}
	upstream.Transport, err = rest.TransportFor(a.Config)
	require.NoError(t, err)

	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		intercept(w, r, upstream)
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	access, err := newAccess(t.TempDir(), &rest.Config{Host: server.URL, QPS: -1})
	require.NoError(t, err)
	return access
}
