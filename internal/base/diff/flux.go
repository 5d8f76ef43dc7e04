package diff

import (
	"encoding/base64"
	"regexp"
	"strings"
)

// The labels or annotations by which an object opts out in Flux.
const (
	// DriftDetection is helm-controller's, with the value "disabled".
	DriftDetection = "helm.toolkit.fluxcd.io/driftDetection"

	reconcile   = "kustomize.toolkit.fluxcd.io/reconcile"
	applyPolicy = "kustomize.toolkit.fluxcd.io/ssa"
)

// OptedOut reports whether Flux leaves live as it is, whatever desired says.
func OptedOut(desired, live map[string]any) bool {
	onEither := func(key, value string) bool { return isMarked(desired, key, value) || isMarked(live, key, value) }
	return onEither(DriftDetection, "disabled") || onEither(reconcile, "disabled") || onEither(applyPolicy, "Ignore") ||
		isMarked(desired, applyPolicy, "IfNotPresent")
}

// IsNeverApplied reports whether a manifest tells Flux not to create its object.
func IsNeverApplied(desired map[string]any) bool { return isMarked(desired, applyPolicy, "Ignore") }

// IsSkipped reports whether kustomize-controller passes over an object that exists.
func IsSkipped(live map[string]any) bool {
	return isMarked(live, reconcile, "disabled") || isMarked(live, applyPolicy, "Ignore") || isMarked(live, applyPolicy, "IfNotPresent")
}

func isMarked(object map[string]any, key, value string) bool {
	label, _ := nested(object, "metadata", "labels", key).(string)
	annotation, _ := nested(object, "metadata", "annotations", key).(string)
	return strings.EqualFold(label, value) || strings.EqualFold(annotation, value)
}

// IsEncrypted reports whether a manifest is as SOPS wrote it.
func IsEncrypted(desired map[string]any) bool { return nested(desired, "sops", "mac") != nil }

// variable is what kustomize-controller substitutes: ${NAME}, ${NAME:=default}
// and the like. It also turns $${NAME} into ${NAME}.
var variable = regexp.MustCompile(`\$?\$\{#?([A-Za-z_]\w*)[^}]*}`)

// HasVariable reports whether s holds a variable that Flux would substitute.
func HasVariable(s string) bool { return variable.MatchString(s) }

// unrendered explains a difference by a variable in want. One that got holds too
// was never meant for Flux, as in a shell script.
func (c comparison) unrendered(want, got any, f field) (Difference, bool) {
	asText := func(v any) string {
		s, _ := v.(string)
		if decoded, err := base64.StdEncoding.DecodeString(s); err == nil && f.isBytes() {
			return string(decoded)
		}
		return s
	}
	if c.rendered {
		return Difference{}, false
	}
	live := asText(got)
	for _, m := range variable.FindAllStringSubmatch(asText(want), maxCandidates) {
		if strings.Contains(live, m[0]) {
			continue
		}
		if c.hide {
			return Difference{Detail: "holds an unsubstituted variable", Unrendered: true}, true
		}
		return Difference{Detail: "holds the unsubstituted variable ${" + m[1] + "}", Unrendered: true}, true
	}
	return Difference{}, false
}
