// Package report prints verdicts, as a table, as JSON or YAML, or as Fleet's status.
package report

import (
	"encoding/json"
	"io"
	"strings"

	"sigs.k8s.io/yaml"
)

// EncodeJSON writes any value as indented JSON.
func EncodeJSON[T any](w io.Writer, value T) error {
	encoded, err := marshalJSON(value, "")
	if err == nil {
		_, err = io.WriteString(w, encoded+"\n")
	}
	return err
}

// EncodeYAML writes any value as YAML, with its JSON keys.
func EncodeYAML[T any](w io.Writer, value T) error {
	encoded, err := yaml.Marshal(value)
	if err == nil {
		_, err = w.Write(encoded)
	}
	return err
}

// marshalJSON leaves <, > and & as they are: messages quote expressions.
func marshalJSON[T any](value T, prefix string) (string, error) {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(prefix, "  ")
	err := encoder.Encode(value)
	return strings.TrimSuffix(b.String(), "\n"), err
}
