rules: [rules.yaml]
tests:
- name: an Analysis ends
  object: {apiVersion: metrics.keptn.sh/v1, kind: Analysis, metadata: {name: slo}, status: {state: Progressing}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {state: Completed}}, expect: {status: Failed, messageContains: too low}}
  - {patch: {status: {warning: true}}, expect: {status: Current, messageContains: warning}}
  - {patch: {status: {warning: null, pass: true}}, expect: {status: Current}}
- name: a KeptnMetric loses its provider
  object: &metric {apiVersion: metrics.keptn.sh/v1, kind: KeptnMetric, metadata: {name: cpu}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {value: '0'}}, expect: {status: Current}}
  - {patch: {status: {errMsg: no such host}}, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, expect: {status: Failed, messageContains: no such host}}
- name: only the last stored result counts
  object: *metric
  patch: {spec: {range: {storedResults: 2}}}
  steps:
  - {patch: {status: {intervalResults: [{errMsg: timeout}, {value: '7'}]}}, expect: {status: Current, messageContains: is 7}}
  - {patch: {status: {intervalResults: [{value: '7'}, {errMsg: timeout}]}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {spec: {range: null}, status: {value: '8'}}, expect: {status: Current, messageContains: is 8}}
