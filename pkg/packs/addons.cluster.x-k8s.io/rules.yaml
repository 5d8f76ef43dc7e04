# Cluster API add-ons. From kubernetes-sigs/cluster-api api/addons/v1beta2 and core/reconcilers/clusterresourceset,
# and kubernetes-sigs/cluster-api-addon-provider-helm api and controllers.
# Both report errors until the workload cluster's API server is up, hence the long windows.

# observedGeneration advances only on success, so Flux's check would hide every error.
# A set that selects no cluster is observed but gets no condition.
- apiVersion: addons.cluster.x-k8s.io/v1beta2
  kind: ClusterResourceSet
  lifecycle: true
  ignoreObservedGeneration: true
  failed: isFalse('ResourcesApplied')
  grace:
    period: 30m
    unless: reasonOf('ResourcesApplied') == 'WrongSecretType'
  current: >-
    valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 1) &&
    !valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'ResourcesApplied' && valueOr(c.status, '') != 'True')
  message: messageOf('ResourcesApplied')

- &proxy
  apiVersion: addons.cluster.x-k8s.io/v1alpha1
  kind: HelmChartProxy
  lifecycle: true
  failed: >-
    valueOr(status.conditions, []).exists(c, valueOr(c.status, '') == 'False' &&
    (valueOr(c.severity, '') == 'Error' || valueOr(c.reason, '').endsWith('Failed')))
  grace: {period: 30m}
  current: isTrue('Ready')
  message: >-
    valueOr(status.conditions, []).filter(c, c.status != 'True' && c.type != 'Paused')
    .map(c, c.type + ': ' + valueOr(c.message, valueOr(c.reason, ''))).join('; ')

- <<: *proxy
  kind: HelmReleaseProxy
