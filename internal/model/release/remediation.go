package release

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/celhealth/celhealth/internal/model/window"
)

// Gates are helm-controller's feature gates.
type Gates map[string]bool

// The gates that change how a HelmRelease waits, or what follows.
const (
	UseHelm3Defaults        = "UseHelm3Defaults"
	DefaultToRetryOnFailure = "DefaultToRetryOnFailure"
)

// Parse adds the value of a flag --feature-gates.
func (g Gates) Parse(value string) error {
	for pair := range strings.SplitSeq(value, ",") {
		name, setting, _ := strings.Cut(pair, "=")
		on, err := strconv.ParseBool(strings.TrimSpace(setting))
		if err != nil {
			return fmt.Errorf("%q is not NAME=true or NAME=false", pair)
		}
		g[strings.TrimSpace(name)] = on
	}
	return nil
}

// Remediation is what a host does to a release that has failed. It is empty if
// the host leaves the objects as they are.
type Remediation string

// The remediations, as a sentence ends with them.
const (
	Uninstalled Remediation = "uninstalled"
	RolledBack  Remediation = "rolled back"
)

func (r *Release) remediation(action string) Remediation {
	strategy := r.text("spec", action, "strategy", "name")
	if strategy == "RetryOnFailure" || (strategy == "" && r.gates[DefaultToRetryOnFailure]) || r.field("spec", action, "disableWait") == true {
		return ""
	}
	retries := r.field("spec", action, "remediation", "retries")
	switch {
	case (retries == nil || retries == int64(0)) && r.field("spec", action, "remediation", "remediateLastFailure") != true:
		return ""
	case action == "install" || r.text("spec", action, "remediation", "strategy") == "uninstall":
		return Uninstalled
	}
	return RolledBack
}

// NextWait is the one that applying the release now would begin.
func (r *Release) NextWait() Wait {
	isInstalled := slices.ContainsFunc(r.entries("status", "history"), func(e entry) bool { return e["status"] == "deployed" || e["status"] == "superseded" })
	for _, w := range r.Waits {
		if w.Action == "" || isInstalled == (w.Action == "upgrade") {
			return w
		}
	}
	return Wait{}
}

// Risk says what a timeout would do to the release, and how to prevent that. Both
// are empty if it would do nothing, or if windows, when there are any, all fit.
func (r *Release) Risk(windows window.Sum) (harm, remedies string) {
	var harms, strategies, timeouts []string
	for _, w := range r.Waits {
		if w.OnFailure != "" && r.NoWait == "" && (len(windows) == 0 || windows.Outlasts(w.Timeout)) {
			harms = append(harms, fmt.Sprintf("an %s that times out after %s is %s", w.Action, w.Timeout, w.OnFailure))
			strategies, timeouts = append(strategies, "spec."+w.Action+".strategy.name"), append(timeouts, w.TimeoutKey)
		}
	}
	if len(harms) == 0 {
		return "", ""
	}
	longer := "raise " + strings.Join(slices.Compact(timeouts), " and ")
	if len(windows) > 0 {
		longer += " to " + windows.Timeout().String()
	}
	return strings.Join(harms, ", and "), fmt.Sprintf("set %s to RetryOnFailure, or %s, or remove the remediation", strings.Join(strategies, " and "), longer)
}
