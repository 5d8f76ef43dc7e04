# Keptn's metrics operator. keptn/lifecycle-toolkit: metrics-operator/api/v1 and
# metrics-operator/controllers/{analysis,metrics}.

- apiVersion: metrics.keptn.sh/v1
  kind: Analysis
  lifecycle: true
  failed: valueOr(status.state, '') == 'Completed' && !valueOr(status.pass, false) && !valueOr(status.warning, false)
  current: valueOr(status.state, '') == 'Completed' && (valueOr(status.pass, false) || valueOr(status.warning, false))
  message: >-
    status.state != 'Completed' ? status.state : valueOr(status.pass, false) ? 'the score passes'
    : valueOr(status.warning, false) ? 'the score passes with a warning' : 'the score is too low: see status.raw'

# A metric that stores its results appends them to intervalResults, where only the last one counts.
- apiVersion: metrics.keptn.sh/v1
  kind: KeptnMetric
  lifecycle: true
  failed: >-
    [[status] + valueOr(status.intervalResults, [])].exists(r, valueOr(r[size(r) - 1].errMsg, '') != '')
  grace: {period: 2m}
  current: >-
    [[status] + valueOr(status.intervalResults, [])].exists(r, string(valueOr(r[size(r) - 1].value, '')) != '')
  message: >-
    [[status] + valueOr(status.intervalResults, [])].map(r, r[size(r) - 1])
    .map(last, valueOr(last.errMsg, '') != '' ? last.errMsg : 'the value is ' + string(last.value))[0]
