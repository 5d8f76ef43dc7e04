package lint

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/celhealth/celhealth/internal/text"
)

// ID names a kind of finding. IDs are stable, since users silence findings by them.
type ID string

// The kinds of finding. docs/lint.md describes each.
const (
	InvalidRule       ID = "invalid-rule"
	NotChecked        ID = "not-checked"
	WrongKind         ID = "wrong-kind"
	UnknownFunction   ID = "unknown-function"
	UnknownName       ID = "unknown-name"
	UnknownField      ID = "unknown-field"
	UnknownValue      ID = "unknown-value"
	WrongType         ID = "wrong-type"
	EmptyAll          ID = "empty-all"
	FailedNotCurrent  ID = "failed-not-current"
	NoEvidence        ID = "no-evidence"
	Unreachable       ID = "unreachable"
	AlwaysSuppressed  ID = "always-suppressed"
	NeverRuns         ID = "never-runs"
	ExtensionInSpec   ID = "extension-in-spec"
	MacroInSpec       ID = "macro-in-spec"
	WindowOverTimeout ID = "window-over-timeout"
)

// IDs returns every ID.
func IDs() []ID {
	return []ID{
		InvalidRule, NotChecked, WrongKind, UnknownFunction, UnknownName, UnknownField, UnknownValue, WrongType, EmptyAll,
		FailedNotCurrent, NoEvidence, Unreachable, AlwaysSuppressed, NeverRuns, ExtensionInSpec, MacroInSpec, WindowOverTimeout,
	}
}

// Severity says whether a finding affects the exit code.
type Severity string

// An Error can give a wrong verdict. A Warning may be meant, or only costs time.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Finding is one mistake. It is the output format: keys may be added, never changed.
type Finding struct {
	ID       ID       `json:"id"`
	Severity Severity `json:"severity"`
	File     string   `json:"file"`
	Line     int      `json:"line"`
	// Key is the rule's key at fault, if there is one.
	Key string `json:"key,omitempty"`
	// Message gives the mistake and its consequence.
	Message    string `json:"message"`
	Suggestion string `json:"suggestion"`
	// Rewrite gives new values for keys of the rule, where the fix is mechanical.
	// An empty value removes the key. It includes the rewrites of earlier checks.
	Rewrite map[string]string `json:"rewrite,omitempty"`
}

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
			// The encoder quotes what needs it, and escapes control characters.
			entry, err := yaml.Marshal(map[string]*yaml.Node{key: scalar(f.Rewrite[key])})
			if err != nil {
				return err
			}
			for line := range strings.Lines(string(entry)) {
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
