// Package report prints verdicts, as a table, as JSON or YAML, or as Fleet's status.
package report

import (
	"encoding/json"
	"io"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/base/text"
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
	if err != nil {
		return err
	}
	if text.IsSafe(string(encoded)) {
		_, err = w.Write(encoded)
		return err
	}
	var document yamlv3.Node
	if err := yamlv3.Unmarshal(encoded, &document); err != nil {
		return err
	}
	return text.WriteYAML(w, &document)
}

// marshalJSON leaves <, > and & as they are: messages quote expressions.
func marshalJSON[T any](value T, prefix string) (string, error) {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(prefix, "  ")
	err := encoder.Encode(value)
	return text.EscapeJSON(strings.TrimSuffix(b.String(), "\n")), err
}
