rules: [rules.yaml]
tests:
- name: a ControllerResource is applied
  object: {apiVersion: customize.core.cnrm.cloud.google.com/v1beta1, kind: ControllerResource, metadata: {name: a, generation: 1}}
  steps: &controllerResourceSteps
  - expect: {status: InProgress}
  - {patch: {status: {healthy: false, errors: [no such container]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: no such container}}
  - {patch: {status: {healthy: true, errors: null, observedGeneration: 0}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}, status: {observedGeneration: 1}}, expect: {status: InProgress}}
- name: a NamespacedControllerResource is applied
  object: {apiVersion: customize.core.cnrm.cloud.google.com/v1beta1, kind: NamespacedControllerResource, metadata: {name: a, generation: 1}}
  steps: *controllerResourceSteps

- name: a stale status names the generation
  object: {apiVersion: customize.core.cnrm.cloud.google.com/v1beta1, kind: ControllerResource, metadata: {name: a, generation: 2}, status: {healthy: true, observedGeneration: 1}}
  expect: {status: InProgress, messageContains: generation 2 is not reconciled yet}
