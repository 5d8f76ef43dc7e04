// Package secret keeps the values of Secrets out of everything that is shown.
package secret

import (
	"maps"
	"strings"
)

// Redacted stands in for a value that must not be shown.
const Redacted = "[redacted]"

// Is reports whether object is a core Secret.
func Is(object map[string]any) bool {
	apiVersion, _ := object["apiVersion"].(string)
	return object["kind"] == "Secret" && !strings.Contains(strings.TrimPrefix(apiVersion, "/"), "/")
}

// Redact returns a Secret with its keys but none of its values, and any other
// object as it is. It does not modify object.
func Redact(object map[string]any) map[string]any {
	if !Is(object) {
		return object
	}
	out := maps.Clone(object)
	for _, field := range []string{"data", "stringData"} {
		if values, ok := object[field].(map[string]any); ok {
			out[field] = redactValues(values, func(any) bool { return true })
		} else if object[field] != nil {
			out[field] = Redacted
		}
	}
	metadata, _ := object["metadata"].(map[string]any)
	if annotations, ok := metadata["annotations"].(map[string]any); ok {
		metadata = maps.Clone(metadata)
		metadata["annotations"] = redactValues(annotations, holdsManifest)
		out["metadata"] = metadata
	}
	return out
}

// holdsManifest recognises the copy of an object that kubectl and other
// appliers keep in an annotation.
func holdsManifest(value any) bool {
	s, _ := value.(string)
	return strings.Contains(s, `"data"`) || strings.Contains(s, `"stringData"`)
}

func redactValues(values map[string]any, sensitive func(any) bool) map[string]any {
	out := maps.Clone(values)
	for key, value := range values {
		if sensitive(value) {
			out[key] = Redacted
		}
	}
	return out
}
