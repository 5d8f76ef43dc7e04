rules: [rules.yaml]
tests:
- name: a CloneSet outlives an old scaling error, then misses its deadline
  object: &set {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, metadata: {name: web, generation: 1}, spec: {replicas: 3}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {observedGeneration: 1, currentRevision: a, updateRevision: a, conditions: [{type: FailedScale, status: 'True', message: over quota}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: over quota}}
  - {patch: {status: {replicas: 3, availableReplicas: 3, updatedReadyReplicas: 3}}, expect: {status: Current}}
  - {patch: {status: {updateRevision: b, updatedReadyReplicas: 1}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {replicas: 4, updatedReadyReplicas: 3}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {updatedReadyReplicas: 2, conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: timed out}]}}
    expect: {status: Failed, reason: Matched, messageContains: timed out}
- name: a CloneSet stops at its partition
  object: *set
  patch:
    spec: {updateStrategy: {partition: 50%}}
    status: {observedGeneration: 1, replicas: 3, availableReplicas: 3, expectedUpdatedReplicas: 1, updatedReadyReplicas: 0}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {updatedReadyReplicas: 1}}, expect: {status: Current, reason: Suspended}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
- name: a paused CloneSet releases dependants only when every pod is updated
  object: *set
  patch: {apiVersion: apps.kruise.io/v1beta1, spec: {updateStrategy: {rollingUpdate: {paused: true}}}, status: {observedGeneration: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {availableReplicas: 3}}, expect: {status: InProgress, reason: Suspended, messageContains: updates are paused}}
  - {patch: {status: {updatedReadyReplicas: 3}}, expect: {status: Current}}
- name: a StatefulSet cannot create a pod, recovers, and stops at its partition
  object: *set
  patch: {kind: StatefulSet}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {observedGeneration: 1, conditions: [{type: FailedCreatePod, status: 'True', message: over quota}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: over quota}}
  - {patch: {status: {conditions: null, replicas: 3, availableReplicas: 3, updatedReadyReplicas: 3}}, expect: {status: Current}}
  - {patch: {spec: {updateStrategy: {rollingUpdate: {partition: 1}}}, status: {updatedReadyReplicas: 1}}, expect: {status: InProgress}}
  - {patch: {status: {updatedReadyReplicas: 2}}, expect: {status: Current, reason: Suspended}}
- name: a DaemonSet rolls out and stops at its partition
  object: {apiVersion: apps.kruise.io/v1beta1, kind: DaemonSet, metadata: {name: agent, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {observedGeneration: 1, desiredNumberScheduled: 0}}, expect: {status: Current}}
  - patch: {status: {desiredNumberScheduled: 5, updatedNumberScheduled: 5, numberAvailable: 4}}
    expect: {status: InProgress, messageContains: 4 available}
  - {patch: {status: {numberAvailable: 5}}, expect: {status: Current, reason: Matched}}
  - {patch: {spec: {updateStrategy: {rollingUpdate: {partition: 2}}}, status: {updatedNumberScheduled: 2}}, expect: {status: InProgress}}
  - {patch: {spec: {updateStrategy: {rollingUpdate: {partition: 50%}}}}, expect: {status: Current, reason: Suspended}}
- name: a BroadcastJob ends
  object: &job {apiVersion: apps.kruise.io/v1alpha1, kind: BroadcastJob, metadata: {name: warm}, status: {phase: running, desired: 2}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: paused}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {phase: completed, succeeded: 2}}, expect: {status: Current}}
  - {patch: {status: {succeeded: 1, failed: 1}}, expect: {status: Failed, messageContains: 1 failed}}
  - {patch: {status: {phase: failed}}, expect: {status: Failed}}
- name: a BroadcastJob that never completes has run on every node
  object: *job
  patch: {spec: {completionPolicy: {type: Never}}, status: {succeeded: 2}}
  expect: {status: Current}
- name: an AdvancedCronJob needs no first run
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: AdvancedCronJob, metadata: {name: nightly}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {type: Job}}, expect: {status: Current}}
  - {patch: {status: {active: [{name: nightly-1}]}}, expect: {status: InProgress, messageContains: nightly-1}}
  - {patch: {spec: {paused: true}}, expect: {status: Current, reason: Suspended}}

- name: a CloneSet is explained by the pods of its latest revision
  object:
    apiVersion: apps.kruise.io/v1alpha1
    kind: CloneSet
    metadata: {name: web, namespace: shop, generation: 1}
    status: {observedGeneration: 1, updateRevision: web-new}
  related: &pods
  - apiVersion: v1
    kind: Pod
    metadata: &old {name: web-a, namespace: shop, labels: {controller-revision-hash: old},
      ownerReferences: [{kind: CloneSet, name: web}, {kind: StatefulSet, name: web}, {kind: DaemonSet, name: web}]}
    status: {phase: Pending}
  - apiVersion: v1
    kind: Pod
    metadata: {<<: *old, name: web-b, labels: {controller-revision-hash: new}}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: web-b}

- name: a StatefulSet is explained by the pods of its latest revision
  object:
    apiVersion: apps.kruise.io/v1beta1
    kind: StatefulSet
    metadata: {name: web, namespace: shop, generation: 1}
    status: {observedGeneration: 1, updateRevision: web-new}
  related: *pods
  expect: {status: InProgress, messageContains: web-b}

- name: a DaemonSet is explained by the pods of its latest revision
  object:
    apiVersion: apps.kruise.io/v1alpha1
    kind: DaemonSet
    metadata: {name: web, namespace: shop, generation: 1}
    status: {observedGeneration: 1, daemonSetHash: new}
  related: *pods
  expect: {status: InProgress, messageContains: web-b}

- name: a SidecarSet updates its pods, or is held
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: SidecarSet, metadata: {name: log, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {observedGeneration: 1, matchedPods: 0}}, expect: {status: Current, reason: Matched}}
  - {patch: {status: {matchedPods: 4, readyPods: 4, updatedReadyPods: 1}}, expect: {status: InProgress, messageContains: 1 of 4}}
  - {patch: {spec: {updateStrategy: {partition: 50%}}}, expect: {status: InProgress}}
  - {patch: {status: {updatedReadyPods: 2}}, expect: {status: Current, reason: Suspended}}
  - {patch: {spec: {updateStrategy: {partition: null, type: NotUpdate}}}, expect: {status: Current, reason: Suspended}}
  - {patch: {status: {readyPods: 3}}, expect: {status: InProgress}}
  - {patch: {status: {readyPods: 4, updatedReadyPods: 4}}, expect: {status: Current, reason: Matched}}

- name: a UnitedDeployment rolls out, is held, and cannot update a subset
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: UnitedDeployment, metadata: {name: web, generation: 1}, spec: {replicas: 4}}
  steps:
  - {patch: {status: {observedGeneration: 1, replicas: 4, readyReplicas: 4}}, expect: {status: InProgress, messageContains: 0 of 4}}
  - {patch: {spec: {updateStrategy: {manualUpdate: {partitions: {east: 2}}}}}, expect: {status: InProgress}}
  - {patch: {status: {updatedReadyReplicas: 2}}, expect: {status: Current, reason: Suspended}}
  - {patch: {spec: {updateStrategy: null}, status: {updatedReadyReplicas: 4}}, expect: {status: Current, reason: Matched}}
  - patch: {status: {conditions: [{type: SubsetUpdated, status: 'False', message: field is immutable, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: field is immutable}}

- name: an ImagePullJob ends on every node
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: ImagePullJob, metadata: {name: pull}}
  steps:
  - patch: {status: {startTime: '2026-01-01T00:00:00Z', desired: 2, active: 1, succeeded: 0, failed: 1, failedNodes: [node-a]}}
    expect: {status: InProgress}
  - patch: {status: {completionTime: '2026-01-01T00:00:00Z', active: 0, succeeded: 1}}
    expect: {status: Failed, messageContains: failed on node-a}
  - patch: {spec: {completionPolicy: {type: Never}}, status: {completionTime: null, succeeded: 2, failed: 0, failedNodes: null}}
    expect: {status: Current, messageContains: 2 of 2 nodes}
- name: an ImageListPullJob ends for every image
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: ImageListPullJob, metadata: {name: pull}, spec: {completionPolicy: {type: Never}}}
  steps:
  - {patch: {status: {startTime: '2026-01-01T00:00:00Z', desired: 2, completed: 1, succeeded: 1}}, expect: {status: InProgress}}
  - {patch: {status: {completed: 2, failedImageStatuses: [{name: 'web:9'}]}}, expect: {status: Failed, messageContains: 'failed: web:9'}}
  - {patch: {status: {succeeded: 2, failedImageStatuses: null}}, expect: {status: Current}}

- name: an EphemeralJob follows its phase
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: EphemeralJob, metadata: {name: debug}}
  steps:
  - {patch: {status: {phase: Running, match: 2}}, expect: {status: InProgress, messageContains: 2 pods matched}}
  - {patch: {status: {phase: Paused}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {phase: Succeeded, succeeded: 2}}, expect: {status: Current}}
  - {patch: {status: {phase: Error}}, expect: {status: Failed}}

- name: a ContainerRecreateRequest is Completed whatever its outcome
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: ContainerRecreateRequest, metadata: {name: restart}}
  steps:
  - {patch: {status: {phase: Recreating}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Completed, containerRecreateStates: [{name: app, phase: Succeeded}]}}, expect: {status: Current}}
  - {patch: {status: {message: pod has gone}}, expect: {status: Failed, messageContains: pod has gone}}
  - patch: {status: {message: null, containerRecreateStates: [{name: app, phase: Failed, message: cannot kill}]}}
    expect: {status: Failed, messageContains: 'app: cannot kill'}

- name: a ResourceDistribution reaches its namespaces
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: ResourceDistribution, metadata: {name: pull-secret, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {observedGeneration: 1, desired: 2, succeeded: 2, conditions: [{type: ConflictOccurred, status: 'False'}]}}
    expect: {status: Current, messageContains: in 2 of 2}
  - patch: {status: {succeeded: 1, conditions: [{type: ConflictOccurred, status: 'True', reason: already exists}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: already exists}}
- name: a UnitedDeployment is explained by its pods
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: UnitedDeployment, metadata: {name: a, namespace: shop}, spec: {selector: {matchLabels: {app: a}}}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: culprit, namespace: shop, labels: {app: a}}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/culprit}
- name: a paused StatefulSet waits while it has old pods
  object:
    apiVersion: apps.kruise.io/v1beta1
    kind: StatefulSet
    metadata: {name: a, generation: 1}
    spec: {replicas: 2, updateStrategy: {rollingUpdate: {paused: true}}}
    status: {observedGeneration: 1, replicas: 2, availableReplicas: 2, updatedReadyReplicas: 2}
  steps:
  - expect: {status: Current}
  - patch: {status: {updatedReadyReplicas: 1}}
    expect: {status: InProgress, reason: Suspended, messageContains: updates are paused}
- name: a paused DaemonSet waits while it has old pods
  object:
    apiVersion: apps.kruise.io/v1beta1
    kind: DaemonSet
    metadata: {name: a, generation: 1}
    spec: {updateStrategy: {rollingUpdate: {paused: true}}}
    status: {observedGeneration: 1, desiredNumberScheduled: 2, numberAvailable: 2, updatedNumberScheduled: 2}
  steps:
  - expect: {status: Current}
  - patch: {status: {updatedNumberScheduled: 1}}
    expect: {status: InProgress, reason: Suspended, messageContains: updates are paused}
- name: a paused SidecarSet waits while it has old pods
  object:
    apiVersion: apps.kruise.io/v1alpha1
    kind: SidecarSet
    metadata: {name: a, generation: 1}
    spec: {updateStrategy: {paused: true}}
    status: {observedGeneration: 1, matchedPods: 2, readyPods: 2, updatedReadyPods: 2}
  steps:
  - expect: {status: Current}
  - patch: {status: {updatedReadyPods: 1}}
    expect: {status: InProgress, reason: Suspended, messageContains: updates are paused}
- name: the first status of a CloneSet has no ready Pod
  object: &cloneSet {apiVersion: apps.kruise.io/v1beta1, kind: CloneSet, metadata: {name: a, generation: 1}, spec: {replicas: 2}}
  patch: {status: {observedGeneration: 1, replicas: 0, readyReplicas: 0, availableReplicas: 0}}
  expect: {status: InProgress}
- name: a CloneSet with every Pod down waits for them
  object: *cloneSet
  patch: {status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 0, availableReplicas: 0}}
  expect: {status: InProgress}
- name: the first status of a StatefulSet has no ready Pod
  object: &statefulSet {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, metadata: {name: a, generation: 1}, spec: {replicas: 2}}
  patch: {status: {observedGeneration: 1, replicas: 0, readyReplicas: 0, availableReplicas: 0}}
  expect: {status: InProgress}
- name: a StatefulSet with every Pod down waits for them
  object: *statefulSet
  patch: {status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 0, availableReplicas: 0}}
  expect: {status: InProgress}
- name: the first status of a DaemonSet has no ready Pod
  object: &daemonSet {apiVersion: apps.kruise.io/v1beta1, kind: DaemonSet, metadata: {name: a, generation: 1}}
  patch: {status: {observedGeneration: 1, desiredNumberScheduled: 2, updatedNumberScheduled: 0, numberUnavailable: 2}}
  expect: {status: InProgress}
- name: a DaemonSet with every Pod down waits for them
  object: *daemonSet
  patch: {status: {observedGeneration: 1, desiredNumberScheduled: 2, updatedNumberScheduled: 2, numberUnavailable: 2}}
  expect: {status: InProgress}
- name: the first status of a UnitedDeployment has no ready Pod
  object: &unitedDeployment {apiVersion: apps.kruise.io/v1beta1, kind: UnitedDeployment, metadata: {name: a, generation: 1}, spec: {replicas: 2}}
  patch: {status: {observedGeneration: 1, replicas: 0, updatedReplicas: 0}}
  expect: {status: InProgress}
- name: a UnitedDeployment with every Pod down waits for them
  object: *unitedDeployment
  patch: {status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2}}
  expect: {status: InProgress}
- name: the first status that counts the Pods of a SidecarSet has none ready
  object: &sidecarSet {apiVersion: apps.kruise.io/v1beta1, kind: SidecarSet, metadata: {name: a, generation: 1}}
  patch: {status: {observedGeneration: 1, matchedPods: 2, updatedPods: 2, readyPods: 0}}
  expect: {status: InProgress}
- name: a SidecarSet with every Pod down waits for them
  object: *sidecarSet
  patch: {status: {observedGeneration: 1, matchedPods: 2, updatedPods: 2, readyPods: 0}}
  expect: {status: InProgress}
- name: the missed deadline of a CloneSet does not fail its rollback
  object: *set
  patch:
    status:
      observedGeneration: 1
      conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, lastTransitionTime: '2026-01-01T00:00:00Z'}]
  steps:
  - expect: {status: Failed}
  - {at: 1h, patch: {metadata: {generation: 2}, status: {observedGeneration: 2}}, expect: {status: InProgress, reason: Grace}}
  - {at: 70m, expect: {status: Failed, reason: GraceExpired}}
