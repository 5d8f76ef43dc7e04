package manifest

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var errKustomization = errors.New("this is kustomize's input, and its objects are not known until it is built; pass the output of kustomize build instead")

// kustomization is kustomize's own file.
type kustomization map[string]any

// isKustomization is true of kustomize's own file, whose apiVersion and kind are
// optional, and false of Flux's Kustomization.
func isKustomization(path string, mapping map[string]any) bool {
	if apiVersion, ok := mapping["apiVersion"].(string); ok {
		return strings.HasPrefix(apiVersion, "kustomize.config.k8s.io/")
	}
	return slices.Contains([]string{"kustomization.yaml", "kustomization.yml", "Kustomization"}, filepath.Base(path))
}

// changesObjects reports whether it does more than list resources.
func (k kustomization) changesObjects() bool {
	for key := range k {
		if !slices.Contains([]string{"apiVersion", "kind", "metadata", "resources"}, key) {
			return true
		}
	}
	return false
}

// addsObjects reports whether, lying in dir, it brings in objects that reading
// paths does not find. Generated ConfigMaps and Secrets do not count: they have no status.
func (k kustomization) addsObjects(dir string, paths []string) bool {
	for _, key := range []string{"generators", "helmCharts", "helmChartInflationGenerator"} {
		if k[key] != nil {
			return true
		}
	}
	for _, key := range []string{"resources", "bases", "components"} {
		entries, isList := k[key].([]any)
		if !isList && k[key] != nil {
			return true
		}
		for _, entry := range entries {
			name, _ := entry.(string)
			if name == "" || filepath.IsAbs(name) || !slices.ContainsFunc(paths, func(path string) bool { return isFoundIn(path, filepath.Join(dir, name)) }) {
				return true
			}
		}
	}
	return false
}

// isFoundIn reports whether reading the file or folder root reads path.
func isFoundIn(root, path string) bool {
	relative, err := filepath.Rel(root, path)
	if err != nil || (relative != "." && strings.Contains("/"+filepath.ToSlash(relative), "/.")) {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && (relative == "." || info.IsDir() || isManifestName(path))
}
