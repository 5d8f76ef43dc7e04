package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/input/rulefile"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// ruleFlags choose the rules.
type ruleFlags struct {
	files, packs []string
}

func (f *ruleFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.files, "rules", nil, "a `file` of rules, a HelmRelease or Kustomization, or a folder of those; repeatable, and a later one wins")
	cmd.Flags().StringSliceVar(&f.packs, "packs", []string{"all"}, "the built-in packs to use: all, defaults (those that hosts use), none, or `names` separated by commas")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("packs", completePacks))
}

// load returns the rules of --rules, and those of --packs, which lie below them.
func (f *ruleFlags) load() (rules, defaults []health.Rule, err error) {
	if defaults, err = rulefile.Packs(f.packs); err != nil {
		return nil, nil, fmt.Errorf("--packs: %w", err)
	}
	rules, err = rulefile.Load(f.files)
	return rules, defaults, err
}

// evaluator compiles the chosen rules. now may be nil.
func (f *ruleFlags) evaluator(now func() time.Time) (*health.Evaluator, error) {
	rules, opts, err := f.layers()
	if err != nil {
		return nil, err
	}
	opts.Now = now
	return health.New(rules, opts)
}

// layers is load in the form that health.New takes.
func (f *ruleFlags) layers() (rules []health.Rule, opts health.Options, err error) {
	// Parsing every pack would be most of a short run.
	opts.DefaultsFor = map[string]func(string) []health.Rule{"all": packs.AllFor, "defaults": packs.DefaultsFor}[strings.Join(f.packs, ",")]
	if opts.DefaultsFor != nil {
		rules, err = rulefile.Load(f.files)
	} else {
		rules, opts.Defaults, err = f.load()
	}
	return rules, opts, err
}
