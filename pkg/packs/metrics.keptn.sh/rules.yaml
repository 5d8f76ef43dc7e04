# Keptn's metrics operator: github.com/keptn/lifecycle-toolkit at 40e195d78 (after v2.5.0), metrics-operator/api/v1 and
# metrics-operator/controllers/{analysis,metrics}.
# Basis: source

- apiVersion: metrics.keptn.sh/v1
  kind: Analysis
  lifecycle: true
  variables:
  - {name: completed, expression: "valueOr(status.state, '') == 'Completed'"}
  - {name: passed, expression: "valueOr(status.pass, false) || valueOr(status.warning, false)"}
  failed: variables.completed && !variables.passed
  deadline: {after: 3h}
  current: variables.completed && variables.passed
  message: >-
    !variables.completed ? 'the analysis is ' + valueOr(status.state, 'Pending')
    : !variables.passed ? 'the score is too low: see status.raw'
    : valueOr(status.pass, false) ? 'the score passes' : 'the score passes with a warning'

# A metric that stores its results appends them to intervalResults, where only the last one counts.
# They stay there when it stops storing them. Each fetch rewrites the time.
# Audit old-error: a failed fetch keeps the last value, and a successful one clears errMsg
- apiVersion: metrics.keptn.sh/v1
  kind: KeptnMetric
  lifecycle: true
  variables:
  - name: results
    expression: "[status] + (valueOr(spec.range.storedResults, 0) > 0 ? valueOr(status.intervalResults, []) : [])"
  - {name: last, expression: "variables.results[size(variables.results) - 1]"}
  - {name: problem, expression: "valueOr(variables.last.errMsg, '')"}
  - {name: value, expression: "string(valueOr(variables.last.value, ''))"}
  failed: variables.problem != ''
  grace: {period: 2m}
  deadline: {after: 1h}
  current: variables.value != ''
  message: "variables.problem != '' ? variables.problem : variables.value != '' ? 'the value is ' + variables.value : 'no value yet'"
