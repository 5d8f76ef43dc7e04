# OpenFaaS. The types are in openfaas/faas-netes, pkg/apis/openfaas/v1. The controller that writes this status is not
# published, so the conditions are those of example objects.
# Basis: examples

# Ready means applied, Healthy that a replica serves. A function that scales to zero wakes on a request; any other
# with no replicas cannot be told from one that has not started.
# Audit old-error: by its examples Stalled is a spec that cannot be applied, which matters while old replicas serve
- apiVersion: openfaas.com/v1
  kind: Function
  lifecycle: true
  suspended:
    when: >-
      valueOr(spec.labels['com.openfaas.scale.zero'], '') == 'true' &&
      isTrue('Ready') && isFalse('Healthy') && valueOr(status.replicas, 0) == 0
    status: Current
  failed: isTrue('Stalled')
  grace: {period: 2m, since: sinceOf('Stalled')}
  deadline: {after: 3h}
  current: isTrue('Ready') && isTrue('Healthy')
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: >-
    [isTrue('Stalled') ? messageOf('Stalled') : isTrue('Ready') ? '' : messageOf('Reconciling'),
    string(valueOr(status.availableReplicas, 0)) + ' of ' + string(valueOr(status.replicas, 0)) + ' replicas available']
    .filter(s, s != '')[0]
