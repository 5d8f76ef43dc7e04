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
- name: a paused CloneSet releases dependants only when available
  object: *set
  patch: {apiVersion: apps.kruise.io/v1beta1, spec: {updateStrategy: {rollingUpdate: {paused: true}}}, status: {observedGeneration: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {availableReplicas: 3}}, expect: {status: Current, reason: Suspended}}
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
