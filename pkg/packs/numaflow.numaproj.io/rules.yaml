# Numaflow: github.com/numaproj/numaflow at 63ba4e8c8, pkg/apis/numaflow/v1alpha1 and pkg/reconciler.
# The label is from numaproj/numaplane: internal/common.
# Basis: source

# A condition is False both while pods start and when they break, so only its age tells them apart. Its time is that
# of the last reconciliation, so the failure is at least that old. Paused is a desired phase, which Numaflow counts
# as healthy. Numaplane labels a child whose progressive upgrade failed.
- &numaflow
  apiVersion: numaflow.numaproj.io/v1alpha1
  kind: Pipeline
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - {name: conditions, expression: "valueOr(status.conditions, [])"}
  - {name: failing, expression: "variables.conditions.filter(c, valueOr(c.status, '') == 'False')"}
  - name: upgradeFailed
    expression: valueOr(metadata.labels['numaplane.numaproj.io/progressive-result-state'], '') == 'failed'
  failed: >-
    variables.phase == 'Failed' || variables.upgradeFailed ||
    size(variables.failing) > 0 && !(variables.phase in ['Pausing', 'Paused'])
  grace:
    period: 10m
    since: "size(variables.failing) > 0 ? valueOr(variables.failing[0].lastTransitionTime, '') : ''"
    unless: variables.upgradeFailed || variables.failing.exists(c, valueOr(c.reason, '') == 'ProgressDeadlineExceeded')
  # The replica counts are those of a Vertex or MonoVertex, whose PodsHealthy is True before any pod exists.
  current: >-
    size(variables.conditions) > 0 && variables.conditions.all(c, valueOr(c.status, '') == 'True') &&
    (variables.phase == 'Paused' ||
     variables.phase == 'Running' && valueOr(status.updatedReadyReplicas, 0) >= valueOr(status.desiredReplicas, 0))
  causes:
  - {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Vertex, owned: true}
  message: >-
    variables.upgradeFailed ? 'the progressive upgrade failed its assessment'
    : ([variables.phase == '' ? 'no phase yet' : variables.phase, valueOr(status.message, '')] +
       variables.failing.map(c, valueOr(c.message, ''))).filter(s, s != '').join(': ')
- <<: *numaflow
  kind: Vertex
  causes: &pods
  - {apiVersion: v1, kind: Pod, owned: true}
- {<<: *numaflow, kind: MonoVertex, causes: *pods}
- <<: *numaflow
  kind: InterStepBufferService
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
