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

- name: a ReplicaSet that is being deleted does not fail its Deployment
  object: *deployment
  related:
  - &invalid {<<: *crashing, status: {phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: InvalidImageName}}}]}}
  - *replicaSet
  steps:
  - expect: {status: Failed, reason: CauseFailed}
  - related:
    - *invalid
    - <<: *replicaSet
      metadata:
        name: a-1
        uid: rs
        deletionTimestamp: '2026-01-01T00:00:00Z'
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences: [{kind: Deployment, name: a, uid: u}]
    expect: {status: InProgress, reason: NoMatch}

- name: a Pod that is being deleted does not fail its ReplicaSet
  object: *replicaSet
  related:
  - &leaving
    <<: *invalid
    metadata:
      name: a-0
      deletionTimestamp: '2026-01-01T00:00:00Z'
      labels: {controller-revision-hash: r1, pod-template-generation: '1'}
      ownerReferences: [{kind: StatefulSet, name: a, uid: u}, {kind: DaemonSet, name: a, uid: u}, {kind: ReplicaSet, name: a-1, uid: rs}]
  expect: {status: InProgress, reason: NoMatch}

- name: a Pod that is being deleted does not fail its DaemonSet
  object: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: a, uid: u}, status: {observedGeneration: 1, desiredNumberScheduled: 1, updatedNumberScheduled: 1}}
  related: [*leaving]
  expect: {status: InProgress, reason: NoMatch}

- name: a Pod that is being deleted on a live Node does not fail its StatefulSet
  object: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: a, uid: u}, status: {observedGeneration: 1, replicas: 1, updateRevision: r1}}
  related: [*leaving]
  expect: {status: InProgress, reason: NoMatch}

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

# The controller gives the good ReplicaSet the next revision one pass before it gives it to the Deployment.
- name: a rollback is not failed by the ReplicaSet whose revision the Deployment still carries
  object: *deployment
  patch: {spec: {template: &bad {spec: {containers: [{image: 'web:2'}]}}}, status: {replicas: 2}}
  related: [*crashing, {<<: *replicaSet, spec: {template: *bad}}]
  steps:
  - expect: {status: InProgress}
  - {at: 5m, expect: {status: Failed, reason: CauseFailed}}
  - patch: {metadata: {generation: 2}, spec: {template: {spec: {containers: [{image: 'web:1'}]}}}, status: {observedGeneration: 2}}
    expect: {status: InProgress, reason: NoMatch}

# A rollback makes no ReplicaSet, so it leaves the conditions as they were.
- name: a rollback gets a progress deadline of its own
  object: *deployment
  patch:
    metadata:
      generation: 2
      managedFields: [{manager: helm, time: '2026-01-01T00:00:00Z', fieldsV1: {'f:spec': {'f:template': {}}}}]
    status: {observedGeneration: 2}
  steps:
  - patch: {status: {updatedReplicas: 0, conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - patch:
      status:
        updatedReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
        - {type: Available, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}
    expect: {status: InProgress, requeueAfter: 10m}
  - {at: 10m, expect: {status: Failed, reason: Expired}}

- name: a ReplicaSet is not failed by a Pod that it is about to remove
  object: *replicaSet
  related: [*crashing, {apiVersion: v1, kind: Pod, metadata: {name: evicted, ownerReferences: [{kind: ReplicaSet, name: a-1, uid: rs}]}, status: {phase: Failed}}]
  steps:
  - {patch: {spec: {replicas: 2}, status: {replicas: 2, availableReplicas: 1}}, expect: {status: InProgress}}
  - {at: 5m, expect: {status: Failed}}
  - {patch: {spec: {replicas: 1}}, expect: {status: InProgress, messageContains: CrashLoopBackOff}}

- name: a StatefulSet that was rolled back names the Pod that holds it up
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: a, uid: u, generation: 3}
    spec: {replicas: 3}
    status: {observedGeneration: 3, replicas: 3, readyReplicas: 2, updatedReplicas: 2, updateRevision: r0}
  related: [*crashing]
  steps:
  - expect: {status: InProgress, messageContains: 'caused by Pod/a-0'}
  - {at: 5m, expect: {status: InProgress, messageContains: 'caused by Pod/a-0'}}
  # Nor is it failed by a Pod that it is about to remove.
  - {patch: {spec: {replicas: 2}, status: {updatedReplicas: 3, updateRevision: r1}}, expect: {status: InProgress, messageContains: 'caused by Pod/a-0'}}

- name: a workload passes over a Pod that its node stopped cleanly
  object: *replicaSet
  related:
  - <<: *crashing
    spec: {restartPolicy: Always}
    status: {phase: Succeeded}
  steps:
  - expect: {status: InProgress}
  - {patch: {kind: StatefulSet, metadata: {name: a, uid: u}, status: {updateRevision: r1, updatedReplicas: 1}}, expect: {status: InProgress}}
  - {patch: {kind: DaemonSet, status: {desiredNumberScheduled: 1, updatedNumberScheduled: 1}}, expect: {status: InProgress}}

# The rest is from a snapshot of Kubernetes 1.34, cut down to the fields that matter and to one Pod for each owner. The
# controllers and the scheduler were real. A script played the kubelet, so the Pods' container statuses are not.
- name: a recorded Deployment is healthy
  start: '2026-12-25T15:27:13Z'
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: evicted, uid: 38c553b9, generation: 1, creationTimestamp: '2026-12-25T15:26:20Z', annotations: {deployment.kubernetes.io/revision: '1'}}
    spec: {replicas: 1, progressDeadlineSeconds: 86400, template: {spec: {containers: [{image: 'ok:1'}]}}}
    status:
      availableReplicas: 1
      conditions:
      - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-25T15:26:20Z'}
      - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-25T15:26:42Z'}
      observedGeneration: 1
      readyReplicas: 1
      replicas: 1
      updatedReplicas: 1
  expect: {status: Current}

- name: a recorded rollout that mends a crash loop is not failed by it
  start: '2026-12-25T15:27:13Z'
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: fixing, uid: 33cbaab5, generation: 2, creationTimestamp: '2026-12-25T15:26:20Z', annotations: {deployment.kubernetes.io/revision: '2'}}
    spec: {replicas: 2, progressDeadlineSeconds: 86400, template: {spec: {containers: [{image: 'slow:2'}]}}}
    status:
      conditions:
      - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-12-25T15:26:20Z'}
      - {type: Progressing, status: 'True', reason: ReplicaSetUpdated, lastTransitionTime: '2026-12-25T15:26:20Z'}
      observedGeneration: 2
      replicas: 3
      unavailableReplicas: 3
      updatedReplicas: 1
  related:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: fixing-5d7cc4fbcc, uid: 3da96063, generation: 1, creationTimestamp: '2026-12-25T15:26:40Z', annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{kind: Deployment, name: fixing, uid: 33cbaab5}]}
    spec: {replicas: 1, template: {spec: {containers: [{image: 'slow:2'}]}}}
    status:
      observedGeneration: 1
      replicas: 1
  - apiVersion: v1
    kind: Pod
    metadata: {name: fixing-5d7cc4fbcc-79tz6, uid: a7ba23d4, generation: 1, creationTimestamp: '2026-12-25T15:26:40Z', ownerReferences: [{kind: ReplicaSet, name: fixing-5d7cc4fbcc, uid: 3da96063}]}
    status:
      conditions:
      - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-25T15:26:41Z'}
      - {type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-12-25T15:26:41Z'}
      containerStatuses:
      - {name: app, image: 'slow:2', state: {waiting: {reason: ContainerCreating}}}
      phase: Pending
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: fixing-666fc8476d, uid: e0452327, generation: 1, creationTimestamp: '2026-12-25T15:26:20Z', annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: fixing, uid: 33cbaab5}]}
    spec: {replicas: 2, template: {spec: {containers: [{image: 'crash:1'}]}}}
    status:
      observedGeneration: 1
      replicas: 2
  - apiVersion: v1
    kind: Pod
    metadata: {name: fixing-666fc8476d-czp7k, uid: f2243d59, generation: 1, creationTimestamp: '2026-12-25T15:26:20Z', ownerReferences: [{kind: ReplicaSet, name: fixing-666fc8476d, uid: e0452327}]}
    status:
      conditions:
      - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-25T15:26:21Z'}
      - {type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-12-25T15:26:21Z'}
      containerStatuses:
      - {name: app, image: 'crash:1', restartCount: 3, state: {waiting: {message: back-off 40s restarting failed container=app, reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, finishedAt: '2026-12-25T15:26:21Z', reason: Error, startedAt: '2026-12-25T15:26:21Z'}}}
      phase: Running
  steps:
  - expect: {status: InProgress, messageContains: 'Pod/fixing-5d7cc4fbcc'}
  - {at: 9m, expect: {status: InProgress, messageContains: being created}}

- name: a recorded Deployment lost its Pods after its rollout
  start: '2026-12-25T15:27:13Z'
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: steady, uid: 071f5e75, generation: 2, creationTimestamp: '2026-12-25T14:30:41Z', annotations: {deployment.kubernetes.io/revision: '1'}}
    spec: {replicas: 2, progressDeadlineSeconds: 20, template: {spec: {containers: [{image: 'ok:1'}]}}}
    status:
      conditions:
      - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-25T14:30:41Z'}
      - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-12-25T14:30:47Z'}
      observedGeneration: 2
      replicas: 2
      unavailableReplicas: 2
      updatedReplicas: 2
  related:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: steady-7fcbfb8bff, uid: 1af5c4e4, generation: 1, creationTimestamp: '2026-12-25T14:30:41Z', annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: steady, uid: 071f5e75}]}
    spec: {replicas: 2, template: {spec: {containers: [{image: 'ok:1'}]}}}
    status:
      observedGeneration: 1
      replicas: 2
  - apiVersion: v1
    kind: Pod
    metadata: {name: steady-7fcbfb8bff-b5sjm, uid: a1f80e94, generation: 1, creationTimestamp: '2026-12-25T14:30:41Z', ownerReferences: [{kind: ReplicaSet, name: steady-7fcbfb8bff, uid: 1af5c4e4}]}
    status:
      conditions:
      - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-25T14:30:47Z'}
      - {type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-12-25T14:30:47Z'}
      containerStatuses:
      - {name: ok, image: 'ok:1', restartCount: 3, state: {waiting: {message: back-off 40s restarting failed container=ok, reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, finishedAt: '2026-12-25T14:30:47Z', reason: Error, startedAt: '2026-12-25T14:30:47Z'}}}
      phase: Running
  steps:
  - expect: {status: Failed, reason: Expired, messageContains: CrashLoopBackOff}

- name: a recorded Deployment is refused its Pods
  start: '2026-12-25T15:27:13Z'
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: refused, uid: 5be22438, generation: 1, creationTimestamp: '2026-12-25T15:26:20Z', annotations: {deployment.kubernetes.io/revision: '1'}}
    spec: {replicas: 1, progressDeadlineSeconds: 86400, template: {spec: {containers: [{image: 'ok:1'}]}}}
    status:
      conditions:
      - {type: Progressing, status: 'True', reason: NewReplicaSetCreated, lastTransitionTime: '2026-12-25T15:26:20Z'}
      - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-12-25T15:26:21Z'}
      - {type: ReplicaFailure, status: 'True', reason: FailedCreate, lastTransitionTime: '2026-12-25T15:26:20Z', message: 'pods "refused-f6d7f4446-8hvlv" is forbidden: exceeded quota: tight, requested: pods=1, used: pods=0, limited: pods=0'}
      observedGeneration: 1
      unavailableReplicas: 1
  related:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: refused-f6d7f4446, uid: 7112b4f0, generation: 1, creationTimestamp: '2026-12-25T15:26:20Z', annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: refused, uid: 5be22438}]}
    spec: {replicas: 1, template: {spec: {containers: [{image: 'ok:1'}]}}}
    status:
      conditions:
      - {type: ReplicaFailure, status: 'True', reason: FailedCreate, lastTransitionTime: '2026-12-25T15:26:20Z', message: 'pods "refused-f6d7f4446-8hvlv" is forbidden: exceeded quota: tight, requested: pods=1, used: pods=0, limited: pods=0'}
      observedGeneration: 1
      replicas: 0
  steps:
  - expect: {status: InProgress, messageContains: exceeded quota}
  - {at: 5m, expect: {status: Failed, reason: CauseFailed}}

- name: a recorded DaemonSet crashes
  start: '2026-12-25T15:27:13Z'
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent, uid: 2d1b9492, generation: 1, creationTimestamp: '2026-12-25T14:28:25Z', annotations: {deprecated.daemonset.template.generation: '1'}}
    status:
      currentNumberScheduled: 1
      desiredNumberScheduled: 1
      numberMisscheduled: 0
      numberReady: 0
      numberUnavailable: 1
      observedGeneration: 1
      updatedNumberScheduled: 1
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: agent-dbrzd, uid: 4e439355, generation: 1, creationTimestamp: '2026-12-25T14:28:25Z', labels: {controller-revision-hash: 74f8b569f8, pod-template-generation: '1'}, ownerReferences: [{kind: DaemonSet, name: agent, uid: 2d1b9492}]}
    status:
      conditions:
      - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-25T14:28:30Z'}
      - {type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-12-25T14:28:30Z'}
      containerStatuses:
      - {name: c, image: 'crash:1', restartCount: 3, state: {waiting: {message: back-off 40s restarting failed container=c, reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, finishedAt: '2026-12-25T14:28:30Z', reason: Error, startedAt: '2026-12-25T14:28:30Z'}}}
      phase: Running
  steps:
  - expect: {status: Failed, reason: CauseFailed, messageContains: CrashLoopBackOff}

- name: a recorded StatefulSet has a claim that cannot be bound
  start: '2026-12-25T15:27:13Z'
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db, uid: 82a27e91, generation: 1, creationTimestamp: '2026-12-25T14:28:25Z'}
    spec: {replicas: 1}
    status:
      availableReplicas: 0
      currentReplicas: 1
      currentRevision: db-749b78fd95
      observedGeneration: 1
      replicas: 1
      updateRevision: db-749b78fd95
      updatedReplicas: 1
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: db-0, uid: 4b7a9efc, generation: 1, creationTimestamp: '2026-12-25T14:28:25Z', labels: {controller-revision-hash: db-749b78fd95}, ownerReferences: [{kind: StatefulSet, name: db, uid: 82a27e91}]}
    spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data-db-0}}]}
    status:
      conditions:
      - {type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-12-25T14:28:25Z', message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'}
      phase: Pending
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data-db-0, uid: 1c6a2a65, creationTimestamp: '2026-12-25T14:28:25Z'}
    spec: {storageClassName: nope}
    status:
      phase: Pending
  steps:
  - expect: {status: Failed, messageContains: 'StorageClass/nope: not found'}

- name: a Deployment warns of a ConfigMap or Secret that its next Pod needs
  object: &serving
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a, uid: u, generation: 1}
    spec: {selector: {matchLabels: {app: a}}}
    status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
  related: &config [{apiVersion: v1, kind: ConfigMap, metadata: {name: here}}, {apiVersion: v1, kind: Secret, metadata: {name: here}}]
  steps:
  - patch: {spec: {template: {spec: {volumes: [{configMap: {name: here}}, {secret: {secretName: here}}, {emptyDir: {}}, {configMap: {name: kube-root-ca.crt}}]}}}}
    expect: {status: Current, warns: false}
  - patch: {spec: {template: {spec: {volumes: [{configMap: {name: gone}}]}}}}
    expect: {status: Current, warns: true, messageContains: 'ConfigMap/gone: not found'}
  - patch: {spec: {template: {spec: {volumes: [{secret: {secretName: gone}}]}}}}
    expect: {status: Current, warns: true, messageContains: 'Secret/gone: not found'}
  - patch: {spec: {template: {spec: {volumes: [{projected: {sources: [{configMap: {name: here}}, {configMap: {name: gone}}]}}]}}}}
    expect: {status: Current, warns: true, messageContains: 'ConfigMap/gone: not found'}
  - patch: {spec: {template: {spec: {volumes: [{projected: {sources: [{secret: {name: gone}}]}}]}}}}
    expect: {status: Current, warns: true, messageContains: 'Secret/gone: not found'}
  - patch: {spec: {template: {spec: {volumes: [{configMap: &optional {name: gone, optional: true}}, {secret: {secretName: gone, optional: true}}, {projected: {sources: [{secret: *optional}, {configMap: *optional}]}}]}}}}
    expect: {status: Current, warns: false}
  - patch: {spec: {template: {spec: {volumes: null, containers: [{env: [{value: a}, {valueFrom: {configMapKeyRef: {name: gone}}}]}]}}}}
    expect: {status: Current, warns: true, messageContains: 'ConfigMap/gone: not found'}
  - patch: {spec: {template: {spec: {containers: [{env: [{valueFrom: {secretKeyRef: {name: gone}}}]}]}}}}
    expect: {status: Current, warns: true, messageContains: 'Secret/gone: not found'}
  - patch: {spec: {template: {spec: {containers: [{env: [{valueFrom: {secretKeyRef: *optional}}], envFrom: [{configMapRef: *optional}]}]}}}}
    expect: {status: Current, warns: false}
  - patch: {spec: {template: {spec: {initContainers: [{envFrom: [{configMapRef: {name: gone}}]}]}}}}
    expect: {status: Current, warns: true, messageContains: 'ConfigMap/gone: not found'}
  - patch: {spec: {template: {spec: {initContainers: [{envFrom: [{secretRef: {name: gone}}]}]}}}}
    expect: {status: Current, warns: true, messageContains: 'Secret/gone: not found'}
  - {patch: {spec: {replicas: 0}, status: {replicas: 0}}, expect: {status: Current, warns: false}}

- name: a Deployment passes on the restarts of its own Pods
  object: *serving
  steps:
  - related:
    - &relapsing
      apiVersion: v1
      kind: Pod
      metadata:
        name: a-1-x
        labels: &hashed {app: a, pod-template-hash: '1'}
        ownerReferences: [{kind: ReplicaSet, name: a-1}, {kind: StatefulSet, name: a, uid: u}, {kind: DaemonSet, name: a, uid: u}]
      status:
        phase: Running
        conditions: [{type: Ready, status: 'True'}]
        containerStatuses:
        - restartCount: 5
          state: {running: {startedAt: '2026-01-01T00:00:00Z'}}
          lastState: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2025-12-31T23:59:00Z'}}
    expect: &killed {status: Current, warns: true, messageContains: OOMKilled}
  - related: [{<<: *relapsing, metadata: {name: b, labels: *hashed, ownerReferences: [{kind: ReplicaSet, name: a-canary-1}]}}]
    expect: &quiet {status: Current, warns: false}
  - {at: 1h, related: [*relapsing], expect: *quiet}

- name: a StatefulSet warns likewise
  object: {<<: *serving, kind: StatefulSet}
  steps:
  - {related: [*relapsing], expect: *killed}
  - {related: [{<<: *relapsing, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}], expect: *quiet}
  - patch: &mounts {spec: {template: {spec: {volumes: [{configMap: {name: gone}}, {secret: {secretName: gone}}]}}}}
    related: *config
    expect: &bothGone {status: Current, warns: true, messageContains: 'ConfigMap/gone: not found; warning: Secret/gone'}
  - {patch: {spec: {replicas: 0}, status: {replicas: 0}}, expect: *quiet}

- name: a DaemonSet warns likewise
  object: {<<: *serving, kind: DaemonSet, status: {observedGeneration: 1, desiredNumberScheduled: 1, updatedNumberScheduled: 1, numberAvailable: 1}}
  steps:
  - {related: [*relapsing], expect: *killed}
  - {related: [{<<: *relapsing, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}], expect: *quiet}
  - {patch: *mounts, related: *config, expect: *bothGone}
  - {patch: {status: {desiredNumberScheduled: 0}}, expect: *quiet}

- name: a StatefulSet fails once its Pod is stuck in deletion on a dead Node
  object: &short {<<: *serving, kind: StatefulSet, status: {observedGeneration: 1, replicas: 1, desiredNumberScheduled: 1, updatedNumberScheduled: 1}}
  steps:
  - related:
    - &dead {apiVersion: v1, kind: Node, metadata: {name: n2}, status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    - &abandoned
      apiVersion: v1
      kind: Pod
      metadata: {name: a-0, ownerReferences: &owners [{kind: StatefulSet, name: a, uid: u}, {kind: DaemonSet, name: a, uid: u}, {kind: ReplicaSet, name: a, uid: u}]}
      spec: {nodeName: n2}
      status: {phase: Running, conditions: [{type: Ready, status: 'False'}, {type: ContainersReady, status: 'True'}]}
    expect: {status: InProgress, messageContains: Node/n2}
  - related: [*dead, &stuck {<<: *abandoned, metadata: {name: a-0, ownerReferences: *owners, deletionTimestamp: '2025-12-31T23:05:00Z'}}]
    patch: {status: {updateRevision: r2}}
    expect: {status: Failed, reason: CauseFailed, messageContains: Node/n2}
  - related: [*stuck, {<<: *dead, status: {conditions: [{type: Ready, status: 'True'}, {type: DiskPressure, status: 'True', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}]
    expect: {status: InProgress}
- {name: such a Pod does not fail a ReplicaSet, object: {<<: *short, kind: ReplicaSet}, related: [*dead, *stuck], expect: {status: InProgress}}
- {name: such a Pod only explains a DaemonSet, object: {<<: *short, kind: DaemonSet}, related: [*dead, *stuck], expect: {status: InProgress, messageContains: Node/n2}}
- name: a paused Deployment whose Pods have recovered is not failed by its old progress deadline
  object: *deployment
  patch: {spec: {paused: true}, status: {availableReplicas: 1, conditions: *timedOut}}
  expect: {status: Current}
- name: a Deployment from its first status to every Pod down
  object: {apiVersion: apps/v1, kind: Deployment, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {observedGeneration: 1, unavailableReplicas: 1}}, expect: {status: InProgress}}
  - {patch: {status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}}, expect: {status: Current}}
  - {patch: {status: {readyReplicas: null, availableReplicas: null}}, expect: {status: InProgress}}
- name: a ReplicaSet from its first status to every Pod down
  object: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {observedGeneration: 1, replicas: 0}}, expect: {status: InProgress}}
  - {patch: {status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}}, expect: {status: Current}}
  - {patch: {status: {readyReplicas: null, availableReplicas: null}}, expect: {status: InProgress}}
- name: a DaemonSet from its first status to every Pod down
  object: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {observedGeneration: 1, desiredNumberScheduled: 1, numberReady: 0}}, expect: {status: InProgress}}
  - {patch: {status: {updatedNumberScheduled: 1, numberReady: 1, numberAvailable: 1}}, expect: {status: Current}}
  - {patch: {status: {numberReady: 0, numberAvailable: null}}, expect: {status: InProgress}}
- name: a StatefulSet from its first status to every Pod down
  object: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}}, expect: {status: InProgress}}
  - {patch: {status: {readyReplicas: 1, availableReplicas: 1}}, expect: {status: Current}}
  - {patch: {status: {readyReplicas: null, availableReplicas: 0}}, expect: {status: InProgress}}
