package diff

import (
	"encoding/base64"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/secret"
)

// normalize drops from desired what is not the manifest's to decide. It copies
// only the maps that it changes.
func normalize(desired, live map[string]any, opts Options) (want, got map[string]any) {
	want = maps.Clone(FoldStringData(desired))
	delete(want, "apiVersion")
	delete(want, "kind")
	delete(want, "status")
	want["metadata"] = ownMetadata(desired, live)
	if opts.SkipReplicas {
		want = without(want, "spec", "replicas")
	}
	switch (&unstructured.Unstructured{Object: desired}).GroupVersionKind().GroupKind().String() {
	case "Service":
		// The server clears the settings that do not apply.
		if nested(live, "spec", "sessionAffinity") == "None" {
			want = without(want, "spec", "sessionAffinityConfig")
		}
		if nested(live, "spec", "type") == "ExternalName" {
			want = without(want, "spec", "internalTrafficPolicy")
		}
	case "ClusterRole.rbac.authorization.k8s.io":
		if want["aggregationRule"] != nil {
			delete(want, "rules")
		}
	case "APIService.apiregistration.k8s.io":
		want = withoutInjectedCA(want, live, "spec")
	case "CustomResourceDefinition.apiextensions.k8s.io":
		for _, name := range []string{"singular", "listKind"} {
			if nested(want, "spec", "names", name) == "" {
				want = without(want, "spec", "names", name)
			}
		}
		want = withoutInjectedCA(want, live, "spec", "conversion", "webhook", "clientConfig")
	case "MutatingWebhookConfiguration.admissionregistration.k8s.io", "ValidatingWebhookConfiguration.admissionregistration.k8s.io":
		want, live = normalizeWebhooks(want, live)
	}
	return want, FoldStringData(live)
}

// ownMetadata is the metadata that neither the server nor the applier writes.
func ownMetadata(desired, live map[string]any) map[string]any {
	own := map[string]any{}
	for _, key := range []string{"labels", "annotations", "finalizers", "ownerReferences"} {
		own[key] = nested(desired, "metadata", key)
	}
	for _, key := range []string{
		"kubectl.kubernetes.io/last-applied-configuration", "deployment.kubernetes.io/revision", "deprecated.daemonset.template.generation",
	} {
		own = without(own, "annotations", key)
	}
	// Helm overwrites whatever the chart says.
	if managedBy := "app.kubernetes.io/managed-by"; nested(live, "metadata", "labels", managedBy) == "Helm" {
		own = without(own, "labels", managedBy)
	}
	return own
}

// FoldStringData returns a Secret with its stringData moved into data, as the
// server does, and any other object as it is.
func FoldStringData(object map[string]any) map[string]any {
	plain, ok := object["stringData"].(map[string]any)
	if !ok || !secret.Is(object) {
		return object
	}
	encoded, _ := object["data"].(map[string]any)
	data := map[string]any{}
	maps.Copy(data, encoded)
	for key, value := range plain {
		if s, ok := value.(string); ok {
			value = base64.StdEncoding.EncodeToString([]byte(s))
		}
		data[key] = value
	}
	object = without(object, "stringData")
	object["data"] = data
	return object
}

// withoutInjectedCA drops the caBundle under path if it is a placeholder, or if
// live asks an injector such as cert-manager's to write it.
func withoutInjectedCA(object, live map[string]any, path ...string) map[string]any {
	path = append(path, "caBundle")
	bundle := nested(object, path...)
	injected := bundle == "" || bundle == "Cg==" // a newline, which kubebuilder used to scaffold
	annotations, _ := nested(live, "metadata", "annotations").(map[string]any)
	for key := range annotations {
		injected = injected || strings.Contains(key, "/inject-ca") || key == "cert-manager.io/inject-apiserver-ca"
	}
	if injected {
		return without(object, path...)
	}
	return object
}

func nested(object map[string]any, path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(object, path...)
	return value
}

// without returns object less the field at path, and leaves object as it is.
func without(object map[string]any, path ...string) map[string]any {
	if nested(object, path...) == nil {
		return object
	}
	object = maps.Clone(object)
	if inner, ok := object[path[0]].(map[string]any); ok && len(path) > 1 {
		object[path[0]] = without(inner, path[1:]...)
	} else {
		delete(object, path[0])
	}
	return object
}
