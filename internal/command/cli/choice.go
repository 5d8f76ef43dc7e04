package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// choice is a flag that takes one of a few words. The first is the default.
type choice struct {
	name  string
	words []string
}

func (c *choice) register(cmd *cobra.Command, flag, shorthand, usage string, words ...string) {
	c.name, c.words = words[0], words
	cmd.Flags().VarP(c, flag, shorthand, usage)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)))
}

func (c *choice) String() string { return c.name }
func (c *choice) Type() string   { return "word" }

func (c *choice) Set(name string) error {
	if !slices.Contains(c.words, name) {
		return fmt.Errorf("choose from %s", strings.Join(c.words, ", "))
	}
	c.name = name
	return nil
}
