# Dragonfly operator: github.com/dragonflydb/dragonfly-operator, api/v1alpha1/dragonfly_types.go and internal.

# The status has no failure state and no generation. Older releases write "ready" in lower case,
# and mark an update with isRollingUpdate alone.
- apiVersion: dragonflydb.io/v1alpha1
  kind: Dragonfly
  lifecycle: true
  current: valueOr(status.phase, '') in ['Ready', 'ready'] && !valueOr(status.isRollingUpdate, false)
  message: "valueOr(status.isRollingUpdate, false) ? 'rolling update in progress' : 'phase ' + status.phase"
