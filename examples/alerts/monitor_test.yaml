# For promtool test rules. Each alert is seen both firing and quiet.
rule_files: [monitor.rules.yaml]
tests:
- interval: 1m
  input_series:
  - {series: celhealth_monitor_leading, values: 1x60}
  - {series: 'celhealth_release_health{kind="HelmRelease",release_namespace="shop",name="web",status="True",reason="Tolerating"}', values: 1x9 stale}
  - {series: 'celhealth_release_health{kind="HelmRelease",release_namespace="shop",name="web",status="False",reason="Failed"}', values: _x10 1x4 stale}
  - {series: 'celhealth_release_health{kind="HelmRelease",release_namespace="shop",name="web",status="False",reason="Recovering"}', values: _x15 1x4 stale}
  alert_rule_test:
  - alertname: CelhealthReleaseUnhealthy
    eval_time: 15m
    exp_alerts:
    - exp_labels: {severity: critical, kind: HelmRelease, release_namespace: shop, name: web}
      exp_annotations: {summary: HelmRelease shop/web is not healthy., description: celhealth releases -n shop gives the cause.}
  promql_expr_test:
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 9m}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 25m}
- interval: 1m
  input_series:
  - {series: celhealth_monitor_leading, values: 1x60}
  - {series: 'celhealth_release_health{name="a",status="Unknown",reason="CannotJudge"}', values: 1x60}
  - {series: 'celhealth_release_health{name="b",status="Unknown",reason="RemoteCluster"}', values: 1x60}
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthReleaseUnknown",alertstate="firing"})', eval_time: 35m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 25m}
# A replica that does not lead is as good as none.
- interval: 1m
  input_series:
  - {series: 'celhealth_monitor_leading{pod="a"}', values: 1x9 stale}
  - {series: 'celhealth_monitor_leading{pod="b"}', values: 0x30}
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthMonitorAbsent",alertstate="firing"})', eval_time: 20m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 12m}
- interval: 1m
  input_series:
  - {series: celhealth_monitor_leading, values: 1x60}
  - {series: celhealth_monitor_failing_watches, values: 1x20 0x40}
  - {series: celhealth_monitor_write_errors_total, values: 0+1x20 20x40}
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname=~"CelhealthMonitorCannot(Watch|Write)",alertstate="firing"})', eval_time: 15m, exp_samples: [{labels: '{}', value: 2}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 40m}
