# Numaflow: github.com/numaproj/numaflow at 63ba4e8c8, pkg/apis/numaflow/v1alpha1 and pkg/reconciler.
# The label is from numaproj/numaplane: internal/common.
# Basis: source

# A condition is False both while pods start and when they break, so only its age tells them apart. Its time is that
# of the last reconciliation, so the failure is at least that old. Paused is a desired phase, which Numaflow counts
# as healthy. Numaplane labels a child whose progressive upgrade failed.
# Audit old-error: the label is Numaplane's verdict on this child, whose pods may well run; the upgrade is not promoted
# Audit undated: each reconcile resets the conditions, so the phase Failed comes with one that is not True, and has its time
- &numaflow
  apiVersion: numaflow.numaproj.io/v1alpha1
  kind: Pipeline
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - {name: conditions, expression: "valueOr(status.conditions, [])"}
  - {name: failing, expression: "variables.conditions.filter(c, valueOr(c.status, '') == 'False')"}
  - {name: unmet, expression: "variables.conditions.filter(c, valueOr(c.status, '') != 'True')"}
  # The counts are those of a Vertex or MonoVertex, whose PodsHealthy is True unless a container has an error.
  # updatedReadyReplicas is not counted again once a rollout is done.
  - {name: desired, expression: "valueOr(status.desiredReplicas, 0)"}
  - {name: ready, expression: "valueOr(status.readyReplicas, 0)"}
  - {name: podsUp, expression: "variables.ready >= variables.desired && valueOr(status.updatedReadyReplicas, 0) >= variables.desired"}
  - name: upgradeFailed
    expression: valueOr(metadata.labels['numaplane.numaproj.io/progressive-result-state'], '') == 'failed'
  failed: >-
    variables.phase == 'Failed' || variables.upgradeFailed ||
    size(variables.failing) > 0 && !(variables.phase in ['Pausing', 'Paused'])
  grace:
    period: 10m
    since: "size(variables.unmet) > 0 ? valueOr(variables.unmet[0].lastTransitionTime, '') : valueOr(status.lastUpdated, '')"
    unless: variables.upgradeFailed || variables.failing.exists(c, valueOr(c.reason, '') == 'ProgressDeadlineExceeded')
  deadline: {after: 3h}
  current: >-
    size(variables.conditions) > 0 && size(variables.unmet) == 0 &&
    (variables.phase == 'Paused' || variables.phase == 'Running' && variables.podsUp)
  # A Pipeline takes its vertices for healthy without counting their ready pods.
  causes:
  - &vertices {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Vertex, owned: true}
  - <<: *vertices
    when: variables.phase == 'Running' && size(variables.unmet) == 0
    where: valueOr(cause.status.readyReplicas, 0) < valueOr(cause.status.desiredReplicas, 0)
    effect: Hold
  message: >-
    variables.upgradeFailed ? 'the progressive upgrade failed its assessment'
    : ([variables.phase == '' ? 'no phase yet' : variables.phase, valueOr(status.message, ''),
       variables.ready < variables.desired ? string(variables.ready) + ' of ' + string(variables.desired) + ' pods ready' : ''] +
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
