package cli

import (
	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/text"
)

// warner writes warnings to standard error.
func warner(cmd *cobra.Command) func(string) {
	return func(warning string) { cmd.PrintErrln("warning:", text.Message(warning)) }
}

// input reads objects for a verdict. The state file, if any, may lie among them.
func input(cmd *cobra.Command, state stateFlag) manifest.Input {
	return manifest.Input{Stdin: cmd.InOrStdin(), Except: string(state), Skipped: func(why error) { warner(cmd)("skipped " + why.Error()) }}
}
