# OpenTelemetry operator: github.com/open-telemetry/opentelemetry-operator at be8944414 (after v0.158.0),
# internal/status/collector and internal/controllers/opentelemetrycollector_controller.go.
# Basis: source

# Ready=True says only that the manifests were applied: readiness is the text "ready/total" in statusReplicas.
# A sidecar has no pods of its own, a DaemonSet may have no eligible node, and before operator 0.125 a DaemonSet had
# no count at all. No ready pod is also how every start looks.
# Audit undated: the count of ready pods has no time, and Ready stays True when it falls to zero
# Audit old-error: each successful reconcile sets Ready to True; beside an error, the count is that of the last good spec
- apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: mode, expression: "valueOr(spec.mode, '')"}
  - {name: count, expression: "valueOr(status.scale.statusReplicas, '')"}
  - {name: counted, expression: "variables.count.matches('^[0-9]+/[0-9]+$')"}
  - {name: ready, expression: "variables.counted ? int(variables.count.split('/')[0]) : 0"}
  - {name: total, expression: "variables.counted ? int(variables.count.split('/')[1]) : 0"}
  # An unmanaged collector's status is frozen. Leaving it unmanaged adds one generation that is never observed.
  - {name: unmanaged, expression: "valueOr(spec.managementState, '') == 'unmanaged'"}
  - {name: observed, expression: "valueOr(status.observedGeneration, 0)"}
  # Older operators write no generation, only the image of the workload's first container.
  - name: newImage
    expression: >-
      variables.mode != 'sidecar' && size(valueOr(spec.additionalContainers, [])) == 0
      && valueOr(spec.image, '') != '' && !(valueOr(status.image, '') in ['', spec.image])
  - name: stale
    expression: >-
      variables.observed == 0 ? variables.newImage
      : variables.observed + (variables.unmanaged ? 1 : 0) < valueOr(metadata.generation, 0)
  suspended: {when: variables.unmanaged, status: Keep}
  inProgress: variables.stale
  failed: isFalse('Ready') || variables.ready == 0 && variables.total > 0
  grace: {period: 5m, since: "isFalse('Ready') ? sinceOf('Ready') : ''"}
  deadline: {after: 3h}
  current: >-
    variables.mode == 'sidecar' ? valueOr(status.version, '') != ''
    : variables.count == '' ? variables.mode == 'daemonset' && valueOr(status.image, '') != ''
    : variables.counted && variables.ready == variables.total &&
      (variables.mode == 'daemonset' || variables.ready >= valueOr(spec.replicas, 1))
  # Just after an edit, the count is still that of the old pods.
  causes:
  - &workload {apiVersion: apps/v1, kind: Deployment, owned: true, when: '!variables.stale', effect: Hold}
  - {<<: *workload, kind: StatefulSet}
  - {<<: *workload, kind: DaemonSet}
  message: >-
    variables.stale ? 'the operator has not applied this spec yet'
    : isFalse('Ready') ? (messageOf('Ready') != '' ? messageOf('Ready') : 'the manifests could not be applied')
    : variables.mode == 'sidecar' ? 'a sidecar, with no pods of its own'
    : variables.count != '' ? variables.count + ' pods ready' : 'the operator has not counted its pods'
