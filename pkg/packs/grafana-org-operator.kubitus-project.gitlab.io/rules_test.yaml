rules: [rules.yaml]
tests:
- name: GrafanaInstance
  object: {apiVersion: grafana-org-operator.kubitus-project.gitlab.io/v1beta1, kind: GrafanaInstance, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &ready
  - expect: {status: InProgress}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: Unreachable, message: no such host,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no such host}
  - {at: 3m, expect: {status: Failed, messageContains: no such host}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: GrafanaOrg
  object: {apiVersion: grafana-org-operator.kubitus-project.gitlab.io/v1beta1, kind: GrafanaOrg, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *ready
