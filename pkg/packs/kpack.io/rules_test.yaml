rules: [rules.yaml]
tests:
- name: Image becomes ready
  object: {apiVersion: kpack.io/v1alpha2, kind: Image, metadata: {name: a, generation: 1}}
  steps: &image
  - {patch: {status: {conditions: [{type: Ready, status: Unknown}]}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', message: unauthorized}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: unauthorized}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: Builder becomes ready
  object: {apiVersion: kpack.io/v1alpha2, kind: Builder, metadata: {name: a, generation: 1}}
  steps: *image
- name: ClusterBuilder becomes ready
  object: {apiVersion: kpack.io/v1alpha2, kind: ClusterBuilder, metadata: {name: a, generation: 1}}
  steps: *image
- name: ClusterStack becomes ready
  object: {apiVersion: kpack.io/v1alpha2, kind: ClusterStack, metadata: {name: a, generation: 1}}
  steps: *image
- name: ClusterStore becomes ready
  object: {apiVersion: kpack.io/v1alpha2, kind: ClusterStore, metadata: {name: a, generation: 1}}
  steps: *image

- name: Build ends
  object: {apiVersion: kpack.io/v1alpha2, kind: Build, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: Succeeded, status: Unknown}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: Succeeded, status: 'False'}]}}, expect: {status: Failed}}
  - {patch: {status: {conditions: [{type: Succeeded, status: 'True'}]}}, expect: {status: Current}}
- name: a builder is Ready on its old image after an edit that cannot be built
  object: {apiVersion: kpack.io/v1alpha2, kind: Builder, metadata: {name: a, generation: 2}}
  patch: {status: {observedGeneration: 2, conditions: [{type: Ready, status: 'True'}, {type: UpToDate, status: 'False', message: no such buildpack}]}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no such buildpack}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: UpToDate, status: 'True'}]}}, expect: {status: Current}}
