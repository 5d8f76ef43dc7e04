# Datadog. DataDog/datadog-operator 55db5316: the DatadogMetric conditions. DataDog/datadog-agent 0167253e:
# pkg/clusteragent/externalmetrics/model/datadogmetricinternal.go.
# Basis: source

# A metric is queried only once an autoscaler refers to it. An inactive one is therefore Current though not Valid, or
# an autoscaler that depends on it could never be applied.
# Audit old-error: a query that cannot be resolved fails an inactive metric too, until an edit mends it
- apiVersion: datadoghq.com/v1alpha1
  kind: DatadogMetric
  lifecycle: true
  variables:
  # The error of the last query stays on a metric that has become inactive. A query is resolved even then.
  - {name: erring, expression: "isTrue('Error') && (!isFalse('Active') || messageOf('Error').startsWith('Cannot resolve query'))"}
  failed: variables.erring || isFalse('Valid') && !isFalse('Active')
  # A new workload has no data points at first. Valid is False from the start, and matters only from activation.
  grace:
    period: 5m
    since: "variables.erring ? sinceOf('Error') : sinceOf('Active') > sinceOf('Valid') ? sinceOf('Active') : sinceOf('Valid')"
  deadline: {after: 1h}
  current: isTrue('Valid') || isFalse('Active')
  message: >-
    variables.erring ? 'error: ' + messageOf('Error') : isFalse('Active') ? 'not queried: no autoscaler refers to this metric' :
    isFalse('Valid') ? 'the query has no valid value' : isTrue('Valid') ? 'the query has a valid value' : 'not queried yet'
