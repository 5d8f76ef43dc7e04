rules: [rules.yaml]
tests:
- name: "postgresql: is repaired after a failed sync"
  object: {apiVersion: acid.zalan.do/v1, kind: postgresql, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {PostgresClusterStatus: Creating}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 1m, patch: {status: {PostgresClusterStatus: SyncFailed}}, expect: {status: InProgress, reason: Grace}}
  - {at: 7m, expect: {status: Failed, messageContains: SyncFailed}}
  - {at: 8m, patch: {status: {PostgresClusterStatus: Running}}, expect: {status: Current}}
- name: "postgresql: an invalid manifest fails at once"
  object: {apiVersion: acid.zalan.do/v1, kind: postgresql, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {PostgresClusterStatus: Invalid}}, expect: {status: Failed}}
- name: the Invalid of an earlier spec does not fail the edit that mends it
  object: {apiVersion: acid.zalan.do/v1, kind: postgresql, metadata: {name: a, generation: 2}, status: {PostgresClusterStatus: Invalid}}
  expect: {status: InProgress, reason: Grace}
- name: a postgresql is explained by its StatefulSet
  object: {apiVersion: acid.zalan.do/v1, kind: postgresql, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: a, namespace: shop}
    spec: {replicas: 1}
  expect: {status: InProgress, messageContains: StatefulSet/shop/a}
- name: the first status of a postgresql is Creating
  object: &cluster {apiVersion: acid.zalan.do/v1, kind: postgresql, metadata: {name: a, namespace: shop}}
  patch: {status: {PostgresClusterStatus: Creating}}
  expect: {status: InProgress, reason: NoMatch}
- name: a postgresql with every Pod down is held by its StatefulSet
  object: *cluster
  patch: {status: {PostgresClusterStatus: Running}}
  related:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: a, namespace: shop}
    spec: {replicas: 2}
    status: {replicas: 2, updatedReplicas: 2}
  expect: {status: InProgress, reason: Held}
