package release

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Apply tells the applies of a HelmRelease or Kustomization apart.
type Apply struct {
	// Revision differs between applies that may have changed the objects. A
	// Kustomization keeps its own when it applies the same manifests again.
	Revision string
	// Done is true once Flux has finished with this generation, well or not.
	Done bool
	// NewSource is true while a Kustomization is at a source revision that it has not applied.
	NewSource bool
	// Torn is true between Flux's two writes: it has written Ready, and not yet the rest of the status.
	Torn bool
	// MayBeTorn is true if a Kustomization's history is older than Ready, as it also is after a slow write.
	MayBeTorn bool
	// Mark is what a gate compares. It is empty unless the release is Ready and at rest.
	Mark string
}

// Apply reads the release's status.
func (r *Release) Apply() Apply {
	var (
		ready   = r.condition("Ready")
		isReady = ready["status"] == "True"
		readyAt = ready.text("lastTransitionTime")
		history = append(r.entries("status", "history"), nil, nil)
		digest  = history[0].text("digest")
		parts   = []any{r.Object.GetGeneration(), digest}
		a       Apply
	)
	a.Done = r.Suspended || (r.field("status", "observedGeneration") == r.field("metadata", "generation") && ready["status"] != "Unknown")
	applied, attempted := r.text("status", "lastAppliedRevision"), r.text("status", "lastAttemptedRevision")
	if r.Kind == HelmRelease.Kind {
		a.Torn = isReady && r.helmRecordLags(history[0])
		if parts = append(parts, history[0]["version"], ready["status"]); isReady {
			parts = append(parts, readyAt)
		}
	} else {
		a.NewSource = attempted != "" && attempted != applied
		a.Torn = isReady && a.NewSource && applied != ""
		// The entry before tells a revert from the first apply of the same manifests.
		parts = append(parts, history[1]["digest"], history[1]["lastReconciled"])
		if digest == "" {
			parts = append(parts, applied)
		}
		last := history[0].text("lastReconciled")
		a.MayBeTorn = isReady && last != "" && last < readyAt
		digest = applied + " " + digest
	}
	a.Revision = fmt.Sprintf("%.4x", sha256.Sum256(fmt.Appendln(nil, parts...)))
	isBusy := r.condition("Reconciling")["status"] == "True"
	if a.Torn = a.Torn && !isBusy && !r.Suspended; r.Applied && !isBusy && !a.Torn {
		a.Mark = digest + " " + readyAt
	}
	return a
}

// helmVersion finds the record that a message of helm-controller is about.
var helmVersion = regexp.MustCompile(` release \S+\.v(\d+) `)

func (r *Release) helmRecordLags(latest entry) bool {
	if match := helmVersion.FindStringSubmatch(r.condition("Ready").text("message")); match != nil {
		named, _ := strconv.ParseInt(match[1], 10, 64)
		version, _ := latest["version"].(int64)
		return named > version
	}
	// These two are written before the action begins.
	chart, config := r.text("status", "lastAttemptedRevision"), r.text("status", "lastAttemptedConfigDigest")
	algorithm, _, _ := strings.Cut(config, ":")
	return (chart != "" && latest.text("chartVersion") != "" && chart != latest.text("chartVersion")) ||
		(strings.HasPrefix(latest.text("configDigest"), algorithm+":") && config != latest.text("configDigest"))
}
