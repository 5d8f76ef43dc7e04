# For promtool test rules. Each alert is seen both firing and quiet.
rule_files: [celhealth.rules.yaml]
tests:
- interval: 1m
  input_series: [{series: 'celhealth_shadow_waits_total{worse="true"}', values: _x9 1x80}]
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthEnforcingWouldBeWorse",alertstate="firing"})', eval_time: 15m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 80m}
- interval: 1m
  input_series: [{series: 'celhealth_verdicts_total{mode="enforce",reason="SettleCutShort"}', values: _x9 1x80}]
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthSettleCutShort",alertstate="firing"})', eval_time: 15m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 80m}
- interval: 1m
  input_series: [{series: 'celhealth_shadow_disagreements_total{status="Failed"}', values: _x9 1x80}]
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthShadowDisagrees",alertstate="firing"})', eval_time: 15m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 80m}
- interval: 1m
  input_series: [{series: 'celhealth_windows_past_timeout_total{mode="enforce"}', values: 1x70 2x20}]
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthTimeoutTooShort",alertstate="firing"})', eval_time: 75m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 65m}
- interval: 1m
  input_series: [{series: 'celhealth_open_windows{window="grace"}', values: 3x9 4x20}]
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthManyOpenWindows",alertstate="firing"})', eval_time: 20m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 12m}
- interval: 1m
  input_series: [{series: 'celhealth_verdicts_total{mode="enforce",status="Unknown"}', values: 0+1x60}]
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthObjectsUnknown",alertstate="firing"})', eval_time: 45m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 20m}
- interval: 1m
  input_series: [{series: 'celhealth_ignored_annotations_total', values: 0x9 1x20}]
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthAnnotationIgnored",alertstate="firing"})', eval_time: 15m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 5m}
- interval: 1m
  input_series: [{series: 'celhealth_central_rules_failing', values: 0x9 1x20}]
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthCentralRulesFailing",alertstate="firing"})', eval_time: 20m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 12m}
- interval: 1m
  input_series: [{series: 'celhealth_history_store_failing', values: 0x9 1x30}]
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthHistoryNotSaved",alertstate="firing"})', eval_time: 30m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 20m}
- interval: 1m
  input_series: [{series: 'celhealth_history_losses_total', values: 0x9 1x30}]
  promql_expr_test:
  - {expr: 'count(ALERTS{alertname="CelhealthHistoryFull",alertstate="firing"})', eval_time: 15m, exp_samples: [{labels: '{}', value: 1}]}
  - {expr: 'ALERTS{alertstate="firing"}', eval_time: 35m}
