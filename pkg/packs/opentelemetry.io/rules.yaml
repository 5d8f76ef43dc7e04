# OpenTelemetry operator: github.com/open-telemetry/opentelemetry-operator at be8944414 (after v0.158.0),
# internal/status/collector and internal/controllers/opentelemetrycollector_controller.go.
# Basis: source

# Ready=True says only that the manifests were applied: readiness is the text "ready/total" in statusReplicas.
# A sidecar has no pods of its own, a DaemonSet may have no eligible node, and before operator 0.125 a DaemonSet had
# no count at all. No ready pod is also how every start looks.
- apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  lifecycle: true
  variables:
  - {name: mode, expression: "valueOr(spec.mode, '')"}
  - {name: count, expression: "valueOr(status.scale.statusReplicas, '')"}
  - {name: counted, expression: "variables.count.matches('^[0-9]+/[0-9]+$')"}
  - {name: ready, expression: "variables.counted ? int(variables.count.split('/')[0]) : 0"}
  - {name: total, expression: "variables.counted ? int(variables.count.split('/')[1]) : 0"}
  # An unmanaged collector's status is frozen: it releases dependants only if it was last seen with all pods ready.
  # Leaving it unmanaged adds one generation that is never observed. Any other is an edit.
  suspended:
    when: >-
      valueOr(spec.managementState, '') == 'unmanaged' && variables.total > 0 && variables.ready == variables.total
      && (!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) + 1 >= metadata.generation)
    status: Current
  failed: isFalse('Ready') || variables.ready == 0 && variables.total > 0
  grace: {period: 5m, since: "isFalse('Ready') ? sinceOf('Ready') : ''"}
  current: >-
    variables.mode == 'sidecar' ? valueOr(status.version, '') != ''
    : variables.count == '' ? variables.mode == 'daemonset' && valueOr(status.image, '') != ''
    : variables.counted && variables.ready == variables.total &&
      (variables.mode == 'daemonset' || variables.ready >= valueOr(spec.replicas, 1))
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  - {apiVersion: apps/v1, kind: DaemonSet, owned: true}
  message: >-
    isFalse('Ready') ? (messageOf('Ready') != '' ? messageOf('Ready') : 'the manifests could not be applied')
    : variables.mode == 'sidecar' ? 'a sidecar, with no pods of its own'
    : variables.count != '' ? variables.count + ' pods ready' : 'the operator has not counted its pods'
