package fluxhost

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/spf13/pflag"

	"github.com/celhealth/celhealth/internal/hosts/rollout"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options configures a Checker. The zero value works.
type Options struct {
	// Mode applies to releases without [flux.ModeAnnotation]. The default is
	// [flux.Enforce]; a roll-out starts with [flux.Shadow].
	Mode flux.Mode
	// Defaults lie below all other rules; pass packs.Defaults().
	Defaults []health.Rule
	// Causes adds to each message why the object is not Current, such as its Pod's
	// missing image. It applies in enforce mode, and is [flux.Options.CauseRules]
	// with every pack.
	Causes bool

	// RulesFile or RulesConfigMap holds central rules, which lie above Defaults
	// and below each release's own. They are read again every five seconds. Of a
	// ConfigMap, each key is a file, and a later key lies above an earlier one.
	RulesFile, RulesConfigMap string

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
}

// BindFlags adds the flags --celhealth-mode, --celhealth-causes,
// --celhealth-rules-file and --celhealth-rules-configmap. What the fields hold
// now are their defaults.
func (o *Options) BindFlags(flags *pflag.FlagSet) {
	flags.StringVar((*string)(&o.Mode), "celhealth-mode", string(o.Mode),
		"Whose health verdicts releases go by: off (Flux's), shadow (Flux's, with differences reported) or enforce (celhealth's).")
	flags.BoolVar(&o.Causes, "celhealth-causes", o.Causes,
		"Say why an object is not healthy, from its Pods, Events and dependencies.")
	flags.StringVar(&o.RulesFile, "celhealth-rules-file", o.RulesFile,
		"A file of health rules for all releases.")
	flags.StringVar(&o.RulesConfigMap, "celhealth-rules-configmap", o.RulesConfigMap,
		"A ConfigMap of health rules for all releases, in the controller's namespace.")
}

func (o *Options) rollout() rollout.Options {
	return rollout.Options{
		Mode: string(o.Mode), Packs: health.Options{Defaults: o.Defaults, Limits: o.Limits}, RulesFile: o.RulesFile, RulesConfigMap: o.RulesConfigMap,
		Namespace: o.Namespace, LeaderElectionID: o.LeaderElectionID, Metrics: o.Metrics,
	}
}
