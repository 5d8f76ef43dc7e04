# Datadog. DataDog/datadog-operator 55db5316: the DatadogMetric conditions. DataDog/datadog-agent 0167253e:
# pkg/clusteragent/externalmetrics/model/datadogmetricinternal.go.
# Basis: source

# A metric is queried only once an autoscaler refers to it. An inactive one is therefore Current though not Valid, or
# an autoscaler that depends on it could never be applied.
- apiVersion: datadoghq.com/v1alpha1
  kind: DatadogMetric
  lifecycle: true
  failed: isTrue('Error') || (isFalse('Valid') && !isFalse('Active'))
  # A new workload has no data points at first. Valid is False from the start, so it dates nothing.
  grace: {period: 5m, since: "isTrue('Error') ? sinceOf('Error') : ''"}
  current: isTrue('Valid') || isFalse('Active')
  message: >-
    isTrue('Error') ? 'error: ' + messageOf('Error') : isFalse('Active') ? 'not queried: no autoscaler refers to this metric' :
    isFalse('Valid') ? 'the query has no valid value' : isTrue('Valid') ? 'the query has a valid value' : 'not queried yet'
