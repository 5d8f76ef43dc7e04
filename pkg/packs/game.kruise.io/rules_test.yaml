rules: [rules.yaml]
tests:
- name: a GameServer starts, is withdrawn and crashes
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServer, metadata: {name: arena-0}}
  steps:
  - patch: {status: {currentState: Creating, lastTransitionTime: '2026-01-01T00:00:00Z',
      conditions: [{type: PodNormal, status: 'False', reason: ContainersNotReady}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {currentState: Ready, conditions: null}}, expect: {status: Current}}
  - patch: {status: {podStatus: {conditions: [{type: KruisePodReady, status: 'False'}]}}}
    expect: {status: InProgress, reason: Grace, messageContains: pod is not ready}
  - at: 2m
    patch: {status: {currentState: NotReady, conditions: [{type: PodNormal, status: 'False', reason: CrashLoopBackOff, message: restarting}]}}
    expect: {status: Failed, messageContains: restarting}
  - {patch: {status: {currentState: Crash, conditions: null}}, expect: {status: Failed}}
- name: a GameServerSet rolls out and stops at its partition
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServerSet, metadata: {name: arena, generation: 1}, spec: {replicas: 4}}
  steps:
  - {patch: {status: {observedGeneration: 1, readyReplicas: 4, updatedReadyReplicas: 1}}, expect: {status: InProgress, messageContains: 1 of 4}}
  - {patch: {spec: {updateStrategy: {rollingUpdate: {partition: 3}}}}, expect: {status: Current, reason: Suspended}}
  - {patch: {spec: {updateStrategy: null}, status: {updatedReadyReplicas: 4}}, expect: {status: Current, reason: Matched}}
- name: a GameServer is explained by its pod
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServer, metadata: {name: a, namespace: shop},
    status: {lastTransitionTime: '2026-01-01T00:00:00Z'}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: a, namespace: shop}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/a}
- name: a paused GameServerSet waits while it has old pods
  object:
    apiVersion: game.kruise.io/v1alpha1
    kind: GameServerSet
    metadata: {name: a, generation: 1}
    spec: {replicas: 2, updateStrategy: {rollingUpdate: {paused: true}}}
    status: {observedGeneration: 1, readyReplicas: 2, updatedReadyReplicas: 2}
  steps:
  - expect: {status: Current}
  - patch: {status: {updatedReadyReplicas: 1}}
    expect: {status: InProgress, reason: Suspended, messageContains: updates are paused}
  - {patch: {spec: {updateStrategy: null, lifecycle: {}}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {readyReplicas: 1}}, expect: {status: InProgress, reason: NoMatch}}
- name: the first status of a GameServer comes before its Pod runs
  object: &server {apiVersion: game.kruise.io/v1alpha1, kind: GameServer, metadata: {name: a}, status: {lastTransitionTime: '2026-01-01T00:00:00Z'}}
  patch: {status: {currentState: Creating, podStatus: {phase: Pending}}}
  expect: {status: InProgress}
- name: a GameServer with every Pod down is NotReady
  object: *server
  patch: {status: {currentState: NotReady, podStatus: {phase: Running, conditions: [{type: Ready, status: 'False'}]}}}
  expect: {status: InProgress}
- name: a GameServer that a lifecycle hook holds is paused
  object: *server
  patch: {status: {currentState: PreUpdate}}
  expect: {status: InProgress, reason: Suspended}
- name: the first status of a GameServerSet has no ready Pod
  object: &gameServerSet {apiVersion: game.kruise.io/v1alpha1, kind: GameServerSet, metadata: {name: a, generation: 1}, spec: {replicas: 2}}
  patch: {status: {observedGeneration: 1, replicas: 2, currentReplicas: 0, readyReplicas: 0}}
  expect: {status: InProgress}
- name: a GameServerSet with every Pod down waits for them
  object: *gameServerSet
  patch: {status: {observedGeneration: 1, replicas: 2, currentReplicas: 2, updatedReplicas: 2, readyReplicas: 0}}
  expect: {status: InProgress}
