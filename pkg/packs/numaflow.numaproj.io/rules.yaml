# Numaflow. numaproj/numaflow: pkg/apis/numaflow/v1alpha1 (IsHealthy) and pkg/reconciler/util.go.
# The label is from numaproj/numaplane: internal/common.

# A condition is False both while pods start and when they break, so only its age tells them apart. Paused is a
# desired phase, which Numaflow counts as healthy. Numaplane labels a child whose progressive upgrade failed.
- &numaflow
  apiVersion: numaflow.numaproj.io/v1alpha1
  kind: Pipeline
  lifecycle: true
  failed: >-
    valueOr(status.phase, '') == 'Failed' ||
    valueOr(metadata.labels['numaplane.numaproj.io/progressive-result-state'], '') == 'failed' ||
    !(valueOr(status.phase, '') in ['Pausing', 'Paused']) &&
    valueOr(status.conditions, []).exists(c, valueOr(c.status, '') == 'False')
  grace:
    period: 10m
    since: valueOr(status.conditions, []).filter(c, valueOr(c.status, '') == 'False')[0].lastTransitionTime
    unless: >-
      valueOr(metadata.labels['numaplane.numaproj.io/progressive-result-state'], '') == 'failed' ||
      valueOr(status.conditions, []).exists(c, valueOr(c.reason, '') == 'ProgressDeadlineExceeded')
  # The replica counts are those of a Vertex or MonoVertex, whose PodsHealthy is True before any pod exists.
  current: >-
    size(valueOr(status.conditions, [])) > 0 && status.conditions.all(c, valueOr(c.status, '') == 'True') &&
    (valueOr(status.phase, '') == 'Paused' ||
     valueOr(status.phase, '') == 'Running' && valueOr(status.updatedReadyReplicas, 0) >= valueOr(status.desiredReplicas, 0))
  message: >-
    valueOr(metadata.labels['numaplane.numaproj.io/progressive-result-state'], '') == 'failed'
    ? 'the progressive upgrade failed its assessment'
    : ([valueOr(status.phase, ''), valueOr(status.message, '')] +
       valueOr(status.conditions, []).filter(c, valueOr(c.status, '') == 'False').map(c, valueOr(c.message, '')))
      .filter(s, s != '').join(': ')
- <<: *numaflow
  kind: Vertex
- <<: *numaflow
  kind: MonoVertex
- <<: *numaflow
  kind: InterStepBufferService
