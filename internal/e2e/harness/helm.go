package harness

import (
	"fmt"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/require"
	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart/common"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/cli-runtime/pkg/genericclioptions"
)

// Helm returns a configuration for Helm's actions, which keeps releases as
// Secrets in namespace.
func (a *Access) Helm(t testing.TB, namespace string) *action.Configuration {
	t.Helper()
	flags := genericclioptions.NewConfigFlags(true)
	flags.KubeConfig, flags.Namespace, flags.CacheDir = &a.Kubeconfig, &namespace, new(t.TempDir())
	config := action.NewConfiguration(action.ConfigurationSetLogger(slog.DiscardHandler))
	require.NoError(t, config.Init(flags, namespace, "secret"))
	return config
}

// HelmInstall prepares an install that waits only for hooks, as helm does by
// default. Adjust it, then call its Run with a [Chart].
func HelmInstall(config *action.Configuration, namespace, release string) *action.Install {
	install := action.NewInstall(config)
	install.Namespace, install.ReleaseName = namespace, release
	install.WaitStrategy, install.Timeout = kube.HookOnlyStrategy, patience
	install.DisableOpenAPIValidation = true // slow, and of no interest here
	return install
}

// Chart returns a chart with one template for each text.
func Chart(templates ...string) *chart.Chart {
	c := &chart.Chart{Metadata: &chart.Metadata{APIVersion: chart.APIVersionV2, Name: "test", Version: "0.1.0"}}
	for i, text := range templates {
		c.Templates = append(c.Templates, &common.File{Name: fmt.Sprintf("templates/%d.yaml", i), Data: []byte(text)})
	}
	return c
}
