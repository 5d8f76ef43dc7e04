package e2e_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestDriftAgainstWhatTheServerStores(t *testing.T) {
	cluster := harness.Shared(t)
	source, err := os.ReadFile("testdata/normalised.yaml")
	require.NoError(t, err)
	set := bundle.Set{Namespace: cluster.Namespace(t), ClusterScoped: func(gk schema.GroupKind) bool {
		mapping, err := cluster.Client.RESTMapper().RESTMapping(gk)
		require.NoError(t, err)
		return mapping.Scope.Name() == "root"
	}}
	set.Desired, err = manifest.Parse("normalised.yaml", source)
	require.NoError(t, err)
	for i, ref := range set.Refs() {
		obj := set.Desired[i].DeepCopy()
		obj.SetNamespace(ref.Namespace)
		require.NoError(t, cluster.Client.Create(t.Context(), obj), ref.String())
		require.NoError(t, cluster.Client.Get(t.Context(), client.ObjectKeyFromObject(obj), obj))
		set.Live = append(set.Live, obj)
	}
	ev, err := health.New(nil, health.Options{})
	require.NoError(t, err)
	drift := func(t *testing.T, set bundle.Set) map[string][]string {
		v, err := bundle.Assess(t.Context(), ev, set, bundle.Options{})
		require.NoError(t, err)
		require.Len(t, v.Items, len(set.Desired))
		paths := map[string][]string{}
		for _, item := range v.Items {
			require.NotEmpty(t, item.UID, "%s was not matched", item.Ref)
			if item.Drift != nil {
				paths[item.Kind+"/"+item.Name] = item.Drift.Paths
			}
		}
		return paths
	}

	t.Run("nothing that the server did is drift", func(t *testing.T) {
		assert.Empty(t, drift(t, set))
	})

	t.Run("a change to any value of a manifest is drift", func(t *testing.T) {
		var unseen []string
		for i, desired := range set.Desired {
			one := set
			one.Desired, one.Live = set.Desired[i:i+1], set.Live[i:i+1]
			for key := range desired.Object {
				if slices.Contains([]string{"apiVersion", "kind", "metadata", "status"}, key) {
					continue
				}
				changeEachValue(desired.Object[key], desired.GetKind()+"."+key, func(v any) { desired.Object[key] = v }, func(path string) {
					if len(drift(t, one)) == 0 {
						unseen = append(unseen, path)
					}
				})
			}
		}
		cleared := []string{"Service.spec.sessionAffinityConfig.clientIP.timeoutSeconds", "Service.spec.internalTrafficPolicy"}
		assert.ElementsMatch(t, cleared, unseen)
	})

	t.Run("edits in the cluster", func(t *testing.T) {
		for _, tc := range []struct {
			kind, patch string
			want        []string
		}{
			{"Deployment", `{"spec":{"replicas":3}}`, []string{"spec.replicas"}},
			{"Deployment", `{"spec":{"paused":true}}`, []string{"spec.paused"}},
			{"Deployment", `{"spec":{"template":{"spec":{"containers":[{"name":"proxy","image":"example.com/proxy"}]}}}}`, nil},
			{
				"Deployment", `{"spec":{"template":{"spec":{"containers":[{"name":"web","command":["sleep"],"env":[{"name":"EMPTY","value":"x"}]}]}}}}`,
				[]string{"spec.template.spec.containers[name=web].command", "spec.template.spec.containers[name=web].env[name=EMPTY].value"},
			},
			{"Deployment", `{"spec":{"template":{"spec":{"securityContext":{"runAsUser":null}}}}}`, []string{"spec.template.spec.securityContext.runAsUser"}},
			{"Secret", `{"stringData":{"password":"other"}}`, []string{"data.password"}},
			{"ConfigMap", `{"data":{"empty":null}}`, []string{"data.empty"}},
			{"ClusterRole", `{"rules":[{"apiGroups":[""],"resources":["pods"],"verbs":["get"]}]}`, nil},
			{"NetworkPolicy", `{"spec":{"egress":[{}]}}`, []string{"spec.egress"}},
			{"ValidatingWebhookConfiguration", `{"webhooks":[{"name":"normalised.example.com","clientConfig":{"caBundle":"Q0E="}}]}`, nil},
		} {
			i := slices.IndexFunc(set.Live, func(obj *unstructured.Unstructured) bool { return obj.GetKind() == tc.kind })
			live := set.Live[i].DeepCopy()
			patch := client.RawPatch(types.StrategicMergePatchType, []byte(tc.patch))
			require.NoError(t, cluster.Client.Patch(t.Context(), live, patch, client.DryRunAll))
			require.NotEqual(t, set.Live[i], live, tc.patch)
			one := set
			one.Desired, one.Live = set.Desired[i:i+1], []*unstructured.Unstructured{live}
			assert.Equal(t, tc.want, drift(t, one)[tc.kind+"/"+live.GetName()], tc.patch)
		}
	})
}

// changeEachValue alters one scalar at a time, calls check, and puts it back.
func changeEachValue(value any, path string, set func(any), check func(path string)) {
	switch v := value.(type) {
	case nil:
		return
	case map[string]any:
		for key := range v {
			changeEachValue(v[key], path+"."+key, func(changed any) { v[key] = changed }, check)
		}
		return
	case []any:
		for i := range v {
			changeEachValue(v[i], fmt.Sprintf("%s[%d]", path, i), func(changed any) { v[i] = changed }, check)
		}
		return
	case string:
		set("7" + v)
	case bool:
		set(!v)
	case int64:
		set(v + 7)
	case float64:
		set(v + 7)
	}
	check(path)
	set(value)
}
