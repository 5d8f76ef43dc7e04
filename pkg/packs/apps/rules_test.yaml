rules: [rules.yaml]
packs: [core]
tests:
- name: a StatefulSet rolls out
  object: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: a, generation: 1}, spec: {replicas: 2}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {observedGeneration: 1, replicas: 2, readyReplicas: 2, updatedReplicas: 1}}
    expect: {status: InProgress, messageContains: '1 updated'}
  - {patch: {spec: {updateStrategy: {rollingUpdate: {partition: 1}}}}, expect: {status: Current}}
  - {patch: {spec: {minReadySeconds: 30}}, expect: {status: InProgress}}
  - {patch: {status: {availableReplicas: 2}}, expect: {status: Current}}
  - {patch: {status: {replicas: 3}}, expect: {status: InProgress}}

- name: OnDelete needs ready pods but not updated ones
  object: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: a, generation: 1}, spec: {updateStrategy: {type: OnDelete}}}
  steps:
  - {patch: {status: {observedGeneration: 1, replicas: 1}}, expect: {status: InProgress}}
  - {patch: {status: {readyReplicas: 1}}, expect: {status: Current}}

- name: a StatefulSet is failed by a Pod of its revision, and only held up by an old one
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: a, uid: u, generation: 1}
    status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, updateRevision: r1}
  related:
  - &crashing
    apiVersion: v1
    kind: Pod
    metadata:
      name: a-0
      labels: {controller-revision-hash: r1, pod-template-generation: '1'}
      ownerReferences: [{kind: StatefulSet, name: a, uid: u}, {kind: DaemonSet, name: a, uid: u}, {kind: ReplicaSet, name: a-1, uid: rs}]
    status: {phase: Running, containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff}}}]}
  steps:
  - expect: {status: InProgress, messageContains: CrashLoopBackOff, requeueAfter: 5m}
  - {at: 5m, expect: {status: Failed, reason: CauseFailed}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: StaleGeneration}}
  - patch: {status: {observedGeneration: 2, updatedReplicas: 0, updateRevision: r2}}
    expect: {status: InProgress, messageContains: 'caused by Pod/a-0'}

- name: a DaemonSet is failed only by a Pod of its revision
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: a, uid: u, generation: 1, annotations: {deprecated.daemonset.template.generation: '1'}}
    status: {observedGeneration: 1, desiredNumberScheduled: 2, updatedNumberScheduled: 1}
  related: [*crashing]
  steps:
  - expect: {status: InProgress, messageContains: CrashLoopBackOff}
  - {at: 5m, expect: {status: Failed, reason: CauseFailed}}
  - patch: {metadata: {generation: 2, annotations: {deprecated.daemonset.template.generation: '2'}}}
    expect: {status: InProgress, reason: StaleGeneration}
  - {patch: {status: {observedGeneration: 2, updatedNumberScheduled: 0}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {spec: {updateStrategy: {type: OnDelete}}}, expect: {status: InProgress, messageContains: 'caused by Pod/a-0'}}
  - {patch: {status: {numberAvailable: 2}}, expect: {status: Current, messageContains: OnDelete}}
  - {patch: {spec: null, status: {desiredNumberScheduled: 0, numberAvailable: 0}}, expect: {status: Current, messageContains: no node}}

- name: a Deployment that crashes after its rollout fails, and the edit that mends it does not
  object: &deployment
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a, uid: u, generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
    status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}
  related:
  - *crashing
  - {apiVersion: v1, kind: Pod, metadata: {name: evicted, ownerReferences: [{kind: ReplicaSet, name: a-1, uid: rs}]}, status: {phase: Failed}}
  - &replicaSet
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: a-1, uid: rs, generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: a, uid: u}]}
    status: {observedGeneration: 1, replicas: 1}
  steps:
  - {patch: {status: {availableReplicas: 1}}, expect: {status: Current, messageContains: 1 of 1 replicas available}}
  - {patch: {status: {availableReplicas: 0}}, expect: {status: InProgress, messageContains: CrashLoopBackOff}}
  - {at: 5m, expect: {status: Failed, reason: CauseFailed, messageContains: 'caused by Pod/a-0'}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: StaleGeneration}}
  # Recreate reports on the new generation before it makes the new revision.
  - {patch: {status: {observedGeneration: 2, updatedReplicas: 0}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {metadata: {annotations: {deployment.kubernetes.io/revision: '2'}}, status: {replicas: 2, updatedReplicas: 1}}
    expect: {status: InProgress, reason: NoMatch, messageContains: old revision}

- name: a ReplicaSet passes over an evicted Pod, and gives a refusal five minutes
  object: *replicaSet
  related:
  - {apiVersion: v1, kind: Pod, metadata: {name: evicted, ownerReferences: [{kind: ReplicaSet, name: a-1, uid: rs}]}, status: {phase: Failed}}
  - {apiVersion: v1, kind: Pod, metadata: {name: next, ownerReferences: [{kind: ReplicaSet, name: a-1, uid: rs}]}, status: {phase: Pending}}
  steps:
  - expect: {status: InProgress, messageContains: 'caused by Pod/next'}
  - {patch: {status: {availableReplicas: 1}}, expect: {status: Current}}
  - patch: {spec: {replicas: 2}, status: {conditions: &refused [{type: ReplicaFailure, status: 'True', reason: FailedCreate, message: exceeded quota}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: exceeded quota}}

- name: a Deployment quotes a refusal, and fails at its progress deadline
  object: *deployment
  steps:
  - {patch: {status: {replicas: 0, updatedReplicas: 0, conditions: *refused}}, expect: {status: InProgress, messageContains: exceeded quota}}
  - patch: {status: {conditions: &timedOut [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}}
    expect: {status: Failed, messageContains: progress deadline exceeded}

- name: a rollback is not failed by the deadline of the revision that it replaces
  object: *deployment
  patch: {status: {replicas: 2, availableReplicas: 1, conditions: *timedOut}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 10s, expect: {status: Failed}}

- name: a Deployment scaled up from zero has its progress deadline too
  object: *deployment
  patch: {spec: {replicas: 0, progressDeadlineSeconds: 60}, status: {replicas: 0, updatedReplicas: 0}}
  steps:
  - expect: {status: Current, messageContains: scaled to zero}
  - patch:
      spec: {replicas: 1}
      status:
        replicas: 1
        updatedReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
        - {type: Available, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}
    expect: {status: InProgress, requeueAfter: 1m}
  - {at: 1m, expect: {status: Failed}}

- name: a paused Deployment is Current only if it has nothing to roll out
  object: *deployment
  patch: {spec: {paused: true}, status: {availableReplicas: 1}}
  steps:
  - expect: {status: Current, messageContains: paused}
  - {patch: {status: {updatedReplicas: 0}}, expect: {status: InProgress, reason: Suspended, messageContains: paused}}
