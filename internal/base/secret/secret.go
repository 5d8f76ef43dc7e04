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
	if object["kind"] != "Secret" {
		return false
	}
	apiVersion, _ := object["apiVersion"].(string)
	return !strings.Contains(strings.TrimPrefix(apiVersion, "/"), "/")
}

// Redact returns a Secret with its keys but none of its values, and any other
// object as it is. It does not modify object. Annotations go too: kubectl, Fleet
// and other appliers each keep a copy of the object there, in their own encoding.
func Redact(object map[string]any) map[string]any {
	if !Is(object) {
		return object
	}
	out := without(object, "data", "stringData")
	if metadata, ok := object["metadata"].(map[string]any); ok {
		out["metadata"] = without(metadata, "annotations")
	}
	return out
}

// without returns a copy of parent that lacks the values within the given fields.
func without(parent map[string]any, fields ...string) map[string]any {
	out := maps.Clone(parent)
	for _, field := range fields {
		if values, ok := parent[field].(map[string]any); ok {
			redacted := make(map[string]any, len(values))
			for key := range values {
				redacted[key] = Redacted
			}
			out[field] = redacted
		} else if parent[field] != nil {
			out[field] = Redacted
		}
	}
	return out
}
