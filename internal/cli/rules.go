package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/report"
	"github.com/celhealth/celhealth/internal/rulefile"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// ruleFlags choose the rules.
type ruleFlags struct {
	files, packs []string
}

func (f *ruleFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.files, "rules", nil, "a `file` of rules, or a HelmRelease or Kustomization; repeatable, and a later one wins")
	cmd.Flags().StringSliceVar(&f.packs, "packs", []string{"all"}, "the built-in packs to use: all, none, or `names` separated by commas")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("packs", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return append([]string{"all", "none"}, packs.Names()...), cobra.ShellCompDirectiveNoFileComp
	}))
}

// evaluator compiles the chosen rules. now may be nil.
func (f *ruleFlags) evaluator(now func() time.Time) (*health.Evaluator, error) {
	defaults, err := rulefile.Packs(f.packs)
	if err != nil {
		return nil, fmt.Errorf("--packs: %w", err)
	}
	rules, err := rulefile.Load(f.files)
	if err != nil {
		return nil, err
	}
	return health.New(rules, health.Options{Defaults: defaults, Now: now})
}

// Output formats.
const (
	formatTable = "table"
	formatJSON  = "json"
	formatYAML  = "yaml"
	formatFleet = "fleet"
)

// format is the -o flag. The first of its choices is the default.
type format struct {
	name    string
	choices []string
}

func (f *format) register(cmd *cobra.Command, choices ...string) {
	f.name, f.choices = choices[0], choices
	cmd.Flags().VarP(f, "output", "o", "output `format`: "+strings.Join(choices, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

func (f *format) String() string { return f.name }
func (f *format) Type() string   { return "format" }

func (f *format) Set(name string) error {
	if !slices.Contains(f.choices, name) {
		return fmt.Errorf("choose from %s", strings.Join(f.choices, ", "))
	}
	f.name = name
	return nil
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
