# Prometheus alerts for celhealth monitor. Those on the History and the central
# rules, in celhealth.rules.yaml, apply to it too.
groups:
- name: celhealth-monitor
  rules:
  - alert: CelhealthReleaseUnhealthy
    # Without the reason and the Pod, so that neither restarts the alert.
    expr: max by (kind, release_namespace, name) (celhealth_release_health{status="False"}) == 1
    for: 1m
    labels: {severity: critical}
    annotations:
      summary: '{{ $labels.kind }} {{ $labels.release_namespace }}/{{ $labels.name }} is not healthy.'
      description: celhealth releases -n {{ $labels.release_namespace }} gives the cause.
  - alert: CelhealthReleaseUnknown
    expr: max by (kind, release_namespace, name) (celhealth_release_health{status="Unknown",reason!="RemoteCluster"}) == 1
    for: 30m
    labels: {severity: warning}
    annotations:
      summary: The health of {{ $labels.kind }} {{ $labels.release_namespace }}/{{ $labels.name }} is not known.
      description: celhealth releases -n {{ $labels.release_namespace }} says why.
  - alert: CelhealthMonitorAbsent
    expr: absent(celhealth_monitor_leading == 1)
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: No monitor is judging the releases. Their conditions are old, and gates stay shut after the next apply.
  - alert: CelhealthMonitorCannotWatch
    expr: celhealth_monitor_failing_watches > 0
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: The monitor cannot watch some kinds. Its log names them.
  - alert: CelhealthMonitorCannotWrite
    expr: increase(celhealth_monitor_write_errors_total[5m]) > 0
    for: 10m
    labels: {severity: critical}
    annotations:
      summary: The monitor cannot write some conditions, so they are old. Its log says why.
