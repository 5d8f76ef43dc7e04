# Cluster API add-ons: github.com/kubernetes-sigs/cluster-api v1.14.0, api/addons/v1beta2 and
# core/reconcilers/clusterresourceset; and github.com/kubernetes-sigs/cluster-api-addon-provider-helm at 8c58141, api
# and controllers.
# Basis: source
#
# Both report errors until the workload cluster's API server is up, hence the long windows. resetAfter is shorter,
# so that a later blip is not taken for more of the same.

# observedGeneration advances only on success, so Flux's check would hide every error.
# Basis: recording (Cluster API v1.14.0)
- apiVersion: addons.cluster.x-k8s.io/v1beta2
  kind: ClusterResourceSet
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: observed, expression: "valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 1)"}
  # A set that selects no cluster is observed but gets no condition.
  - {name: reported, expression: "valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'ResourcesApplied')"}
  # v1beta2 points to the controller's log, where its mirror has the error itself.
  - name: error
    expression: >-
      [messageOf(status.deprecated.v1beta1.conditions, 'ResourcesApplied'), messageOf('ResourcesApplied'),
      'the resources were not applied'].filter(s, s != '')[0]
  # Where the condition has no generation, an error after an edit may be the one that the edit mends.
  - name: ofThisSpec
    expression: >-
      variables.observed || valueOr(metadata.generation, 1) == 1
      || (valueOr(status.conditions, []) + valueOr(status.v1beta2.conditions, []))
      .exists(c, valueOr(c.type, '') == 'ResourcesApplied' && valueOr(c.observedGeneration, 0) == metadata.generation)
  - &paused
    name: paused
    expression: >-
      'cluster.x-k8s.io/paused' in valueOr(metadata.annotations, {})
      || anyGeneration(isTrue('Paused') || isTrue(status.v1beta2.conditions, 'Paused'))
  suspended: &pause {when: variables.paused, status: Keep}
  failed: isFalse('ResourcesApplied')
  grace:
    period: 30m
    resetAfter: 1m
    since: sinceOf('ResourcesApplied')
    unless: reasonOf('ResourcesApplied') == 'WrongSecretType' && variables.ofThisSpec
  deadline: {after: 1h}
  current: variables.observed && (!variables.reported || anyGeneration(isTrue('ResourcesApplied')))
  message: >-
    anyGeneration(isFalse('ResourcesApplied')) ? variables.error
    : !variables.observed ? 'this generation has not been reconciled yet'
    : variables.reported ? 'the resources are applied' : 'no cluster is selected'
  # A ConfigMap or Secret that does not exist is skipped, and the set still reports that it is applied. Another
  # controller may write it while the cluster comes up.
  causes:
  - {apiVersion: v1, kind: ConfigMap, refs: "valueOr(spec.resources, [])", effect: Hold, window: 30m}

- &proxy
  apiVersion: addons.cluster.x-k8s.io/v1alpha1
  kind: HelmReleaseProxy
  lifecycle: true
  variables:
  - name: unmet
    expression: valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True' && valueOr(c.type, '') != 'Paused')
  - name: errors
    expression: variables.unmet.filter(c, valueOr(c.severity, '') == 'Error' || valueOr(c.reason, '').endsWith('Failed'))
  - *paused
  suspended: *pause
  failed: variables.errors != []
  grace: {period: 30m, resetAfter: 5m, since: "valueOr(variables.errors[0].lastTransitionTime, '')"}
  deadline: {after: 12h}
  current: isTrue('Ready')
  message: >-
    variables.unmet == [] ? (isTrue('Ready') ? 'released' : 'waiting for the controller to report on this generation')
    : (variables.errors != [] ? variables.errors : variables.unmet)
    .map(c, valueOr(c.type, '') + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'no reason given')))
    .join('; ')

# Its conditions sum up those of its releases under a general reason, which does not tell an error from a wait.
- <<: *proxy
  kind: HelmChartProxy
  causes:
  - {apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmReleaseProxy, owned: true, effect: Fail}
