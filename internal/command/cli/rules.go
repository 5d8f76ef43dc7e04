package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/internal/model/rulefile"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// ruleFlags choose the rules.
type ruleFlags struct {
	files, central, packs []string
}

func (f *ruleFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.files, "rules", nil, "a `file` of rules, a HelmRelease or Kustomization, or a folder of those; repeatable, and a later one wins")
	f.registerPacks(cmd)
}

func (f *ruleFlags) registerPacks(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.packs, "packs", []string{"all"}, "the built-in packs to use: all, defaults (those that hosts use), none, or `names` separated by commas")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("packs", completePacks))
}

// registerCentral is for the commands that read a release's own rules, which lie below --rules.
func (f *ruleFlags) registerCentral(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.central, "central-rules", nil, "like --rules, for a `file` that lies below each release's own rules, not above them")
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
	stack, err := f.stack()
	if err != nil {
		return nil, err
	}
	stack.Packs.Now = now
	return stack.Evaluator(nil)
}

// stack loads and checks all the layers.
func (f *ruleFlags) stack() (s layers.Stack, err error) {
	// Parsing every pack would be most of a short run.
	s.Packs.DefaultsFor = map[string]func(string) []health.Rule{"all": packs.AllFor, "defaults": packs.DefaultsFor}[strings.Join(f.packs, ",")]
	if s.Unloaded = packs.AllFor; s.Packs.DefaultsFor != nil {
		s.Override, err = rulefile.Load(f.files)
	} else {
		s.Override, s.Packs.Defaults, err = f.load()
	}
	if err == nil && len(f.central) > 0 {
		if s.Central, err = rulefile.Load(f.central); err == nil {
			err = s.Check()
		}
	}
	return s, err
}
