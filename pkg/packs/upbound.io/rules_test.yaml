rules: [rules.yaml]
tests:
- name: 'a managed Bucket is created, paused and fails to update'
  object: {apiVersion: s3.aws.upbound.io/v1beta2, kind: Bucket, metadata: {name: a, generation: 1}}
  steps: &bucketSteps
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Creating}, {type: Synced, status: 'True'}]}}
    expect: {status: InProgress, messageContains: Creating}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'True'}, {type: AsyncOperation, status: 'False', reason: Ongoing}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'True'}, {type: LastAsyncOperation, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'False', reason: ReconcilePaused}]}}
    expect: {status: Current, reason: Suspended}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'True'}, {type: LastAsyncOperation, status: 'False', reason: ApplyFailure, message: needs replacing, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, restart: true, expect: {status: Failed, reason: GraceExpired, messageContains: needs replacing}}
- name: 'a managed Role is created, paused and fails to update'
  object: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed VPC is created, paused and fails to update'
  object: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed Instance is created, paused and fails to update'
  object: {apiVersion: rds.aws.upbound.io/v1beta3, kind: Instance, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed ResourceGroup is created, paused and fails to update'
  object: {apiVersion: azure.m.upbound.io/v1beta1, kind: ResourceGroup, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed Network is created, paused and fails to update'
  object: {apiVersion: compute.gcp.upbound.io/v1beta1, kind: Network, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed Workspace is created, paused and fails to update'
  object: {apiVersion: tf.upbound.io/v1beta1, kind: Workspace, metadata: {name: a, generation: 1}}
  steps: *bucketSteps

- name: a ProviderConfig needs no status
  object: {apiVersion: aws.upbound.io/v1beta1, kind: ProviderConfig, metadata: {name: a, generation: 1}}
  steps: &providerConfigSteps
  - expect: {status: Current, messageContains: configuration only}
- name: a ProviderConfigUsage needs no status
  object: {apiVersion: aws.upbound.io/v1beta1, kind: ProviderConfigUsage, metadata: {name: a, generation: 1}}
  steps: *providerConfigSteps
- name: a StoreConfig needs no status
  object: {apiVersion: aws.upbound.io/v1beta1, kind: StoreConfig, metadata: {name: a, generation: 1}}
  steps: *providerConfigSteps
- name: a ClusterProviderConfig needs no status
  object: {apiVersion: aws.m.upbound.io/v1beta1, kind: ClusterProviderConfig, metadata: {name: a, generation: 1}}
  steps: *providerConfigSteps
- name: a ClusterProviderConfigUsage needs no status
  object: {apiVersion: aws.m.upbound.io/v1beta1, kind: ClusterProviderConfigUsage, metadata: {name: a, generation: 1}}
  steps: *providerConfigSteps

- name: an error that may belong to an earlier spec does not abort its fix
  object: {apiVersion: s3.aws.upbound.io/v1beta2, kind: Bucket, metadata: {name: a, generation: 2}}
  steps:
  - patch: {status: {conditions: [{type: Synced, status: 'True', observedGeneration: 2},
      {type: LastAsyncOperation, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - restart: true
    patch: {status: {conditions: [{type: Synced, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - restart: true
    patch: {status: {conditions: [{type: Synced, status: 'False', observedGeneration: 2, lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed, reason: GraceExpired}

- name: an interrupted creation is not retried
  object: {apiVersion: aws.platform.upbound.io/v1, kind: Network, metadata: {name: a, generation: 1}, spec: {forProvider: {}}}
  patch: {status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError,
    message: cannot determine creation result - remove the annotation}]}}
  expect: {status: Failed, reason: Matched}

- name: a composed resource may be invalid until the others are ready, and no longer
  object: {apiVersion: aws.platform.upbound.io/v1, kind: XDatabase, metadata: {name: a, generation: 1}, spec: {compositionRef: {name: c}}}
  steps:
  - patch: {status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: 'Unsynced resources: record'},
      {type: Ready, status: 'False', reason: Creating, message: 'Unready resources: instance, record'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 'Unready resources: instance, record'}
  - at: 20m
    patch: {status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: 'Unsynced resources: record'},
      {type: Ready, status: 'False', reason: Creating, message: 'Unready resources: record'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 23m, expect: {status: Failed, messageContains: 'Unsynced resources: record'}}
  - patch: {status: {conditions: [{type: Synced, status: 'True', observedGeneration: 1}, {type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current, messageContains: ready and synced}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: at this generation}}
  - {patch: {metadata: {annotations: {crossplane.io/paused: 'true'}}}, expect: {status: InProgress}}
  - {patch: {metadata: {generation: 1}}, expect: {status: Current, reason: Suspended}}

- name: a claim fails with its composite
  object:
    apiVersion: aws.platform.upbound.io/v1
    kind: Database
    metadata: {name: a, namespace: shop, generation: 1}
    spec: {compositeDeletePolicy: Background, resourceRef: {apiVersion: aws.platform.upbound.io/v1, kind: XDatabase, name: a-x1}}
    status: {conditions: [{type: Synced, status: 'True'}, {type: Ready, status: 'False', reason: Waiting}]}
  related:
  - apiVersion: aws.platform.upbound.io/v1
    kind: XDatabase
    metadata: {name: a-x1, generation: 1}
    spec: {compositionRef: {name: c}}
    status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: the pipeline returned a fatal result,
      lastTransitionTime: '2026-01-01T00:00:00Z'}]}
  steps:
  - expect: {status: InProgress, messageContains: fatal result}
  - {at: 3m, expect: {status: Failed, messageContains: fatal result}}

- name: a composed resource explains its composite, and does not fail it
  object:
    apiVersion: aws.platform.upbound.io/v1
    kind: App
    metadata: {name: a, namespace: shop, generation: 1}
    spec: {crossplane: {resourceRefs: [{apiVersion: aws.platform.upbound.io/v1, kind: Network, name: a-net}, {apiVersion: v1, kind: Service}]}}
    status: {conditions: [{type: Synced, status: 'True'}, {type: Ready, status: 'False', reason: Creating}]}
  related:
  - apiVersion: aws.platform.upbound.io/v1
    kind: Network
    metadata: {name: a-net, namespace: shop, generation: 1}
    spec: {forProvider: {}}
    status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: access denied,
      lastTransitionTime: '2025-12-31T23:00:00Z'}]}
  expect: {status: InProgress, messageContains: access denied}
- name: empty managementPolicies pause a resource, which waits once it is edited
  object:
    apiVersion: s3.aws.upbound.io/v1beta1
    kind: Bucket
    metadata: {name: a, generation: 2}
    spec: {managementPolicies: []}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}, {type: Synced, status: 'False', reason: ReconcilePaused}]}
  steps:
  - expect: {status: Current, reason: Suspended}
  - patch: {metadata: {generation: 3}}
    expect: {status: InProgress}
- name: a resource that was paused before it was ready has no deadline
  object:
    apiVersion: s3.aws.upbound.io/v1beta1
    kind: Bucket
    metadata: {name: a, generation: 1}
    status: {conditions: [{type: Synced, status: 'False', reason: ReconcilePaused}]}
  steps:
  - expect: {status: InProgress, reason: Suspended}
  - {at: 24h, expect: {status: InProgress, reason: Suspended}}
