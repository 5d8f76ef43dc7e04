package harness

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// HostKind is Metal3's BareMetalHost, which every cluster serves.
var HostKind = schema.GroupVersionKind{Group: "metal3.io", Version: "v1alpha1", Kind: "BareMetalHost"}

// Statuses of a [Host], as patches for [Access.PatchStatus].
const (
	HostHealthy = `{operationalStatus: OK, errorCount: 0, errorType: null, errorMessage: "",
  poweredOn: true, provisioning: {state: provisioned}}`
	// HostPivoted is healthy, with the error count that a Cluster API pivot copied.
	HostPivoted = `{operationalStatus: OK, errorCount: 3, errorType: null, errorMessage: "",
  poweredOn: true, provisioning: {state: provisioned}}`
	HostProvisioning = `{operationalStatus: OK, errorCount: 0, errorType: null, errorMessage: "",
  poweredOn: true, provisioning: {state: provisioning}}`
	HostBroken = `{operationalStatus: error, errorCount: 4, errorType: power management error,
  errorMessage: "` + HostFault + `", poweredOn: true, provisioning: {state: provisioned}}`
)

// HostFault is the error message in HostBroken.
const HostFault = "the BMC does not answer"

// Host returns the manifest of a BareMetalHost that should be powered on.
func Host(name string) string {
	return "apiVersion: metal3.io/v1alpha1\nkind: BareMetalHost\nmetadata: {name: " + name + "}\nspec: {online: true}\n"
}

// CRD defines a namespaced kind that has a status subresource and accepts any fields.
func CRD(gvk schema.GroupVersionKind, plural string, shortNames ...string) *apiextensionsv1.CustomResourceDefinition {
	return &apiextensionsv1.CustomResourceDefinition{
		ObjectMeta: metav1.ObjectMeta{Name: plural + "." + gvk.Group},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: gvk.Group,
			Scope: apiextensionsv1.NamespaceScoped,
			Names: apiextensionsv1.CustomResourceDefinitionNames{
				Kind: gvk.Kind, Singular: strings.ToLower(gvk.Kind), Plural: plural, ShortNames: shortNames,
			},
			Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{
				Name: gvk.Version, Served: true, Storage: true,
				Schema: &apiextensionsv1.CustomResourceValidation{
					OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)},
				},
				Subresources: &apiextensionsv1.CustomResourceSubresources{
					Status: &apiextensionsv1.CustomResourceSubresourceStatus{},
				},
			}},
		},
	}
}

// Object decodes a YAML manifest and puts it in namespace, without creating it.
func Object(t testing.TB, namespace, manifest string) *unstructured.Unstructured {
	t.Helper()
	obj, err := decode(namespace, manifest)
	require.NoError(t, err)
	return obj
}

func decode(namespace, manifest string) (*unstructured.Unstructured, error) {
	obj := &unstructured.Unstructured{}
	err := yaml.Unmarshal([]byte(manifest), obj)
	obj.SetNamespace(namespace)
	return obj, err
}

// Create creates the object of a YAML manifest in namespace. The API server
// drops a status: set it with [Access.PatchStatus].
func (a *Access) Create(t testing.TB, namespace, manifest string) *unstructured.Unstructured {
	t.Helper()
	obj := Object(t, namespace, manifest)
	require.NoError(t, a.Client.Create(t.Context(), obj))
	return obj
}

// PatchStatus merges a YAML mapping into the object's status, as its controller
// would. obj itself is left as it is.
func (a *Access) PatchStatus(t testing.TB, obj *unstructured.Unstructured, status string) {
	t.Helper()
	value, err := yaml.YAMLToJSON([]byte(status))
	require.NoError(t, err)
	patch := client.RawPatch(types.MergePatchType, []byte(`{"status":`+string(value)+`}`))
	require.NoError(t, a.Client.Status().Patch(t.Context(), obj.DeepCopy(), patch))
}
