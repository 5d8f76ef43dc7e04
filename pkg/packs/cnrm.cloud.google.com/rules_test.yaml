rules: [rules.yaml]
tests:
- name: a SQLInstance waits for its dependency and is updated
  object: {apiVersion: sql.cnrm.cloud.google.com/v1beta1, kind: SQLInstance, metadata: {name: a, generation: 1}}
  steps: &sQLInstanceSteps
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: DependencyNotFound}]}}
    expect: {status: InProgress, reason: Grace}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: DependencyNotReady}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True', reason: UpToDate}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: StaleGeneration}}
  - at: 1h
    patch: {status: {observedGeneration: 2, conditions: [{type: Ready, status: 'False', reason: UpdateFailed, message: permission denied, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 65m, expect: {status: Failed, messageContains: permission denied}}
- name: a StorageBucket waits for its dependency and is updated
  object: {apiVersion: storage.cnrm.cloud.google.com/v1beta1, kind: StorageBucket, metadata: {name: a, generation: 1}}
  steps: *sQLInstanceSteps
- name: a IAMServiceAccount waits for its dependency and is updated
  object: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMServiceAccount, metadata: {name: a, generation: 1}}
  steps: *sQLInstanceSteps
- name: a IAMPolicyMember waits for its dependency and is updated
  object: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: a, generation: 1}}
  steps: *sQLInstanceSteps
- name: a PubSubTopic waits for its dependency and is updated
  object: {apiVersion: pubsub.cnrm.cloud.google.com/v1beta1, kind: PubSubTopic, metadata: {name: a, generation: 1}}
  steps: *sQLInstanceSteps
- name: a ComputeNetwork waits for its dependency and is updated
  object: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeNetwork, metadata: {name: a, generation: 1}}
  steps: *sQLInstanceSteps
- name: a ContainerCluster waits for its dependency and is updated
  object: {apiVersion: container.cnrm.cloud.google.com/v1beta1, kind: ContainerCluster, metadata: {name: a, generation: 1}}
  steps: *sQLInstanceSteps
- name: a slow retry does not earn a new window
  object: {apiVersion: sql.cnrm.cloud.google.com/v1beta1, kind: SQLInstance, metadata: {name: a}}
  steps:
  - patch: &refused {status: {conditions: [{type: Ready, status: 'False', reason: UpdateFailed, message: no capacity}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5s, patch: {status: {conditions: [{type: Ready, status: 'False', reason: Updating}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 12m, patch: *refused, expect: {status: Failed, messageContains: no capacity}}
