# Cluster API bootstrap configurations: github.com/kubernetes-sigs/cluster-api v1.14.0, api/bootstrap/kubeadm/v1beta2
# and bootstrap/kubeadm/reconcilers; and github.com/rancher/cluster-api-provider-rke2 at c8a3286, bootstrap.
# Basis: source
#
# The cluster.x-k8s.io pack explains how the API versions report errors and generations.

# Basis: recording (Cluster API v1.14.0)
# Audit old-error: the conditions that carry these errors become True before the data is written; failureMessage is terminal
- &config
  apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - name: conditions
    expression: >-
      valueOr(status.conditions, []) + valueOr(status.v1beta2.conditions, [])
      + valueOr(status.deprecated.v1beta1.conditions, [])
  - name: observed
    expression: "!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation"
  - name: generations
    expression: >-
      variables.conditions.filter(c, valueOr(c.observedGeneration, 0) > 0 && valueOr(c.type, '') != 'Paused')
      .map(c, c.observedGeneration)
  - name: attempted
    expression: variables.observed || variables.generations == [] || metadata.generation in variables.generations
  - {name: failure, expression: "valueOr(status.failureMessage, '')"}
  - {name: created, expression: "valueOr(status.initialization.dataSecretCreated, valueOr(status.ready, false))"}
  - name: errors
    expression: variables.conditions.filter(c, valueOr(c.reason, '').matches('(GenerationFailed|Corrupted|InternalError)$'))
  - name: errorTimes
    expression: variables.errors.filter(c, valueOr(c.lastTransitionTime, '') != '').map(c, c.lastTransitionTime)
  - name: firstError
    expression: variables.errorTimes.filter(t, variables.errorTimes.all(u, t <= u))[?0].orValue('')
  - name: paused
    expression: >-
      'cluster.x-k8s.io/paused' in valueOr(metadata.annotations, {})
      || anyGeneration(isTrue('Paused') || isTrue(status.v1beta2.conditions, 'Paused'))
  suspended: {when: variables.paused, status: Keep}
  inProgress: "!variables.attempted"
  failed: variables.failure != '' || variables.errors != []
  grace: {period: 3m, since: variables.firstError, unless: variables.failure != ''}
  deadline: {after: 12h}
  current: variables.observed && variables.created && !isFalse('Ready')
  # The last error is the one in the v1beta1 mirror, which has the details.
  message: >-
    ([variables.created ? 'the bootstrap data is written' : 'no bootstrap data yet',
    valueOr(status.failureMessage, valueOr(status.deprecated.v1beta1.failureMessage, ''))]
    + (variables.errors != [] ? [variables.errors[size(variables.errors) - 1]]
      : valueOr(status.conditions, []).filter(c, valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') != 'True'))
    .map(c, valueOr(c.type, '') + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'no reason given')))
    + [variables.observed ? '' : 'this generation has not been reconciled yet']).filter(s, s != '').join('; ')

- <<: *config
  kind: RKE2Config
