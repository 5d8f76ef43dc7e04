package diff_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/celhealth/celhealth/internal/base/diff"
	"github.com/celhealth/celhealth/internal/base/manifest"
)

const (
	pod     = "v1 Pod"
	service = "v1 Service"
	secret  = "v1 Secret"
	deploy  = "apps/v1 Deployment"
	custom  = "example.com/v1 Widget"
	webhook = "admissionregistration.k8s.io/v1 MutatingWebhookConfiguration"
)

func object(t *testing.T, kind, body string) map[string]any {
	t.Helper()
	value, err := manifest.DecodeYAML([]byte("{" + body + "}"))
	require.NoError(t, err)
	obj := value.(map[string]any)
	obj["apiVersion"], obj["kind"], _ = strings.Cut(kind, " ")
	return obj
}

func container(body string) string { return "spec: {containers: [{name: a, " + body + "}]}" }

func TestCompare(t *testing.T) {
	for _, tc := range []struct{ name, kind, desired, live, want string }{
		{"defaults", deploy, `spec: {replicas: 2}`, `spec: {replicas: 2, revisionHistoryLimit: 10}`, ""},
		{"a number", deploy, `spec: {replicas: 2}`, `spec: {replicas: 1}`, "spec.replicas is 1, want 2"},
		{"a zero that is stored", deploy, `spec: {replicas: 0}`, `spec: {}`, "spec.replicas is absent"},
		{"a zero that is not", deploy, `spec: {paused: false, minReadySeconds: 0}`, ``, ""},
		{"false against true", deploy, `spec: {paused: false}`, `spec: {paused: true}`, "spec.paused is true, want false"},
		{"a field that the server dropped", deploy, `spec: {replica: 2}`, `spec: {replicas: 1}`, "spec.replica is absent"},
		{"null", deploy, `spec: {replicas: null}, metadata: {labels: null}`, `spec: {replicas: 1}`, ""},
		{"status", custom, `status: {phase: a}`, `status: {phase: b}`, ""},
		{"a nested status", custom, `spec: {status: a}`, `spec: {status: b}`, "spec.status differs"},
		{
			"server-owned metadata", pod,
			`metadata: {uid: a, generation: 1, resourceVersion: "1", managedFields: [{manager: a}], annotations: {deployment.kubernetes.io/revision: "1"}}`,
			`metadata: {uid: b, generation: 2, resourceVersion: "2"}`, "",
		},
		{"an empty label", custom, `metadata: {labels: {a.io/b: ""}}`, `metadata: {}`, `metadata.labels["a.io/b"] is absent`},
		{"Helm's label", pod, `metadata: {labels: {app.kubernetes.io/managed-by: x}}`, `metadata: {labels: {app.kubernetes.io/managed-by: Helm}}`, ""},
		{"finalizers", custom, `metadata: {finalizers: [a, b]}`, `metadata: {finalizers: [c, a]}`, "metadata.finalizers[1] is absent"},
		{"a wrong type", custom, `spec: {a: {b: 1}, c: [1], d: 1}`, `spec: {a: x, c: x, d: "1"}`, "spec.a differs; spec.c differs; spec.d differs"},
		{"large integers", custom, `a: 9007199254740993`, `a: 9007199254740992`, "a is 9007199254740992, want 9007199254740993"},

		{"quantities", pod, container(`resources: {limits: {cpu: 1000m, memory: 1024Mi, x: 0.5}}`), container(`resources: {limits: {cpu: "1", memory: 1Gi, x: 500m}}`), ""},
		{"other quantities", pod, container(`resources: {limits: {memory: 1G}}`), container(`resources: {limits: {memory: 1Gi}}`), "spec.containers[name=a].resources.limits.memory differs"},
		{"a vast quantity", custom, `cpu: "1e999999999"`, `cpu: "1"`, "cpu differs"},
		{"text that looks like a quantity", "v1 ConfigMap", `data: {cpu: 1000m, ttl: 1h}`, `data: {cpu: "1", ttl: 1h0m0s}`, "data.cpu differs; data.ttl differs"},
		{"a custom resource written back", custom, `spec: {limits: {x: 1000m}, every: 1h, on: false, tags: []}`, `spec: {limits: {x: "1"}, every: 1h0m0s}`, ""},
		{"a version is no quantity", custom, `version: "1.10"`, `version: "1.1"`, "version differs"},

		{"empty values that get defaults", service, `spec: {clusterIP: "", type: "", ports: [{port: 80, nodePort: 0}]}`, `spec: {clusterIP: 10.0.0.1, type: ClusterIP, ports: [{port: 80, nodePort: 30000}]}`, ""},
		{"an empty value that does not", pod, container(`env: [{name: A, value: ""}]`), container(`env: [{name: A, value: x}]`), "spec.containers[name=a].env[name=A].value differs"},
		{"one port in another order", service, `spec: {ports: [{port: 53}, {port: 53, protocol: UDP}]}`, `spec: {ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]}`, ""},
		{"a copy that a patch dropped", pod, `spec: {imagePullSecrets: [{name: a}, {name: a}, {name: b}]}`, `spec: {imagePullSecrets: [{name: a}]}`, "spec.imagePullSecrets[name=b] is absent"},
		{"a hidden variable that a patch dropped", pod, container(`env: [{name: A, value: x}, {name: A, value: z}]`), container(`env: [{name: A, value: z}]`), ""},
		{"the variable that hid it", pod, container(`env: [{name: A, value: x}, {name: A, value: z}]`), container(`env: [{name: A, value: x}]`), "spec.containers[name=a].env[name=A].value differs"},
		{"a copy in a custom resource", custom, `steps: [{name: a}, {name: a}]`, `steps: [{name: a}]`, "steps[name=a] is absent"},
		{"an added pull secret", "v1 ServiceAccount", `imagePullSecrets: [{name: a}]`, `imagePullSecrets: [{name: b}, {name: a}]`, ""},
		{"no affinity settings without affinity", service, `spec: {sessionAffinityConfig: {clientIP: {timeoutSeconds: 1}}}`, `spec: {sessionAffinity: None}`, ""},

		{"a sidecar", pod, container(`image: x`), `spec: {containers: [{name: proxy}, {name: a, image: x}]}`, ""},
		{"a lost container", pod, container(`image: x`), `spec: {containers: [{name: b, image: x}]}`, "spec.containers[name=a] is absent"},
		{"one port twice", service, `spec: {ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]}`, `spec: {ports: [{port: 53, protocol: TCP}, {port: 53, protocol: UDP}]}`, ""},
		{"one of the two lost", service, `spec: {ports: [{port: 53}, {port: 53, protocol: UDP}]}`, `spec: {ports: [{port: 53, protocol: TCP}]}`, "spec.ports[port=53] is absent"},
		{"a port by name alone", service, `spec: {ports: [{name: b, targetPort: 1}]}`, `spec: {ports: [{name: a, port: 1}, {name: b, port: 2, targetPort: 2}]}`, "spec.ports[name=b].targetPort is 2, want 1"},
		{"added tolerations", pod, `spec: {tolerations: [{key: a}]}`, `spec: {tolerations: [{key: b}, {key: a, operator: Equal}]}`, ""},
		{"an added argument", pod, container(`args: [a]`), container(`args: [a, b]`), "spec.containers[name=a].args has 2 items, want 1"},
		{"reordered arguments", pod, container(`args: [a, b]`), container(`args: [b, a]`), "spec.containers[name=a].args[0] differs; spec.containers[name=a].args[1] differs"},
		{"an added subject", "rbac.authorization.k8s.io/v1 RoleBinding", `subjects: [{name: a}]`, `subjects: [{name: a}, {name: b}]`, "subjects has 2 items, want 1"},
		{"named items of a custom resource", custom, `pools: [{name: b, size: 2}], more: []`, `pools: [{name: a}, {name: b, size: 3}], more: [{name: a}]`, "pools[name=b].size is 3, want 2"},
		{"a lost list", custom, `hosts: [a]`, ``, "hosts is absent"},

		{"stringData", secret, `data: {a: eA==, b: eA==}, stringData: {b: yy}`, `data: {a: eA==, b: eXk=}`, ""},
		{"other stringData", secret, `stringData: {b: z}`, `data: {b: eXk=}`, "data.b differs"},
		{"folded base64", secret, `data: {a: "eHh4\neHh4\n"}`, `data: {a: eHh4eHh4}`, ""},
		{"structure in a Secret", secret, `stringData: {a: [{name: x}], b: {x: 1}}`, `data: {a: [{name: z}]}`, "data.a differs; data.b differs"},
		{"structure under a misspelt key", secret, `stringdata: {a: {x: 1}}, metadata: {labels: {b: c}}`, ``, "metadata.labels.b is absent; stringdata.a differs"},
		{"a number in a Secret", secret, `stringData: {pin: 1234}`, `stringData: {pin: 4321}`, "data.pin differs"},

		{"a placeholder CA", webhook, `webhooks: [{name: a, clientConfig: {caBundle: Cg==}}]`, `webhooks: [{name: a, clientConfig: {caBundle: Q0E=}}]`, ""},
		{"a replaced CA", webhook, `webhooks: [{name: a, clientConfig: {caBundle: eA==}}]`, `webhooks: [{name: a, clientConfig: {caBundle: Q0E=}}]`, "webhooks[name=a].clientConfig.caBundle differs"},
		{"an injected CA", "apiregistration.k8s.io/v1 APIService", `spec: {caBundle: eA==}`, `metadata: {annotations: {cert-manager.io/inject-ca-from: a/b}}, spec: {caBundle: Q0E=}`, ""},
		{
			"a CRD's CA and names", "apiextensions.k8s.io/v1 CustomResourceDefinition",
			`spec: {names: {singular: ""}, conversion: {webhook: {clientConfig: {caBundle: ""}}}}`,
			`spec: {names: {singular: a}, conversion: {webhook: {clientConfig: {caBundle: Q0E=}}}}`, "",
		},
		{"aggregated rules", "rbac.authorization.k8s.io/v1 ClusterRole", `aggregationRule: {}, rules: []`, `rules: [{verbs: [get]}]`, ""},
		{"granted rules", "rbac.authorization.k8s.io/v1 ClusterRole", `rules: []`, `rules: [{verbs: [get]}]`, "rules has 1 item, want 0"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			desired, live := object(t, tc.kind, tc.desired), object(t, tc.kind, tc.live)
			desiredBefore, liveBefore := runtime.DeepCopyJSON(desired), runtime.DeepCopyJSON(live)
			found, patch := diff.Compare(desired, live, diff.Options{})
			var got []string
			for _, d := range found {
				got = append(got, d.Path+" "+d.Detail)
			}
			assert.Equal(t, tc.want, strings.Join(got, "; "))
			assert.Equal(t, tc.want == "", patch == nil)
			assert.Equal(t, desiredBefore, desired)
			assert.Equal(t, liveBefore, live)
		})
	}
}

func TestPatch(t *testing.T) {
	for _, tc := range []struct {
		name, kind, desired, live string
		opts                      diff.Options
		want                      string
	}{
		{"only what differs", custom, `spec: {a: 1, b: 2, c: [1, 2]}`, `spec: {a: 1, b: 3, c: [1, 3]}`, diff.Options{}, `{"spec":{"b":2,"c":[1,2]}}`},
		{"a Secret", secret, `stringData: {a: x}`, `data: {a: eXk=}`, diff.Options{}, `{"data":{"a":"[redacted]"}}`},
		{"hidden values", custom, `spec: {b: 2, c: [{d: x}]}`, ``, diff.Options{HideValues: true}, `{"spec":{"b":"[redacted]","c":"[redacted]"}}`},
		{"skipped replicas", deploy, `spec: {replicas: 2, paused: true}`, `spec: {replicas: 3}`, diff.Options{SkipReplicas: true}, `{"spec":{"paused":true}}`},
	} {
		t.Run(tc.name, func(t *testing.T) {
			_, patch := diff.Compare(object(t, tc.kind, tc.desired), object(t, tc.kind, tc.live), tc.opts)
			encoded, err := json.Marshal(patch)
			require.NoError(t, err)
			assert.JSONEq(t, tc.want, string(encoded))
		})
	}
}

func TestNumbersFromAnyDecoder(t *testing.T) {
	desired := map[string]any{"apiVersion": "v1", "kind": "Service", "spec": map[string]any{"ports": []any{map[string]any{"port": 80.0, "nodePort": 30000}}}}
	found, _ := diff.Compare(desired, object(t, service, `spec: {ports: [{port: 80, nodePort: 30000}]}`), diff.Options{})
	assert.Empty(t, found)
}

func TestLongListsWithoutKeys(t *testing.T) {
	withFinalizers := func(finalizers []any) map[string]any {
		return map[string]any{"metadata": map[string]any{"finalizers": finalizers}}
	}
	var list []any
	for i := range 1000 {
		list = append(list, strconv.Itoa(i))
	}
	for added, drifts := range map[int]bool{99: false, 100: true} {
		live := append(slices.Repeat([]any{"other"}, added), list...)
		found, _ := diff.Compare(withFinalizers(list), withFinalizers(live), diff.Options{})
		assert.Equal(t, drifts, len(found) > 0, added)
	}
}
