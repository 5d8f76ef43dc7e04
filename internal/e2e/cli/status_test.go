package cli_test

import (
	"encoding/base64"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestStatusTakesKubectlsSyntax(t *testing.T) {
	t.Parallel()
	p, other := newPlace(t), newPlace(t)
	p.host(t, "a", harness.HostPivoted)
	p.patch(t, p.host(t, "b", harness.HostProvisioning), "metadata: {labels: {fleet: spare}}")
	p.patch(t, other.host(t, "c", harness.HostHealthy), "metadata: {labels: {fleet: "+p.namespace+"}}")
	p.Create(t, p.namespace, configMap("a", "x"))
	p.Create(t, p.namespace, deployment("web"))

	const a, b = "BareMetalHost/a Current", "BareMetalHost/b InProgress"
	for _, tc := range []struct {
		args string
		code int
		want []string
	}{
		{"bmh", exitNotYet, []string{a, b}},
		{"bmh/a", exitCurrent, []string{a}},
		{"baremetalhosts b a", exitNotYet, []string{b, a}},
		{"baremetalhost/a BareMetalHost/a baremetalhosts.metal3.io/a bmh.metal3.io/a BareMetalHost.v1alpha1.metal3.io/a", exitCurrent, []string{a}},
		{"bmh,baremetalhosts", exitNotYet, []string{a, b}},
		{"bmh,cm a", exitCurrent, []string{a, "ConfigMap/a Current"}},
		{"all", exitNotYet, []string{"Deployment/web InProgress"}},
		{"bmh -l fleet!=spare", exitCurrent, []string{a}},
		{"bmh,deploy -l fleet=" + p.namespace, exitCurrent, []string{a}},
		{"bmh -A -l fleet=" + p.namespace, exitCurrent, []string{a, "BareMetalHost/c Current"}},
		{"ns/" + p.namespace, exitCurrent, []string{"Namespace/" + p.namespace + " Current"}},
		{"bmh a absent", exitNotYet, []string{a, "BareMetalHost/absent NotFound"}},
		{"bmh -l fleet=none", exitNotYet, []string{"BareMetalHost/ NotFound"}},
		{"sts,ds", exitNotYet, []string{"sts,ds/ NotFound"}},
	} {
		t.Run(tc.args, func(t *testing.T) {
			run := p.run(t, tc.code, append([]string{"status", "-o", "json"}, strings.Fields(tc.args)...)...)
			if rows := run.verdict(t).rows(); strings.Contains(tc.args, "-A") {
				assert.ElementsMatch(t, tc.want, rows)
			} else {
				assert.Equal(t, tc.want, rows)
			}
			assert.Empty(t, run.stderr.String())
		})
	}
	assert.Equal(t, "error: the server has no resource type \"deploymnets\"\n", p.run(t, exitBadInput, "status", "deploymnets").output())
}

func TestStatusUsesTheContextAndItsNamespace(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "a", harness.HostHealthy)
	config, err := clientcmd.LoadFromFile(p.Kubeconfig)
	require.NoError(t, err)
	config.Contexts["chosen"] = &api.Context{Cluster: "test", AuthInfo: "test", Namespace: p.namespace}
	path := file(t)
	require.NoError(t, clientcmd.WriteToFile(*config, path))

	status := func(args ...string) *process {
		cmd := p.command(t)
		cmd.Args, cmd.Env = append([]string{"celhealth", "status", "bmh/a"}, args...), append(cmd.Env, "KUBECONFIG="+path)
		return launch(t, cmd)
	}
	status("--context", "chosen").exits(t, exitCurrent)
	assert.Contains(t, status().exits(t, exitNotYet).output(), "BareMetalHost/default/a  NotFound")
}

func TestStatusTakesTheFlagsOfCheck(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "a", harness.HostPivoted)
	faulty := file(t, `[{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, failed: status.errorCount > 0, current: "true"}]`)

	assert.Contains(t, p.run(t, exitCurrent, "status", "bmh", "-o", "yaml").output(), "reason: Suppressed")
	assert.Contains(t, p.run(t, exitCurrent, "status", "bmh", "--packs", "none").output(), "NoRule")
	assert.Contains(t, p.run(t, exitFailed, "status", "bmh", "--rules", faulty, "--explain").output(), "status.errorCount: 3")
}

func allow(resource string, verbs ...string) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{APIGroups: []string{"*"}, Resources: []string{resource}, Verbs: verbs}
}

func TestForbiddenIsUnknown(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "a", harness.HostHealthy)
	p.Create(t, p.namespace, configMap("a", "x"))
	user := p.via(p.cluster.User(t, p.namespace, allow("configmaps", "*")))

	for _, args := range [][]string{
		{"status", "cm,bmh"},
		{"status", "cm/a", "bmh/a"},
		{"status", "-f", file(t, configMap("a", "x"), harness.Host("a"))},
		{"wait", "cm,bmh"},
	} {
		run := user.start(t, append(args, "-o", "json")...)
		if args[0] == "wait" {
			run.logs(t, "is Unknown")
			run.interrupt(t)
		}
		v := run.exits(t, exitNotYet).verdict(t)
		assert.Equal(t, "Unknown", v.Status, args)
		assert.Equal(t, "Current", v.item(t, "ConfigMap", "a").Status, args)
		assert.Regexp(t, `is forbidden: User "user-\w+" cannot (get|list) resource "baremetalhosts"`, v.Message, args)
	}
	assert.Contains(t, user.run(t, exitNotYet, "release", "web").output(), `cannot list resource "secrets"`)
}

func TestAUserWhoMayNotListOrWatch(t *testing.T) {
	t.Parallel()
	onlyA := allow("baremetalhosts", "get")
	onlyA.ResourceNames = []string{"a"}
	for name, tc := range map[string]struct {
		rule  rbacv1.PolicyRule
		names []string
	}{
		"get":          {allow("baremetalhosts", "get"), []string{"a", "b"}},
		"get one name": {onlyA, []string{"a"}},
		"list":         {allow("baremetalhosts", "list"), nil},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlace(t)
			a := p.host(t, "a", harness.HostProvisioning)
			p.host(t, "b", harness.HostHealthy)
			user := p.via(p.cluster.User(t, p.namespace, tc.rule))

			wait := user.start(t, append([]string{"wait", "bmh"}, tc.names...)...)
			wait.logs(t, "/a is InProgress")
			p.PatchStatus(t, a, harness.HostHealthy)
			assert.NotContains(t, wait.exits(t, exitCurrent).output(), "Unknown")
			user.run(t, exitCurrent, append([]string{"status", "bmh"}, tc.names...)...)
			if len(tc.rule.ResourceNames) > 0 {
				v := user.run(t, exitNotYet, "status", "bmh", "a", "b", "-o", "json").verdict(t)
				assert.Equal(t, []string{"BareMetalHost/a Current", "BareMetalHost/b Unknown"}, v.rows())
			}
		})
	}
}

func TestABadServerIsUnknown(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "a", harness.HostHealthy)
	for name, tc := range map[string]struct {
		path    string
		respond http.HandlerFunc
		want    string
	}{
		"discovery hangs": {"/api", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, "cannot reach the API server"},
		"a list hangs":    {"/baremetalhosts", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, "cannot reach the API server"},
		"unauthorized":    {"", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }, "credentials"},
		"an error page": {"/baremetalhosts", func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "\x1b[2Jno upstream", http.StatusBadGateway)
		}, "no upstream"},
	} {
		t.Run(name, func(t *testing.T) {
			proxy := p.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
				if strings.HasSuffix(r.URL.Path, tc.path) {
					upstream = tc.respond
				}
				upstream.ServeHTTP(w, r)
			})
			t.Parallel()
			run := p.via(proxy).run(t, exitNotYet, "status", "bmh/a", "--request-timeout", "10s")
			assert.Regexp(t, "/a +Unknown +Unreadable .*"+tc.want, run.stdout.String())
			assert.NotContains(t, run.stdout.String(), "\x1b")
			assert.Empty(t, run.stderr.String())
		})
	}
}

// No controller runs here, so the group's server never comes up.
func TestAnUnavailableAPIGroup(t *testing.T) {
	t.Parallel()
	p := placeIn(t, harness.Start(t))
	p.host(t, "a", harness.HostHealthy)
	p.Create(t, "", `{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.down.test},
  spec: {group: down.test, version: v1, groupPriorityMinimum: 1, versionPriority: 1, insecureSkipTLSVerify: true,
    service: {namespace: default, name: absent}}}`)

	wait := p.start(t, "wait", "-f", file(t, "{apiVersion: down.test/v1, kind: Thing, metadata: {name: a}}"))
	wait.logs(t, `is Unknown (Unreadable): cannot be read: the API group "down.test" is registered but not available`)
	wait.interrupt(t)
	assert.Empty(t, p.run(t, exitCurrent, "status", "bmh").stderr.String())

	p.Create(t, p.namespace, "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {clusterIP: None}}")
	assert.Equal(t, []string{"Service/web Current", "all/ Unknown"}, p.run(t, exitNotYet, "status", "all", "-o", "json").verdict(t).rows())
	assert.Contains(t, p.run(t, exitNotYet, "scan").output(), `the API group "down.test" is registered but not available`)
}

func TestStatusOfFiles(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	const password = "hunter2hunter2"
	secret := func(value string) string {
		return "{apiVersion: v1, kind: Secret, metadata: {name: db, labels: {part: db}}, stringData: {password: " + value + "}}"
	}
	role := "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: " + p.namespace + "}}"
	hook := "{apiVersion: absent.test/v1, kind: Migration, metadata: {name: once, annotations: {helm.sh/hook: pre-install}}}"
	p.Create(t, "", role)
	p.Create(t, p.namespace, secret(password))
	p.Create(t, p.namespace, deployment("web"))
	p.rollOutWeb(t)
	all := file(t, deployment("web"), secret(password), role, hook)
	status := func(code int, args ...string) verdict {
		return p.run(t, code, append([]string{"status", "-o", "json", "-f"}, args...)...).verdict(t)
	}

	t.Run("as applied", func(t *testing.T) {
		want := []string{"Deployment/web Current", "Secret/db Current", "ClusterRole/" + p.namespace + " Current", "Migration/once Current"}
		assert.Equal(t, want, status(exitCurrent, all).rows())
		assert.Equal(t, want[1:2], status(exitCurrent, all, "-l", "part=db").rows())

		data, err := os.ReadFile(all)
		require.NoError(t, err)
		cmd := p.command(t, "status", "-o", "json", "-f", "-")
		cmd.Stdin = strings.NewReader("\uFEFF# saved on Windows\r\n---\r\n" + strings.ReplaceAll(string(data), "\n", "\r\n"))
		assert.Equal(t, want, launch(t, cmd).exits(t, exitCurrent).verdict(t).rows())
	})
	t.Run("missing", func(t *testing.T) {
		v := status(exitNotYet, file(t, configMap("absent", "x"), "{apiVersion: absent.test/v1, kind: Thing, metadata: {name: a}}"))
		assert.Equal(t, []string{"ConfigMap/absent NotFound", "Thing/a NotFound"}, v.rows())
		assert.Equal(t, `the server has no resource type "Thing.absent.test"`, v.Items[1].Message)
	})
	t.Run("a version that is not served", func(t *testing.T) {
		v := status(exitNotYet, file(t, "{apiVersion: apps/v1beta1, kind: Deployment, metadata: {name: web}}"))
		assert.Equal(t, "Unknown", v.Status)
		assert.Contains(t, v.Message, "the server has Deployment as apps/v1, not as apps/v1beta1")
	})
	t.Run("a Secret's drift shows no value", func(t *testing.T) {
		for _, format := range []string{"table", "json", "yaml"} {
			out := p.run(t, exitNotYet, "status", "-f", file(t, secret("swordfish")), "--explain", "-o", format).output()
			assert.Contains(t, out, "data.password")
			assertHides(t, out, password, "swordfish")
		}
	})
	t.Run("replicas", func(t *testing.T) {
		p.scaleWeb(t, 5)
		web := status(exitNotYet, all).item(t, "Deployment", "web")
		assert.Equal(t, "Modified", web.Reason)
		assert.Contains(t, web.Message, "spec.replicas")

		wait := p.start(t, "wait", "-f", all)
		wait.logs(t, "spec.replicas")
		p.Create(t, p.namespace, `{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web},
  spec: {maxReplicas: 6, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}`)
		wait.exits(t, exitCurrent)

		user := p.via(p.cluster.User(t, p.namespace, allow("deployments", "get")))
		v := user.run(t, exitNotYet, "status", "-o", "json", "-f", file(t, deployment("web"))).verdict(t)
		assert.Equal(t, "Unknown", v.Status)
		assert.Contains(t, v.Message, "horizontalpodautoscalers")
	})
}

func assertHides(t *testing.T, output string, values ...string) {
	t.Helper()
	for _, value := range values {
		assert.NotContains(t, output, value)
		assert.NotContains(t, output, base64.RawStdEncoding.EncodeToString([]byte(value)))
	}
}
