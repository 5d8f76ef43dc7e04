rules: [rules.yaml]
tests:
- name: "ClickHouseKeeperInstallation: completes after an aborted reconcile"
  object:
    apiVersion: clickhouse-keeper.altinity.com/v1
    kind: ClickHouseKeeperInstallation
    metadata: {name: demo, generation: 1}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {status: InProgress}}, expect: {status: InProgress, reason: NoMatch}}
  - at: 1m
    patch: {status: {status: Aborted, errors: [host 0-1 timed out, an older error]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: host 0-1 timed out}}
  - {at: 3m, patch: {status: {status: Completed}}, expect: {status: Current}}
  - {patch: {spec: {suspend: 'true'}}, expect: {status: Current, reason: Suspended}}
- name: a ClickHouseKeeperInstallation is explained by its pods
  object: {apiVersion: clickhouse-keeper.altinity.com/v1, kind: ClickHouseKeeperInstallation, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: culprit, namespace: shop, labels: {clickhouse-keeper.altinity.com/chk: a}}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/culprit}
- name: from the first status to every Pod down, which only its StatefulSets show
  object: {apiVersion: clickhouse-keeper.altinity.com/v1, kind: ClickHouseKeeperInstallation, metadata: {name: a, uid: u, generation: 1}}
  steps:
  - {patch: {status: {status: InProgress}}, expect: {status: InProgress}}
  - {patch: {status: {status: Completed}}, expect: {status: Current}}
  - related:
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: a, generation: 1, ownerReferences: [{kind: ClickHouseKeeperInstallation, name: a, uid: u}]}
      status: {observedGeneration: 1, replicas: 1}
    expect: {status: InProgress, reason: Held}
