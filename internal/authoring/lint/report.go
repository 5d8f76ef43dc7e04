package lint

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/celhealth/celhealth/internal/base/text"
)

// Report is the outcome of a run.
type Report struct {
	Rules    int       `json:"rules"`
	Errors   int       `json:"errors"`
	Warnings int       `json:"warnings"`
	Silenced int       `json:"silenced"`
	Findings []Finding `json:"findings"`
	// Unreadable has an error for each file that could not be linted.
	Unreadable []error `json:"-"`
}

// WriteText writes the findings, and then a line that counts them.
func (r Report) WriteText(w io.Writer) error {
	var out strings.Builder
	for _, f := range r.Findings {
		fmt.Fprintf(&out, "%s:%d: %s: %s [%s]\n  fix: %s\n", text.Message(f.File), f.Line, f.Severity, f.Message, f.ID, f.Suggestion)
		for _, key := range slices.Sorted(maps.Keys(f.Rewrite)) {
			if f.Rewrite[key] == "" {
				continue
			}
			var entry strings.Builder
			if err := text.WriteYAML(&entry, &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{scalar(key), scalar(f.Rewrite[key])}}); err != nil {
				return err
			}
			for line := range strings.Lines(entry.String()) {
				out.WriteString("    " + line)
			}
		}
	}
	fmt.Fprintf(&out, "%s checked: %s, %s", text.Count(r.Rules, "rule"), text.Count(r.Errors, "error"), text.Count(r.Warnings, "warning"))
	if r.Silenced > 0 {
		fmt.Fprintf(&out, ", %d silenced", r.Silenced)
	}
	_, err := fmt.Fprintln(w, out.String())
	return err
}

// scalar avoids single quotes, which would double each of CEL's.
func scalar(value string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value}
	if plain, _ := yaml.Marshal(n); strings.HasPrefix(string(plain), "'") {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}
