package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

// place is a namespace, and a way into its cluster.
type place struct {
	*harness.Access
	cluster   *harness.Cluster
	namespace string
}

func newPlace(t *testing.T) place { return placeIn(t, harness.Shared(t)) }

func placeIn(t testing.TB, c *harness.Cluster) place { return place{c.Access, c, c.Namespace(t)} }

// via is the same place, reached as another user or through a proxy.
func (p place) via(access *harness.Access) place {
	p.Access = access
	return p
}

// host creates a BareMetalHost with the label fleet=<namespace>.
func (p place) host(t *testing.T, name, status string) *unstructured.Unstructured {
	t.Helper()
	obj := harness.Object(t, p.namespace, harness.Host(name))
	obj.SetLabels(map[string]string{"fleet": p.namespace})
	require.NoError(t, p.Client.Create(t.Context(), obj))
	p.PatchStatus(t, obj, status)
	return obj
}

func (p place) patch(t *testing.T, obj *unstructured.Unstructured, patch string) {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(patch))
	require.NoError(t, err)
	require.NoError(t, p.Client.Patch(t.Context(), obj.DeepCopy(), client.RawPatch(types.MergePatchType, data)))
}

func (p place) remove(t *testing.T, obj *unstructured.Unstructured) {
	t.Helper()
	require.NoError(t, p.Client.Delete(t.Context(), obj, client.PropagationPolicy("Background")))
}

func file(t testing.TB, documents ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.yaml")
	require.NoError(t, os.WriteFile(path, []byte(strings.Join(documents, "\n---\n")), 0o600))
	return path
}

func configMap(name, value string) string {
	return "{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + "}, data: {key: " + value + "}}"
}

func deployment(name string) string {
	return `{apiVersion: apps/v1, kind: Deployment, metadata: {name: ` + name + `}, spec: {replicas: 2,
  selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: web}]}}}}`
}

// rollOutWeb does the Deployment controller's part.
func (p place) rollOutWeb(t *testing.T) {
	t.Helper()
	obj := harness.Object(t, p.namespace, deployment("web"))
	require.NoError(t, p.Client.Get(t.Context(), client.ObjectKeyFromObject(obj), obj))
	n, _, err := unstructured.NestedInt64(obj.Object, "spec", "replicas")
	require.NoError(t, err)
	p.PatchStatus(t, obj, fmt.Sprintf(`{observedGeneration: %d, replicas: %d, updatedReplicas: %[2]d, readyReplicas: %[2]d, availableReplicas: %[2]d,
  conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}`, obj.GetGeneration(), n))
}

func (p place) scaleWeb(t *testing.T, replicas int) {
	t.Helper()
	const name = "web"
	p.patch(t, harness.Object(t, p.namespace, deployment(name)), fmt.Sprintf("spec: {replicas: %d}", replicas))
	p.rollOutWeb(t)
}
