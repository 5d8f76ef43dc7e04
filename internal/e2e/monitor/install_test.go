package monitor_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

// as is the site for a Pod of that service account.
func (s site) as(t *testing.T, account string) site {
	t.Helper()
	request := &authenticationv1.TokenRequest{}
	require.NoError(t, s.Client.SubResource("token").Create(t.Context(),
		&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: s.namespace, Name: account}}, request))
	config, err := clientcmd.LoadFromFile(s.Kubeconfig)
	require.NoError(t, err)
	config.AuthInfos["test"] = &api.AuthInfo{Token: request.Status.Token}
	access := &harness.Access{Kubeconfig: filepath.Join(t.TempDir(), "kubeconfig")}
	require.NoError(t, clientcmd.WriteToFile(*config, access.Kubeconfig))
	return s.via(access)
}

func TestTheManifestsAreEnoughAndFluxMayComeLater(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t)
	home := site{cluster.Access, cluster, "flux-system"}
	home.Create(t, "", "{apiVersion: v1, kind: Namespace, metadata: {name: flux-system, labels: {pod-security.kubernetes.io/warn: restricted}}}")
	out, err := exec.CommandContext(t.Context(), filepath.Join(os.Getenv("KUBEBUILDER_ASSETS"), "kubectl"),
		"--kubeconfig", home.Kubeconfig, "apply", "--warnings-as-errors", "-k", "../../../config").CombinedOutput()
	require.NoError(t, err, string(out))
	var deployment appsv1.Deployment
	require.NoError(t, home.Client.Get(t.Context(), client.ObjectKey{Namespace: home.namespace, Name: "celhealth-monitor"}, &deployment))
	pod := deployment.Spec.Template.Spec
	home.Create(t, home.namespace, "{apiVersion: v1, kind: ConfigMap, metadata: {name: rules}, data: {a: '[]'}}")
	// The last value of a flag counts, so no Event leaves this machine.
	flags := slices.Concat(pod.Containers[0].Args[1:], []string{"--events-addr=", "--watch-all-namespaces", "--central-rules-configmap=rules", "--override-configmap=rules"})
	m := home.as(t, pod.ServiceAccountName).monitor(t, flags...)
	m.awaitMetric(t, "celhealth_monitor_leading 1")

	s := site{cluster.Access, cluster, cluster.Namespace(t)}
	s.grant(t, s.namespace, "all", "{apiGroups: ['*'], resources: ['*'], verbs: [get, list]}")
	host := s.host(t, "a", harness.HostHealthy)
	var releases []*release
	for kind, controller := range map[string]string{helmRelease: harness.HelmController, kustomization: harness.KustomizeController} {
		cluster.InstallFluxCRD(t, controller)
		releases = append(releases, s.release(t, kind, "app", "{spec: {serviceAccountName: tenant}}").apply("1", host))
		releases[len(releases)-1].becomes("True Healthy")
	}
	cluster.StopAPIServer(t)
	cluster.StartAPIServer(t)
	require.Eventually(t, func() bool { return s.Client.Get(t.Context(), client.ObjectKeyFromObject(host), host) == nil }, patience, tick)
	m.log.SkipPast(m.log.String())
	s.PatchStatus(t, host, harness.HostBroken)
	for _, r := range releases {
		r.becomes("True Tolerating .*" + harness.HostFault)
		require.EventuallyWithT(t, func(c *assert.CollectT) { assert.Contains(c, r.events(c), "Normal ReleaseTolerating") }, patience, tick)
	}
	m.stop()
	assert.False(t, m.log.SkipPast("forbidden"), m.log.String())
	for _, name := range []string{"history", "last-good-rules", "last-good-overrides"} {
		assert.NoError(t, home.Client.Get(t.Context(), client.ObjectKey{Namespace: home.namespace, Name: "celhealth-" + name + "-celhealth-monitor"}, &corev1.ConfigMap{}))
	}
}

// No container runs here, so the test runs the Job's command as its service account, and writes its status.
func TestTheHookJobHoldsAnInstall(t *testing.T) {
	s := newSite(t)
	template, err := os.ReadFile("../../../examples/hook/celhealth.yaml")
	require.NoError(t, err)
	install, installed := harness.HelmInstall(s.Helm(t, s.namespace), s.namespace, "web"), make(chan error, 1)
	go func() {
		_, err := install.RunWithContext(t.Context(), harness.Chart(string(template), harness.Host("a")), nil)
		installed <- err
	}()
	var job batchv1.Job
	require.Eventually(t, func() bool {
		return s.Client.Get(t.Context(), client.ObjectKey{Namespace: s.namespace, Name: "web-health"}, &job) == nil
	}, patience, tick)
	pod := job.Spec.Template.Spec
	var log harness.Log
	hook := s.as(t, pod.ServiceAccountName).command(t, pod.Containers[0].Args...)
	hook.Stdout, hook.Stderr = &log, &log
	require.NoError(t, hook.Start())
	require.Eventually(t, func() bool { return strings.Contains(log.String(), "BareMetalHost/") }, patience, tick)

	s.PatchStatus(t, harness.Object(t, s.namespace, harness.Host("a")), harness.HostPivoted)
	require.NoError(t, hook.Wait(), log.String())
	assert.Contains(t, log.String(), "3 old errors set aside")
	require.Empty(t, installed)
	done := &unstructured.Unstructured{}
	done.SetGroupVersionKind(batchv1.SchemeGroupVersion.WithKind("Job"))
	done.SetNamespace(job.Namespace)
	done.SetName(job.Name)
	s.PatchStatus(t, done, `{startTime: "2026-01-01T00:00:00Z", completionTime: "2026-01-01T00:00:00Z", succeeded: 1,
  conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]}`)
	assert.NoError(t, <-installed)
}
