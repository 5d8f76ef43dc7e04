package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/command/report"
)

// Output formats. formatTable is every command's form for people.
const (
	formatTable = "table"
	formatJSON  = "json"
	formatYAML  = "yaml"
	formatFleet = "fleet"
)

// format is the -o flag. The first of its choices is the default.
type format struct{ choice }

func (f *format) register(cmd *cobra.Command, choices ...string) {
	f.choice.register(cmd, "output", "o", "output `format`: "+strings.Join(choices, ", "), choices...)
}

// write encodes value as JSON or YAML, or else calls plain.
func write[T any](w io.Writer, f format, value T, plain func() error) error {
	switch f.name {
	case formatJSON:
		return report.EncodeJSON(w, value)
	case formatYAML:
		return report.EncodeYAML(w, value)
	default:
		return plain()
	}
}
