rules: [rules.yaml]
tests:
- name: a Provider is installed
  object: {apiVersion: pkg.crossplane.io/v1, kind: Provider, metadata: {name: a, generation: 1}}
  steps: &providerSteps
  - patch: {status: {conditions: [{type: Installed, status: 'False', reason: InactivePackageRevision}, {type: Healthy, status: 'False'}]}}
    expect: {status: InProgress, reason: Matched}
  - patch: {status: {conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'False', reason: UnhealthyPackageRevision, message: 'Package revision health is "Unknown"'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Installed, status: 'False', reason: UnpackingPackage, message: no such tag}, {type: Healthy, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no such tag}}
  - patch: {status: {conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {metadata: {annotations: {crossplane.io/paused: 'true'}}}, expect: {status: Current, reason: Suspended}}
- name: a Configuration is installed
  object: {apiVersion: pkg.crossplane.io/v1, kind: Configuration, metadata: {name: a, generation: 1}}
  steps: *providerSteps
- name: a Function is installed
  object: {apiVersion: pkg.crossplane.io/v1, kind: Function, metadata: {name: a, generation: 1}}
  steps: *providerSteps

- name: an active ProviderRevision needs its runtime
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 1}, spec: {desiredState: Active}}
  steps: &providerRevisionSteps
  - {patch: {status: {conditions: [{type: Healthy, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: RevisionHealthy, status: 'True'}]}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: RevisionHealthy, status: 'True'}, {type: RuntimeHealthy, status: 'False', reason: UnhealthyPackageRevision, message: no pods}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no pods}}
  - {patch: {spec: {desiredState: Inactive}}, expect: {status: Current}}
  - patch: {spec: {desiredState: Active}, status: {conditions: [{type: RevisionHealthy, status: 'True'}, {type: RuntimeHealthy, status: 'True'}]}}
    expect: {status: Current}
- name: an active FunctionRevision needs its runtime
  object: {apiVersion: pkg.crossplane.io/v1, kind: FunctionRevision, metadata: {name: a, generation: 1}, spec: {desiredState: Active}}
  steps: *providerRevisionSteps

- name: a ConfigurationRevision has no runtime
  object: {apiVersion: pkg.crossplane.io/v1, kind: ConfigurationRevision, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: RevisionHealthy, status: 'False', reason: UnhealthyPackageRevision, message: missing dependency}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: missing dependency}}
  - {patch: {status: {conditions: [{type: RevisionHealthy, status: 'True'}]}}, expect: {status: Current}}

- name: the Lock reports unresolved dependencies
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: Lock, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current}
  - patch: {status: {conditions: [{type: Resolved, status: 'False', reason: DependencyResolutionFailed, message: no valid version}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no valid version}}

- name: a DeploymentRuntimeConfig needs no status
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: DeploymentRuntimeConfig, metadata: {name: a, generation: 1}}
  steps: &deploymentRuntimeConfigSteps
  - expect: {status: Current, messageContains: configuration only}
- name: a ImageConfig needs no status
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: ImageConfig, metadata: {name: a, generation: 1}}
  steps: *deploymentRuntimeConfigSteps
- name: a ControllerConfig needs no status
  object: {apiVersion: pkg.crossplane.io/v1alpha1, kind: ControllerConfig, metadata: {name: a, generation: 1}}
  steps: *deploymentRuntimeConfigSteps

- name: an upgrade is not judged by the health of the previous package
  object:
    apiVersion: pkg.crossplane.io/v1
    kind: Provider
    metadata: {name: a, generation: 2}
    spec: {package: 'example.org/a:v2'}
    status: {currentIdentifier: 'example.org/a:v1', conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'True'}]}
  steps:
  - expect: {status: InProgress, messageContains: 'still at example.org/a:v1'}
  - {patch: {status: {currentIdentifier: 'example.org/a:v2'}}, expect: {status: Current}}

- name: a first install keeps its window over a restart, and an edit is not failed by the old error
  object:
    apiVersion: pkg.crossplane.io/v1
    kind: Provider
    metadata: {name: a, generation: 1}
    status: {conditions: [{type: Installed, status: 'True'},
      {type: Healthy, status: 'False', message: deployment is unavailable, lastTransitionTime: '2026-01-01T00:00:00Z'}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 5m, restart: true, expect: {status: Failed, reason: GraceExpired}}
  - {restart: true, patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: Grace}}

- name: a Provider is explained by its current revision
  object:
    apiVersion: pkg.crossplane.io/v1
    kind: Provider
    metadata: {name: a, generation: 1}
    status: {currentRevision: a-2, conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'False'}]}
  related:
  - apiVersion: pkg.crossplane.io/v1
    kind: ProviderRevision
    metadata: {name: a-2, generation: 1}
    status: {conditions: [{type: RevisionHealthy, status: 'False', message: incompatible version}]}
  expect: {status: InProgress, messageContains: incompatible version}
- name: a Configuration is explained by its current revision
  object:
    apiVersion: pkg.crossplane.io/v1
    kind: Configuration
    metadata: {name: a, generation: 1}
    status: {currentRevision: a-2, conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'False'}]}
  related:
  - apiVersion: pkg.crossplane.io/v1
    kind: ConfigurationRevision
    metadata: {name: a-2, generation: 1}
    status: {conditions: [{type: RevisionHealthy, status: 'False', message: incompatible version}]}
  expect: {status: InProgress, messageContains: incompatible version}
- name: a Function is explained by its current revision
  object:
    apiVersion: pkg.crossplane.io/v1
    kind: Function
    metadata: {name: a, generation: 1}
    status: {currentRevision: a-2, conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'False'}]}
  related:
  - apiVersion: pkg.crossplane.io/v1
    kind: FunctionRevision
    metadata: {name: a-2, generation: 1}
    status: {conditions: [{type: RevisionHealthy, status: 'False', message: incompatible version}]}
  expect: {status: InProgress, messageContains: incompatible version}
- name: one look at a revision whose pod is starting is no failure
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2}}
  patch: {status: {conditions: [{type: RuntimeHealthy, status: 'False', observedGeneration: 2, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
- name: a package's metadata needs no status
  object: {apiVersion: meta.pkg.crossplane.io/v1, kind: Configuration, metadata: {name: a}}
  expect: {status: Current, messageContains: configuration only}
- name: a ProviderRevision is explained by its Deployment
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a}}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: culprit, namespace: shop, ownerReferences: [{apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, name: a}]}
    spec: {replicas: 1}
  expect: {status: InProgress, messageContains: Deployment/shop/culprit}
- name: a paused Provider waits once it names another package
  object:
    apiVersion: pkg.crossplane.io/v1
    kind: Provider
    metadata: {name: a, annotations: {crossplane.io/paused: 'true'}}
    spec: {package: 'example.com/sql:v1'}
    status: {currentIdentifier: 'example.com/sql:v1', conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'True'}]}
  steps:
  - expect: {status: Current, reason: Suspended}
  - patch: {spec: {package: 'example.com/sql:v2'}}
    expect: {status: InProgress, reason: Suspended}
- name: a package that is activated by hand waits for that, with no deadline
  object:
    apiVersion: pkg.crossplane.io/v1
    kind: Provider
    metadata: {name: a, generation: 1}
    spec: {revisionActivationPolicy: Manual}
    status: {conditions: [{type: Installed, status: 'False', reason: InactivePackageRevision}, {type: Healthy, status: 'True'}]}
  steps:
  - expect: {status: InProgress, reason: Suspended}
  - {at: 24h, expect: {status: InProgress, reason: Suspended}}
- name: a revision's first status, and that with every Pod down
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 1}, spec: {desiredState: Active}}
  steps:
  - patch: {status: {conditions: [{type: RuntimeHealthy, status: 'False', message: Package revision is not healthy yet}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: RevisionHealthy, status: 'True'},
      {type: RuntimeHealthy, status: 'False', message: provider package deployment is unavailable}]}}
    expect: {status: InProgress, reason: Grace}
- name: a revision's Healthy from before Crossplane 2 no longer counts
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 1}, spec: {desiredState: Active}}
  steps:
  - patch: {status: {conditions: [{type: Healthy, status: 'True'}, {type: RevisionHealthy, status: 'True'}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Healthy, status: 'False'}, {type: RevisionHealthy, status: 'True'}, {type: RuntimeHealthy, status: 'True'}]}}
    expect: {status: Current}

# Recorded from Crossplane; a script played the kubelet. Repeats are left out, as are fields that the rules do not read. The
# spans are model-labelled.
- name: a Provider is installed, upgraded, given a tag that does not exist, rolled back, and loses its Pod
  recording: provider.jsonl
  spans:
  - {object: Provider/cloud, before: event 15, always: InProgress}
  - {object: Provider/cloud, from: event 15, before: event 16, always: Current}
  - {object: Provider/cloud, from: event 16, before: event 32, always: InProgress}
  - {object: Provider/cloud, from: event 32, before: event 33, always: Current}
  - {object: Provider/cloud, from: event 33, before: event 35, never: Current, eventually: {status: Failed, messageContains: cannot unpack}}
  - {object: Provider/cloud, from: event 35, before: event 52, always: InProgress}
  - {object: Provider/cloud, from: event 52, before: event 53, always: Current}
  - {object: Provider/cloud, from: event 54, before: event 56, never: Current, eventually: &unavailable {status: Failed, messageContains: unavailable}}
  - {object: Provider/cloud, from: event 56, always: Current}
  - {object: ProviderRevision/cloud-573509071cbe, from: event 44, always: Current}
  - {object: &active ProviderRevision/cloud-bbdee415e8eb, from: event 37, before: event 51, always: InProgress}
  - {object: *active, from: event 53, before: event 55, never: Current, eventually: *unavailable}
  - {object: *active, from: event 55, always: Current}
- name: a Configuration's dependency is published eight minutes late, while other packages are installed
  recording: dependency.jsonl
  spans:
  - {object: Configuration/platform, from: event 2, before: event 38, never: Current, eventually: &missing {status: Failed, messageContains: missing dependencies}}
  - {object: Configuration/platform, from: event 38, always: Current}
  - {object: &configuration ConfigurationRevision/platform-1163914a241c, from: event 3, before: event 37, never: Current, eventually: *missing}
  - {object: *configuration, from: event 37, always: Current}
  - {object: Lock/lock, from: event 9, before: event 34, never: Current, eventually: Failed}
  - {object: Lock/lock, from: event 34, never: Failed}
  - {object: Lock/lock, from: event 36, always: Current}
  - {object: Function/render, from: event 11, before: event 26, always: InProgress}
  - {object: Function/render, from: event 26, always: Current}
  - {object: &function FunctionRevision/render-8455ed6a4470, from: event 12, before: event 25, always: InProgress}
  - {object: *function, from: event 25, always: Current}
