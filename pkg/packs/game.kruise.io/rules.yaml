# OpenKruiseGame. openkruise/kruise-game d76ace21: apis/v1alpha1 and pkg/controllers/gameserver.
# Basis: source

# NotReady and PodNormal=False also describe a pod that is starting, so they fail only with a back-off.
# Audit old-error: each sync copies the Pod's whole status, so podStatus is never older than the state
- apiVersion: game.kruise.io/v1alpha1
  kind: GameServer
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.currentState, 'Unknown')"}
  - name: backingOff
    expression: variables.state != 'Ready' && isFalse('PodNormal') && reasonOf('PodNormal').contains('BackOff')
  - {name: podUnready, expression: "['Ready', 'KruisePodReady'].filter(t, isFalse(status.podStatus.conditions, t))"}
  suspended: {when: "variables.state in ['PreUpdate', 'PreDelete']", status: InProgress}
  failed: variables.state == 'Crash' || variables.backingOff || variables.state == 'Ready' && size(variables.podUnready) > 0
  grace:
    period: 2m
    since: >-
      variables.state == 'Crash' ? valueOr(status.lastTransitionTime, '') : variables.backingOff ? sinceOf('PodNormal')
      : sinceOf(status.podStatus.conditions, variables.podUnready[0])
  deadline: {after: 3h}
  current: variables.state == 'Ready'
  message: >-
    isFalse('PodNormal') ? variables.state + ': ' + messageOf('PodNormal')
    : size(variables.podUnready) > 0 ? 'the pod is not ready' : variables.state
  causes:
  - {apiVersion: v1, kind: Pod, refs: metadata.name}

- apiVersion: game.kruise.io/v1alpha1
  kind: GameServerSet
  lifecycle: true
  variables:
  - {name: observed, expression: "valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 1)"}
  - {name: wanted, expression: "valueOr(spec.replicas, 1)"}
  - {name: updatedReady, expression: "valueOr(status.updatedReadyReplicas, 0)"}
  - {name: partition, expression: "valueOr(spec.updateStrategy.rollingUpdate.partition, 0)"}
  - name: held
    expression: >-
      variables.observed && valueOr(status.readyReplicas, 0) >= variables.wanted &&
      (valueOr(spec.updateStrategy.type, '') == 'OnDelete' ||
       variables.partition > 0 && variables.updatedReady >= variables.wanted - variables.partition)
  - name: rolledOut
    expression: variables.observed && variables.updatedReady >= variables.wanted
  # A lifecycle hook keeps a server at its old revision until its game is over.
  - name: paused
    expression: >-
      valueOr(spec.updateStrategy.rollingUpdate.paused, false) ||
      has(spec.lifecycle) && valueOr(status.readyReplicas, 0) >= variables.wanted
  suspended: {when: variables.held || variables.paused && !variables.rolledOut, status: Keep}
  deadline: {after: 3h}
  current: variables.rolledOut || variables.held
  message: >-
    string(variables.updatedReady) + ' of ' + string(variables.wanted) + ' servers updated and ready' +
    (valueOr(spec.updateStrategy.rollingUpdate.paused, false) ? '; updates are paused' : '')
  causes:
  - {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, owned: true}
