# OpenTelemetry operator: github.com/open-telemetry/opentelemetry-operator, internal/status/collector,
# internal/controllers/opentelemetrycollector_controller.go and CHANGELOG.md.

# Ready=True says only that the manifests were applied: readiness is the text "ready/total" in statusReplicas.
# A sidecar has no pods of its own, a DaemonSet may have no eligible node, and before operator 0.125 a DaemonSet had
# no count at all. No ready pod is also how every start looks, hence the long grace.
- apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  lifecycle: true
  # An unmanaged collector's status is frozen: it releases dependants only if it was last seen with all pods ready.
  suspended:
    when: >-
      valueOr(spec.managementState, '') == 'unmanaged' && valueOr(status.scale.replicas, 0) > 0 &&
      valueOr(status.scale.statusReplicas, '').startsWith(string(status.scale.replicas) + '/')
    status: Current
  failed: isFalse('Ready') || valueOr(status.scale.statusReplicas, '').matches('^0/[1-9]')
  grace: {period: 10m}
  current: >-
    valueOr(spec.mode, '') == 'sidecar' ? valueOr(status.version, '') != '' :
    valueOr(status.scale.statusReplicas, '') == '' ?
    valueOr(spec.mode, '') == 'daemonset' && valueOr(status.image, '') != '' :
    [status.scale.statusReplicas.split('/')].exists(n, n.size() == 2 && n[0] == n[1] && n[0].matches('^[0-9]+$') &&
    (valueOr(spec.mode, '') == 'daemonset' || int(n[0]) >= valueOr(spec.replicas, 1)))
  message: >-
    isFalse('Ready') ? messageOf('Ready') :
    valueOr(status.scale.statusReplicas, '') != '' ? status.scale.statusReplicas + ' pods ready' : ''
