package fleethost

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/celhealth/celhealth/internal/hosts/rollout"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/rulefile"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options configures a Checker. Only Namespace is required.
type Options struct {
	// Namespace is the agent's own, which has the ConfigMaps of the History and the central rules.
	Namespace string
	// Getenv, if set, reads the variable named beside each field below, which then
	// takes its place. Pass os.Getenv.
	Getenv func(string) string

	// Mode (CELHEALTH_MODE) is off, shadow or enforce, for deployments without the
	// label or annotation celhealth/mode. The default is enforce; a roll-out starts with shadow.
	Mode flux.Mode
	// Disabled (CELHEALTH_DISABLE) turns every deployment off, whatever its own mode.
	Disabled bool
	// Packs (CELHEALTH_PACKS, separated by commas) lie below all other rules. The
	// default is "defaults", which may be added to; "all" and "none" stand alone.
	// The pack generic is left out, since Fleet makes its own guess.
	Packs []string
	// Causes (CELHEALTH_CAUSES) adds to each message why the object is not ready.
	Causes bool
	// RulesConfigMap (CELHEALTH_RULES_CONFIGMAP) holds rules that lie below each
	// bundle's own, and OverrideConfigMap (CELHEALTH_OVERRIDE_CONFIGMAP) rules that lie above.
	RulesConfigMap, OverrideConfigMap string

	// Limits bounds the work of one look.
	Limits health.Limits
	// Metrics takes the Checker's metrics. The default is controller-runtime's
	// registry, which the manager serves.
	Metrics prometheus.Registerer
}

func (o *Options) readEnv() error {
	if o.Getenv == nil {
		return nil
	}
	o.Mode = cmp.Or(flux.Mode(o.Getenv("CELHEALTH_MODE")), o.Mode)
	o.RulesConfigMap = cmp.Or(o.Getenv("CELHEALTH_RULES_CONFIGMAP"), o.RulesConfigMap)
	o.OverrideConfigMap = cmp.Or(o.Getenv("CELHEALTH_OVERRIDE_CONFIGMAP"), o.OverrideConfigMap)
	if names := strings.Fields(strings.ReplaceAll(o.Getenv("CELHEALTH_PACKS"), ",", " ")); len(names) > 0 {
		o.Packs = names
	}
	readBool := func(name string, field *bool) (err error) {
		value := cmp.Or(o.Getenv(name), strconv.FormatBool(*field))
		if *field, err = strconv.ParseBool(value); err != nil {
			return fmt.Errorf("%s must be true or false, not %q", name, value)
		}
		return nil
	}
	return errors.Join(readBool("CELHEALTH_DISABLE", &o.Disabled), readBool("CELHEALTH_CAUSES", &o.Causes))
}

// rollout also reads the environment into o.
func (o *Options) rollout() (rollout.Options, error) {
	if err := o.readEnv(); err != nil {
		return rollout.Options{}, err
	}
	if len(o.Packs) == 0 {
		o.Packs = []string{"defaults"}
	}
	if _, err := mode.Parse(string(o.Mode), mode.Enforce); err != nil {
		return rollout.Options{}, fmt.Errorf("CELHEALTH_MODE or Options.Mode: %w", err)
	}
	defaults, err := rulefile.Packs(o.Packs)
	if err != nil {
		return rollout.Options{}, fmt.Errorf("CELHEALTH_PACKS or Options.Packs: %w", err)
	}
	return rollout.Options{
		Name: "Fleet", Mode: string(o.Mode), Disabled: o.Disabled, Packs: health.Options{Defaults: release.WithoutGuesses(defaults), Limits: o.Limits},
		Central: rollout.Source{ConfigMap: o.RulesConfigMap}, Override: rollout.Source{ConfigMap: o.OverrideConfigMap},
		// A namespace has one agent, whose lease has this name.
		Namespace: o.Namespace, LeaderElectionID: "fleet-agent", Metrics: o.Metrics,
	}, nil
}
