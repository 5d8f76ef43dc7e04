package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/command/statefile"
	"github.com/celhealth/celhealth/pkg/health"
)

// stateFlag is --state, the file that keeps a History.
type stateFlag string

func (f *stateFlag) register(cmd *cobra.Command) {
	cmd.Flags().StringVar((*string)(f), "state", "", "keep timers between runs in this `file`, created if absent")
}

// with calls use with the file's History, or with none if there is no file.
func (f *stateFlag) with(ctx context.Context, cmd *cobra.Command, use func(*health.History) error) error {
	if *f == "" {
		return use(nil)
	}
	return statefile.Update(ctx, string(*f), warner(cmd), use)
}
