package gate

import (
	"fmt"
	"strings"

	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/standing"
)

// ReadyExpr is for an entry of dependsOn. It replaces Flux's own check, so it includes that.
func ReadyExpr(kind release.Kind) string {
	return "has(dep.status) &&\n" + holds(kind, "dep.", "c.status == 'True'")
}

// Check is for the healthCheckExprs of a parent.
func Check(kind release.Kind) (current, failed string) {
	const stalled = "has(status.conditions) && status.conditions.exists(c, c.type == 'Stalled' && c.status == 'True' &&\n" +
		"  has(c.observedGeneration) && c.observedGeneration == metadata.generation) ||\n"
	return holds(kind, "", "c.status == 'True'"), stalled + holds(kind, "", fmt.Sprintf("c.reason in ['%s', '%s']", standing.Failed, standing.TimedOut))
}

// holds is true if the release is at rest, and has a condition c of this very apply
// for which test is true. It builds [release.Apply.Mark] in CEL.
func holds(kind release.Kind, root, test string) string {
	mark := "(has($status.history) && size($status.history) > 0 ? $status.history[0].digest : '')"
	if kind.Kind == release.Kustomization.Kind {
		mark = "(has($status.lastAppliedRevision) ? $status.lastAppliedRevision : '') + ' ' +\n      " + mark
	}
	return strings.ReplaceAll(`has($status.conditions) && has($status.observedGeneration) &&
$status.observedGeneration == $metadata.generation &&
!$status.conditions.exists(c, c.type == 'Reconciling' && c.status == 'True') &&
$status.conditions.exists(ready, ready.type == 'Ready' && ready.status == 'True' &&
  $status.conditions.exists(c, c.type == '`+Type+`' && `+test+` &&
    c.observedGeneration == $metadata.generation &&
    c.message.endsWith('`+markLead+`' +
      `+mark+` +
      ' ' + ready.lastTransitionTime + ']')))`, "$", root)
}
