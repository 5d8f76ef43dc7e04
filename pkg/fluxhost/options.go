package fluxhost

import (
	"cmp"
	"slices"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/celhealth/celhealth/internal/hosts/monitor"
	"github.com/celhealth/celhealth/internal/hosts/rollout"
	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/rulefile"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// Options configures a Checker. The zero value works.
type Options struct {
	// Mode applies to releases without [flux.ModeAnnotation]. The default is
	// [flux.Enforce]; a roll-out starts with [flux.Shadow].
	Mode flux.Mode
	// Disabled turns every release off, whatever its annotation and Mode say.
	Disabled bool
	// Defaults lie below all other rules; pass packs.Defaults().
	Defaults []health.Rule
	// Packs, if any are named, take the place of Defaults. "defaults" stands for
	// packs.Defaults(), and may be added to; "all" and "none" stand alone.
	Packs []string
	// Causes adds to each message why the object is not Current, such as its Pod's
	// missing image. It applies in enforce mode, and is [flux.Options.CauseRules]
	// with every pack.
	Causes bool

	// Monitor also runs `celhealth monitor` in this process, with the same rules and
	// History, for the kinds of release that the manager's scheme has. Unless Packs
	// are named, every pack lies below its Defaults. It goes by the
	// controller's own flags --default-service-account, --events-addr,
	// --watch-all-namespaces and --watch-label-selector, which it finds in the set
	// that was given to BindFlags, or else in pflag.CommandLine.
	Monitor bool
	// RulesFile or RulesConfigMap holds central rules, which lie above Defaults
	// and below each release's own. They are read again every five seconds. Of a
	// ConfigMap, each key is a file, and a later key lies above an earlier one.
	RulesFile, RulesConfigMap string
	// OverrideFile or OverrideConfigMap is the same for rules that lie above each release's own.
	OverrideFile, OverrideConfigMap string

	// Namespace is where the ConfigMaps are: the controller's own.
	Namespace string
	// LeaderElectionID is the manager's, which differs between shards. It ends the
	// names of the ConfigMaps that keep the History and the last good central
	// rules over a restart. Without it both are kept only in memory.
	LeaderElectionID string

	// Limits bounds the work of one look.
	Limits health.Limits
	// Metrics takes the Checker's metrics. The default is controller-runtime's
	// registry, which the manager serves.
	Metrics prometheus.Registerer

	flags *pflag.FlagSet
}

// BindFlags adds a flag --celhealth-* for each choice that an operator makes. What
// the fields hold now are their defaults.
func (o *Options) BindFlags(flags *pflag.FlagSet) {
	o.flags = flags
	flags.StringVar((*string)(&o.Mode), "celhealth-mode", string(o.Mode),
		"Whose health verdicts releases go by: off (Flux's), shadow (Flux's, with differences reported) or enforce (celhealth's).")
	flags.BoolVar(&o.Causes, "celhealth-causes", o.Causes,
		"Say why an object is not healthy, from its Pods, Events and dependencies.")
	flags.BoolVar(&o.Monitor, "celhealth-monitor", o.Monitor,
		"Keep the condition celhealth/Healthy on each release, between waits as well.")
	flags.StringVar(&o.RulesFile, "celhealth-rules-file", o.RulesFile,
		"A file of health rules for all releases.")
	flags.StringVar(&o.RulesConfigMap, "celhealth-rules-configmap", o.RulesConfigMap,
		"A ConfigMap of health rules for all releases, in the controller's namespace.")
	flags.StringVar(&o.OverrideFile, "celhealth-override-file", o.OverrideFile,
		"A file of health rules that lie above each release's own.")
	flags.StringVar(&o.OverrideConfigMap, "celhealth-override-configmap", o.OverrideConfigMap,
		"A ConfigMap of health rules that lie above each release's own, in the controller's namespace.")
	flags.StringSliceVar(&o.Packs, "celhealth-packs", o.Packs,
		"The built-in rule packs to use: defaults, all, none, or names separated by commas.")
	flags.BoolVar(&o.Disabled, "celhealth-disable", o.Disabled,
		"Leave every release to Flux's own verdicts, whatever its celhealth/mode annotation says.")
}

func (o *Options) rollout() (_ rollout.Options, err error) {
	defaults := o.Defaults
	if len(o.Packs) > 0 {
		defaults, err = rulefile.Packs(o.Packs)
	}
	return rollout.Options{
		Mode: string(o.Mode), Disabled: o.Disabled, Packs: health.Options{Defaults: defaults, Limits: o.Limits},
		Central: rollout.Source{File: o.RulesFile, ConfigMap: o.RulesConfigMap}, Override: rollout.Source{File: o.OverrideFile, ConfigMap: o.OverrideConfigMap},
		Namespace: o.Namespace, LeaderElectionID: o.LeaderElectionID, Metrics: o.Metrics,
	}, err
}

// monitor is read from the host's flags, so that a fork cannot lock its tenants down and forget the monitor.
func (o *Options) monitor(scheme *runtime.Scheme) monitor.Options {
	flag := func(name string) string {
		if f := cmp.Or(o.flags, pflag.CommandLine).Lookup(name); f != nil {
			return f.Value.String()
		}
		return ""
	}
	opts := monitor.Options{
		DefaultServiceAccount: flag("default-service-account"), EventsAddr: flag("events-addr"), LabelSelector: flag("watch-label-selector"),
		Kinds: slices.DeleteFunc(slices.Clone(gate.Kinds), func(kind release.Kind) bool { return !scheme.IsGroupRegistered(kind.Group) }),
	}
	if flag("watch-all-namespaces") == "false" {
		opts.Namespace = o.Namespace
	}
	if len(o.Packs) == 0 {
		opts.Below = packs.AllFor // the host's own readers are not there to judge Kubernetes' kinds
	}
	return opts
}
