package kube_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/celhealth/celhealth/internal/cluster/kube"
)

// NewClient sends no request, so none of these addresses is contacted. Reading
// is tested on a real API server, in internal/e2e/cli.
func TestNewClient(t *testing.T) {
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	const (
		contexts = `
clusters: [{name: c, cluster: {server: "http://localhost:8080"}}]
contexts: [{name: proxy, context: {cluster: c, namespace: shop}}, {name: dangling, context: {cluster: absent}}]
`
		unconfigured = "no cluster is configured"
	)
	for name, tc := range map[string]struct {
		kubeconfig, context, server, namespace string
		wantNamespace, wantErr                 string
	}{
		"an empty file":                  {wantErr: unconfigured},
		"no current context":             {kubeconfig: contexts, wantErr: unconfigured},
		"a context without its cluster":  {kubeconfig: contexts, context: "dangling", wantErr: unconfigured},
		"an unknown context":             {kubeconfig: contexts, context: "absent", wantErr: `context "absent" does not exist`},
		"the default address, by choice": {kubeconfig: contexts + "current-context: proxy", wantNamespace: "shop"},
		"--context":                      {kubeconfig: contexts, context: "proxy", wantNamespace: "shop"},
		"--server":                       {server: "http://localhost:8080", wantNamespace: "default"},
		"--namespace":                    {kubeconfig: contexts, context: "proxy", namespace: "other", wantNamespace: "other"},
		"a bad namespace":                {kubeconfig: contexts, context: "proxy", namespace: "a/b", wantErr: "not a valid name for a namespace"},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "kubeconfig")
			require.NoError(t, os.WriteFile(path, []byte(tc.kubeconfig), 0o600))
			flags := genericclioptions.NewConfigFlags(true)
			flags.KubeConfig, flags.Context, flags.APIServer, flags.Namespace = &path, &tc.context, &tc.server, &tc.namespace

			client, err := kube.NewClient(flags)
			if tc.wantErr != "" {
				assert.ErrorContains(t, err, tc.wantErr)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, tc.wantNamespace, client.Namespace)
		})
	}
}
