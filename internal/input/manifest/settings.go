package manifest

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// isSettings reports whether a document in a folder was never meant as an
// object: a chart's values, a JSON patch, a rule or a test. A damaged object and
// a saved error message do not pass for that.
func isSettings(path string, mapping map[string]any) bool {
	has := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { _, ok := mapping[key]; return ok })
	}
	if has("metadata", "spec", "status", "items", "object") {
		return false
	}
	for key := range mapping {
		if strings.HasPrefix(strings.ToLower(key), "error") || strings.HasPrefix(key, "Unable to ") {
			return false
		}
	}
	isRule := has("current", "failed", "inProgress", "grace", "deadline", "suppress", "suspended", "causes")
	return isRule || filepath.Base(path) == "Chart.yaml" || !has("apiVersion", "kind")
}

var errKustomization = errors.New("this is kustomize's input, and its objects are not known until it is built; pass the output of kustomize build instead")

// isKustomization is true of kustomize's own file, whose apiVersion and kind are
// optional, and false of Flux's Kustomization.
func isKustomization(path string, mapping map[string]any) bool {
	if apiVersion, ok := mapping["apiVersion"].(string); ok {
		return strings.HasPrefix(apiVersion, "kustomize.config.k8s.io/")
	}
	return slices.Contains([]string{"kustomization.yaml", "kustomization.yml", "Kustomization"}, filepath.Base(path))
}

// onlyListsFiles reports whether a kustomization in dir changes nothing, and
// names only what reading folder finds anyway.
func onlyListsFiles(kustomization map[string]any, dir, folder string) bool {
	others := maps.Clone(kustomization)
	for _, key := range []string{"apiVersion", "kind", "metadata", "resources"} {
		delete(others, key)
	}
	resources, isList := kustomization["resources"].([]any)
	if len(others) > 0 || (!isList && kustomization["resources"] != nil) {
		return false
	}
	return !slices.ContainsFunc(resources, func(resource any) bool {
		name, _ := resource.(string)
		return name == "" || filepath.IsAbs(name) || !isFoundIn(folder, filepath.Join(dir, name))
	})
}

func isFoundIn(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	if err != nil || strings.Contains("/"+filepath.ToSlash(relative), "/.") {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || isManifestName(path))
}
