rules: [rules.yaml]
tests:
- name: AddOn is installed, then upgraded
  object: {apiVersion: pkg.upbound.io/v1beta1, kind: AddOn, metadata: {name: a, generation: 1}}
  steps: &package
  - patch: {status: {conditions: [{type: Installed, status: 'False', reason: InactivePackageRevision}]}}
    expect: {status: InProgress, reason: Matched}
  - {patch: {spec: {revisionActivationPolicy: Manual}}, expect: {status: InProgress, reason: Suspended}}
  - patch: {status: {conditions: [{type: Installed, status: 'False', reason: UnpackingPackage, message: no such tag}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no such tag}}
  - patch:
      spec: {package: 'a:v1'}
      status: {currentIdentifier: 'a:v1', conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'True'}]}
    expect: {status: Current}
  - {patch: {spec: {package: 'a:v2'}}, expect: {status: InProgress}}
- name: Controller is installed, then upgraded
  object: {apiVersion: pkg.upbound.io/v1alpha1, kind: Controller, metadata: {name: a, generation: 1}}
  steps: *package
- name: RemoteConfiguration is installed, then upgraded
  object: {apiVersion: pkg.upbound.io/v1alpha1, kind: RemoteConfiguration, metadata: {name: a, generation: 1}}
  steps: *package
- name: AddOnRevision becomes healthy
  object: {apiVersion: pkg.upbound.io/v1beta1, kind: AddOnRevision, metadata: {name: a, generation: 1}}
  steps: &revision
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: RevisionHealthy, status: 'False', message: missing dependency}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: missing dependency}}
  - patch: {status: {conditions: [{type: RevisionHealthy, status: 'True'}, {type: RuntimeHealthy, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {status: {conditions: [{type: Healthy, status: 'True'}]}}, expect: {status: Current}}
- name: ControllerRevision becomes healthy
  object: {apiVersion: pkg.upbound.io/v1alpha1, kind: ControllerRevision, metadata: {name: a, generation: 1}}
  steps: *revision
- name: RemoteConfigurationRevision becomes healthy
  object: {apiVersion: pkg.upbound.io/v1alpha1, kind: RemoteConfigurationRevision, metadata: {name: a, generation: 1}}
  steps: *revision
- name: AddOnRuntimeConfig needs no status
  object: {apiVersion: pkg.upbound.io/v1beta1, kind: AddOnRuntimeConfig, metadata: {name: a, generation: 1}}
  steps: &static
  - expect: {status: Current, messageContains: configuration only}
- name: ControllerRuntimeConfig needs no status
  object: {apiVersion: pkg.upbound.io/v1alpha1, kind: ControllerRuntimeConfig, metadata: {name: a, generation: 1}}
  steps: *static

- name: a AddOn is explained by its current revision
  object:
    apiVersion: pkg.upbound.io/v1beta1
    kind: AddOn
    metadata: {name: a, generation: 1}
    status: {currentRevision: a-2, conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'False'}]}
  related:
  - apiVersion: pkg.upbound.io/v1beta1
    kind: AddOnRevision
    metadata: {name: a-2, generation: 1}
    status: {conditions: [{type: RevisionHealthy, status: 'False', message: incompatible version}]}
  expect: {status: InProgress, messageContains: incompatible version}
- name: a Controller is explained by its current revision
  object:
    apiVersion: pkg.upbound.io/v1alpha1
    kind: Controller
    metadata: {name: a, generation: 1}
    status: {currentRevision: a-2, conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'False'}]}
  related:
  - apiVersion: pkg.upbound.io/v1alpha1
    kind: ControllerRevision
    metadata: {name: a-2, generation: 1}
    status: {conditions: [{type: RevisionHealthy, status: 'False', message: incompatible version}]}
  expect: {status: InProgress, messageContains: incompatible version}
- name: a RemoteConfiguration is explained by its current revision
  object:
    apiVersion: pkg.upbound.io/v1alpha1
    kind: RemoteConfiguration
    metadata: {name: a, generation: 1}
    status: {currentRevision: a-2, conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'False'}]}
  related:
  - apiVersion: pkg.upbound.io/v1alpha1
    kind: RemoteConfigurationRevision
    metadata: {name: a-2, generation: 1}
    status: {conditions: [{type: RevisionHealthy, status: 'False', message: incompatible version}]}
  expect: {status: InProgress, messageContains: incompatible version}
- name: a package's metadata needs no status
  object: {apiVersion: meta.pkg.upbound.io/v1beta1, kind: AddOn, metadata: {name: a}}
  expect: {status: Current, messageContains: configuration only}
