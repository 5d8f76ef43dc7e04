package lint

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
	TimeoutRemediates ID = "timeout-remediates"
	DisagreesWithPack ID = "disagrees-with-pack"
)

// IDs returns every ID.
func IDs() []ID {
	return []ID{
		InvalidRule, NotChecked, WrongKind, UnknownFunction, UnknownName, UnknownField, UnknownValue, WrongType, EmptyAll,
		FailedNotCurrent, NoEvidence, Unreachable, AlwaysSuppressed, NeverRuns, ExtensionInSpec, MacroInSpec, WindowOverTimeout,
		TimeoutRemediates, DisagreesWithPack,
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
