# Dragonfly operator. dragonflydb/dragonfly-operator b28637d7: api/v1alpha1/dragonfly_types.go and internal.
# Basis: source

# The status has no failure state and no generation. Older releases write "ready" in lower case,
# and mark an update with isRollingUpdate alone.
- apiVersion: dragonflydb.io/v1alpha1
  kind: Dragonfly
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'not reported')"}
  - {name: updating, expression: "valueOr(status.isRollingUpdate, false)"}
  deadline: {after: 3h}
  current: variables.phase in ['Ready', 'ready'] && !variables.updating
  message: "variables.updating ? 'rolling update in progress' : 'phase ' + variables.phase"
  causes:
  # The phase is Ready once one Pod is master, and stays so when every Pod is lost.
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}
