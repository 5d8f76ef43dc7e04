package monitor_test

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func (s site) grant(t *testing.T, namespace, name, rule string) {
	t.Helper()
	s.Create(t, namespace, "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: "+name+"}, rules: ["+rule+"]}")
	s.Create(t, namespace, "{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: "+name+"}, roleRef: {kind: Role, name: "+name+
		"}, subjects: [{kind: ServiceAccount, name: tenant, namespace: "+s.namespace+"}]}")
}

func TestATenantLearnsNothingNew(t *testing.T) {
	s := newSite(t)
	other := siteIn(t, s.cluster)
	s.monitor(t, "--default-service-account=tenant")
	private, own := other.host(t, "private", harness.HostBroken), s.host(t, "own", harness.HostProvisioning)
	s.grant(t, s.namespace, "own", "{apiGroups: ['*'], resources: ['*'], verbs: [get, list]}")

	byInventory := s.release(t, kustomization, "inventory").apply("1", private)
	byRule := s.release(t, kustomization, "rule", `{metadata: {annotations: {celhealth/rules: '[{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost,
  causes: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, refs: "{\"name\": \"private\", \"namespace\": \"`+other.namespace+`\"}"}]}]'}}}`).apply("1", own)
	absent := s.release(t, kustomization, "absent").apply("1", harness.Object(t, other.namespace, harness.Host("absent")))
	const denied = "the service account .*/tenant may not get baremetalhosts.metal3.io there"
	assert.NotContains(t, byInventory.becomes("Unknown CannotJudge .*"+denied), harness.HostFault)
	assert.NotContains(t, byRule.becomes("Unknown Progressing .*"+denied), harness.HostFault)
	absent.becomes("Unknown CannotJudge .*" + denied)

	s.grant(t, other.namespace, "one", "{apiGroups: [metal3.io], resources: [baremetalhosts], resourceNames: [private], verbs: [get]}")
	byInventory.becomes(".*" + harness.HostFault)
	byRule.becomes(".*" + harness.HostFault)
	absent.stays("Unknown CannotJudge")
}

func TestSecretsAreWatchedOnlyAsMetadata(t *testing.T) {
	s := newSite(t)
	s.via(s.Proxy(t, func(w http.ResponseWriter, req *http.Request, upstream http.Handler) {
		if strings.HasSuffix(req.URL.Path, "/secrets") {
			assert.Contains(t, req.Header.Get("Accept"), "as=PartialObjectMetadata")
		}
		upstream.ServeHTTP(w, req)
	})).monitor(t)
	secret := s.Create(t, s.namespace, "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {password: hunter2}}")
	s.release(t, helmRelease, "plain").apply("1", secret).becomes("True Healthy")

	r := s.release(t, helmRelease, "ruled", `{metadata: {annotations: {celhealth/rules:
  '[{apiVersion: v1, kind: Secret, current: has(data.token), message: data.password}]'}}}`).apply("1", secret)
	assert.NotRegexp(t, "hunter2|aHVudGVyMg", r.becomes("Unknown Progressing"))
	secret.Object["stringData"] = map[string]any{"token": "a"}
	require.NoError(t, s.Client.Update(t.Context(), secret))
	r.becomes("True Healthy")
}

func TestAKindThatCannotBeWatchedEndsTrueAtTheTimeout(t *testing.T) {
	for _, code := range []int{http.StatusForbidden, http.StatusServiceUnavailable} {
		t.Run(http.StatusText(code), func(t *testing.T) {
			s := newSite(t)
			var (
				refusing atomic.Bool
				open     sync.Map // *http.Request to context.CancelFunc
			)
			m := s.via(s.Proxy(t, func(w http.ResponseWriter, req *http.Request, upstream http.Handler) {
				if strings.Contains(req.URL.Path, "/baremetalhosts") {
					if refusing.Load() {
						http.Error(w, "no", code)
						return
					}
					ctx, cancel := context.WithCancel(req.Context())
					open.Store(req, cancel)
					req = req.WithContext(ctx)
				}
				upstream.ServeHTTP(w, req)
			})).monitor(t)
			r := s.release(t, helmRelease, "hosts", "{spec: {timeout: 4s}}").apply("1", s.host(t, "a", harness.HostHealthy))
			other := s.release(t, helmRelease, "other").apply("1", s.Create(t, s.namespace, "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"))
			r.becomes("True Healthy")

			refusing.Store(true)
			for _, cancel := range open.Range {
				cancel.(context.CancelFunc)()
			}
			r.becomes("True Tolerating .*cannot watch its kind")
			r.becomes("Unknown CannotJudge .*cannot watch its kind")
			m.awaitMetric(t, "celhealth_monitor_failing_watches 1")
			other.becomes("True Healthy")
			refusing.Store(false)
			r.becomes("True Healthy")
		})
	}
}
