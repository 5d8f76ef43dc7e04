rules: [rules.yaml]
tests:
- name: a ConfigConnector becomes healthy
  object: {apiVersion: core.cnrm.cloud.google.com/v1beta1, kind: ConfigConnector, metadata: {name: a, generation: 1}}
  steps: &configConnectorSteps
  - expect: {status: InProgress}
  - {patch: {status: {healthy: false, errors: [wrong mode]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: wrong mode}}
  - {patch: {status: {healthy: true, errors: null, observedGeneration: 0}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}, status: {observedGeneration: 1}}, expect: {status: InProgress}}
- name: a ConfigConnectorContext becomes healthy
  object: {apiVersion: core.cnrm.cloud.google.com/v1beta1, kind: ConfigConnectorContext, metadata: {name: a, generation: 1}}
  steps: *configConnectorSteps

- name: a stale status names the generation
  object: {apiVersion: core.cnrm.cloud.google.com/v1beta1, kind: ConfigConnector, metadata: {name: a, generation: 2}, status: {healthy: true, observedGeneration: 1}}
  expect: {status: InProgress, messageContains: generation 2 is not reconciled yet}
- name: it is healthy in its first status and with every Pod down, so its workloads hold it
  object: {apiVersion: core.cnrm.cloud.google.com/v1beta1, kind: ConfigConnector, metadata: {name: a, uid: u}, status: {healthy: true}}
  related:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: a, generation: 1, ownerReferences: [{kind: ConfigConnector, name: a, uid: u}]}
    status: {observedGeneration: 1, replicas: 1}
  expect: {status: InProgress, reason: Held}
