# Prometheus alerts for a controller that uses pkg/fluxhost. For the Prometheus
# Operator, these groups are the spec of a PrometheusRule.
groups:
- name: celhealth
  rules:
  - alert: CelhealthEnforcingWouldBeWorse
    # The second half catches a series that has only just appeared.
    expr: >-
      increase(celhealth_shadow_waits_total{worse="true"}[1h]) > 0
      or (celhealth_shadow_waits_total{worse="true"} unless celhealth_shadow_waits_total offset 1h)
    labels: {severity: warning}
    annotations:
      summary: Flux passed a release that enforcing would have failed, or might have.
      description: Warning Events with the reason HealthShadowOutcome name the releases.
  - alert: CelhealthSettleCutShort
    expr: >-
      increase(celhealth_verdicts_total{mode="enforce",reason="SettleCutShort"}[30m]) > 0
      or (celhealth_verdicts_total{mode="enforce",reason="SettleCutShort"} unless celhealth_verdicts_total offset 30m)
    labels: {severity: info}
    annotations:
      summary: A {{ $labels.kind }} passed before it had settled, since its wait was ending.
      description: Events with the reason HealthSettleCutShort name it.
  - alert: CelhealthShadowDisagrees
    expr: >-
      increase(celhealth_shadow_disagreements_total{status=~"Failed|Unknown"}[1h]) > 0
      or (celhealth_shadow_disagreements_total{status=~"Failed|Unknown"} unless celhealth_shadow_disagreements_total offset 1h)
    labels: {severity: info}
    annotations:
      summary: In enforce mode a {{ $labels.kind }} would be {{ $labels.status }}, where Flux says {{ $labels.flux_status }}.
      description: Events with the reason HealthShadowDiffers name the releases.
  - alert: CelhealthTimeoutTooShort
    expr: >-
      increase(celhealth_windows_past_timeout_total{mode="enforce"}[30m]) > 0
      or (celhealth_windows_past_timeout_total{mode="enforce"} unless celhealth_windows_past_timeout_total offset 30m)
    labels: {severity: warning}
    annotations:
      summary: A release may time out while a {{ $labels.kind }} is still inside its window.
      description: Events with the reason HealthTimeoutTooShort give the timeout that would do. Do not edit the release while it waits.
  - alert: CelhealthManyOpenWindows
    # 4 is the default of --concurrent.
    expr: sum without (window) (celhealth_open_windows) >= 4
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: '{{ $value }} objects are inside a window. Their releases may be holding every worker.'
  - alert: CelhealthObjectsUnknown
    expr: increase(celhealth_verdicts_total{mode="enforce",status="Unknown"}[30m]) > 0
    for: 30m
    labels: {severity: warning}
    annotations:
      summary: A {{ $labels.kind }} keeps being Unknown, for the reason {{ $labels.reason }}.
  - alert: CelhealthAnnotationIgnored
    expr: increase(celhealth_ignored_annotations_total[1h]) > 0
    labels: {severity: info}
    annotations:
      summary: A release has an annotation that is misspelt, or that would stall it in enforce mode.
      description: Events with the reason HealthAnnotationIgnored name it.
  - alert: CelhealthCentralRulesFailing
    expr: celhealth_central_rules_failing == 1
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: The central health rules are faulty or cannot be read. The controller's log says why.
  - alert: CelhealthHistoryNotSaved
    expr: celhealth_history_store_failing == 1 or celhealth_history_store_dropped_timers > 0
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: Grace windows will start again at the next restart. The controller's log says why.
  - alert: CelhealthHistoryFull
    expr: increase(celhealth_history_losses_total[15m]) > 0
    labels: {severity: warning}
    annotations:
      summary: The History is full, so some failing objects get no grace window, or lose theirs.
