# OpenKruiseGame. openkruise/kruise-game: apis/v1alpha1 and pkg/controllers/gameserver.

# NotReady and PodNormal=False also describe a pod that is starting, so they fail only with a back-off.
- apiVersion: game.kruise.io/v1alpha1
  kind: GameServer
  lifecycle: true
  failed: >-
    valueOr(status.currentState, '') == 'Crash' ||
    valueOr(status.currentState, '') != 'Ready' && isFalse('PodNormal') && reasonOf('PodNormal').contains('BackOff') ||
    valueOr(status.currentState, '') == 'Ready' &&
    ['Ready', 'KruisePodReady'].exists(t, isFalse(status.podStatus.conditions, t))
  grace: {period: 2m}
  current: valueOr(status.currentState, '') == 'Ready'
  message: >-
    isFalse('PodNormal') ? status.currentState + ': ' + messageOf('PodNormal')
    : ['Ready', 'KruisePodReady'].exists(t, isFalse(status.podStatus.conditions, t)) ? 'the pod is not ready'
    : status.currentState

- apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  lifecycle: true
  suspended:
    when: >-
      valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 1) &&
      valueOr(status.readyReplicas, 0) >= valueOr(spec.replicas, 1) &&
      (valueOr(spec.updateStrategy.rollingUpdate.paused, false) || valueOr(spec.updateStrategy.type, '') == 'OnDelete' ||
       valueOr(spec.updateStrategy.rollingUpdate.partition, 0) > 0 &&
       valueOr(status.updatedReadyReplicas, 0) >= valueOr(spec.replicas, 1) - spec.updateStrategy.rollingUpdate.partition)
    status: Current
  current: >-
    valueOr(status.observedGeneration, 0) > 0 && valueOr(status.updatedReadyReplicas, 0) >= valueOr(spec.replicas, 1)
  message: >-
    string(valueOr(status.updatedReadyReplicas, 0)) + ' of ' + string(valueOr(spec.replicas, 1)) + ' servers updated and ready'
