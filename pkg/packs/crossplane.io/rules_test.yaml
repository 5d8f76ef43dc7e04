rules: [rules.yaml]
tests:
- name: 'a managed Bucket is created, paused and fails to update'
  object: {apiVersion: s3.aws.crossplane.io/v1beta1, kind: Bucket, metadata: {name: a, generation: 1}}
  steps: &bucketSteps
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: referenced field was empty}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Creating}, {type: Synced, status: 'False', reason: ReconcilePaused}]}}
    expect: {status: InProgress, reason: Suspended, messageContains: ReconcilePaused}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'True', observedGeneration: 0}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'False', reason: ReconcilePaused}]}}
    expect: {status: Current, reason: Suspended}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'False', reason: ReconcileError, message: access denied, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, restart: true, expect: {status: Failed, reason: GraceExpired, messageContains: access denied}}
- name: 'a managed Role is created, paused and fails to update'
  object: {apiVersion: iam.aws.crossplane.io/v1beta1, kind: Role, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed Policy is created, paused and fails to update'
  object: {apiVersion: iam.aws.crossplane.io/v1beta1, kind: Policy, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed RolePolicyAttachment is created, paused and fails to update'
  object: {apiVersion: iam.aws.crossplane.io/v1beta1, kind: RolePolicyAttachment, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed DBCluster is created, paused and fails to update'
  object: {apiVersion: rds.aws.crossplane.io/v1alpha1, kind: DBCluster, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed DBInstance is created, paused and fails to update'
  object: {apiVersion: rds.aws.crossplane.io/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed Distribution is created, paused and fails to update'
  object: {apiVersion: cloudfront.aws.crossplane.io/v1alpha1, kind: Distribution, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed ResourceRecordSet is created, paused and fails to update'
  object: {apiVersion: route53.aws.crossplane.io/v1alpha1, kind: ResourceRecordSet, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed Release is created, paused and fails to update'
  object: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: 'a managed Object is created, paused and fails to update'
  object: {apiVersion: kubernetes.crossplane.io/v1alpha2, kind: Object, metadata: {name: a, generation: 1}}
  steps: *bucketSteps

- name: a ProviderConfig needs no status
  object: {apiVersion: aws.crossplane.io/v1beta1, kind: ProviderConfig, metadata: {name: a, generation: 1}}
  steps: &providerConfigSteps
  - expect: {status: Current, messageContains: configuration only}
- name: a ProviderConfigUsage needs no status
  object: {apiVersion: aws.crossplane.io/v1beta1, kind: ProviderConfigUsage, metadata: {name: a, generation: 1}}
  steps: *providerConfigSteps
- name: a ClusterProviderConfig needs no status
  object: {apiVersion: helm.m.crossplane.io/v1beta1, kind: ClusterProviderConfig, metadata: {name: a, generation: 1}}
  steps: *providerConfigSteps
- name: a ClusterProviderConfigUsage needs no status
  object: {apiVersion: helm.m.crossplane.io/v1beta1, kind: ClusterProviderConfigUsage, metadata: {name: a, generation: 1}}
  steps: *providerConfigSteps
- name: a StoreConfig needs no status
  object: {apiVersion: secrets.crossplane.io/v1alpha1, kind: StoreConfig, metadata: {name: a, generation: 1}}
  steps: *providerConfigSteps

- name: an error that may belong to an earlier spec does not abort its fix
  object: {apiVersion: s3.aws.crossplane.io/v1beta1, kind: Bucket, metadata: {name: a, generation: 2}}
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
  object: {apiVersion: platform.crossplane.io/v1, kind: Network, metadata: {name: a, generation: 1}, spec: {forProvider: {}}}
  patch: {status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError,
    message: cannot determine creation result - remove the annotation}]}}
  expect: {status: Failed, reason: Matched}

- name: a composed resource may be invalid until the others are ready, and no longer
  object: {apiVersion: platform.crossplane.io/v1, kind: XDatabase, metadata: {name: a, generation: 1}, spec: {compositionRef: {name: c}}}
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
    apiVersion: platform.crossplane.io/v1
    kind: Database
    metadata: {name: a, namespace: shop, generation: 1}
    spec: {compositeDeletePolicy: Background, resourceRef: {apiVersion: platform.crossplane.io/v1, kind: XDatabase, name: a-x1}}
    status: {conditions: [{type: Synced, status: 'True'}, {type: Ready, status: 'False', reason: Waiting}]}
  related:
  - apiVersion: platform.crossplane.io/v1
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
    apiVersion: platform.crossplane.io/v1
    kind: App
    metadata: {name: a, namespace: shop, generation: 1}
    spec: {crossplane: {resourceRefs: [{apiVersion: platform.crossplane.io/v1, kind: Network, name: a-net}, {apiVersion: v1, kind: Service}]}}
    status: {conditions: [{type: Synced, status: 'True'}, {type: Ready, status: 'False', reason: Creating}]}
  related:
  - apiVersion: platform.crossplane.io/v1
    kind: Network
    metadata: {name: a-net, namespace: shop, generation: 1}
    spec: {forProvider: {}}
    status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: access denied,
      lastTransitionTime: '2025-12-31T23:00:00Z'}]}
  expect: {status: InProgress, messageContains: access denied}
- name: empty managementPolicies pause a resource, which waits once it is edited
  object:
    apiVersion: s3.aws.crossplane.io/v1beta1
    kind: Bucket
    metadata: {name: a, generation: 2}
    spec: {managementPolicies: []}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}, {type: Synced, status: 'False', reason: ReconcilePaused}]}
  steps:
  - expect: {status: Current, reason: Suspended}
  - patch: {metadata: {generation: 3}}
    expect: {status: InProgress}
- name: a resource that is paused before it is ready has no deadline
  object:
    apiVersion: s3.aws.crossplane.io/v1beta1
    kind: Bucket
    metadata: {name: a, annotations: {crossplane.io/paused: 'true'}}
    status: {conditions: [{type: Synced, status: 'False', reason: ReconcilePaused}]}
  steps:
  - expect: {status: InProgress, reason: Suspended}
  - {at: 24h, expect: {status: InProgress, reason: Suspended}}

# Recorded from Crossplane. Repeats are left out, as are fields that the rules do not read. The spans are model-labelled.
- name: a composite is edited, fails in its function, composes an invalid resource, and is mended each time
  recording: composite.jsonl
  spans:
  - {before: event 8, always: InProgress}
  - {from: event 8, before: event 9, always: Current}
  - {from: event 9, before: event 11, always: InProgress}
  - {from: event 13, before: event 14, always: Current}
  - {from: event 14, before: event 16, never: Current, eventually: &fatal {status: Failed, messageContains: fatal result}}
  - {from: event 16, before: event 21, never: Failed, eventually: Current}
  - {from: event 21, before: event 24, never: Current, eventually: {status: Failed, messageContains: Unsynced resources}}
  - {from: event 24, never: Failed, eventually: Current}
- name: a claim says Ready and Synced while its composite cannot apply an edit, and is mended and paused
  recording: claim.jsonl
  spans:
  - {before: event 14, always: InProgress}
  - {from: event 14, before: event 15, always: Current}
  - {from: event 15, before: event 19, never: Current, eventually: *fatal}
  - {from: event 19, before: event 23, always: InProgress}
  - {from: event 23, always: Current, eventually: {reason: Suspended}}
