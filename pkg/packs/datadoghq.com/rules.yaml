# Datadog: the DatadogMetric conditions in github.com/DataDog/datadog-operator, and github.com/DataDog/datadog-agent,
# pkg/clusteragent/externalmetrics/model/datadogmetricinternal.go.

# A metric is queried only once an autoscaler refers to it. An inactive one is therefore Current though not Valid, or
# an autoscaler that depends on it could never be applied.
- apiVersion: datadoghq.com/v1alpha1
  kind: DatadogMetric
  lifecycle: true
  failed: isTrue('Error') || (isFalse('Valid') && !isFalse('Active'))
  grace: {period: 5m}
  current: isTrue('Valid') || isFalse('Active')
  message: >-
    isTrue('Error') ? messageOf('Error') : isFalse('Active') ? 'not queried: no autoscaler refers to this metric' :
    isFalse('Valid') ? 'the query has no valid value' : ''
