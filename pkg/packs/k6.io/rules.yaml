# k6 Operator: github.com/grafana/k6-operator at e2c9571, api/v1alpha1 and the TestRun controller.
# Basis: source

# `finished` means that the runners have ended, whether or not the test met its thresholds.
# Audit lasts: a soak test may take days
- apiVersion: k6.io/v1alpha1
  kind: TestRun
  lifecycle: true
  variables:
  - {name: stage, expression: "[valueOr(status.stage, ''), 'new'].filter(s, s != '')[0]"}
  failed: variables.stage == 'error'
  current: variables.stage == 'finished'
  causes:
  - {apiVersion: batch/v1, kind: Job, owned: true}
  message: "'the stage is ' + variables.stage"
