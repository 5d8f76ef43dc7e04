rules: [rules.yaml]
tests:
- name: "ClickHouseInstallation: completes after an aborted reconcile"
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {status: InProgress}}, expect: {status: InProgress, reason: NoMatch}}
  - at: 1m
    patch: {status: {status: Aborted, errors: [host 0-1 timed out, an older error]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: host 0-1 timed out}}
  - {at: 3m, patch: {status: {status: Completed}}, expect: {status: Current}}
  - {at: 4m, patch: {spec: {stop: 'Yes'}}, expect: {status: InProgress, reason: Suspended, messageContains: spec.stop}}
  - {at: 5m, patch: {spec: {stop: 'no'}}, expect: {status: Current}}
  - {patch: {spec: {taskID: b}, status: {taskID: a}}, expect: {status: InProgress, messageContains: the task b has not started}}
  - {patch: {status: {taskID: b}}, expect: {status: Current}}
  - {patch: {spec: {suspend: 'true'}}, expect: {status: Current, reason: Suspended}}
- name: a ClickHouseInstallation is explained by its pods
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: culprit, namespace: shop, labels: {clickhouse.altinity.com/chi: a}}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/culprit}
- name: from the first status to every Pod down, which only its StatefulSets show
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, uid: u, generation: 1}}
  steps:
  - {patch: {status: {status: InProgress}}, expect: {status: InProgress}}
  - {patch: {status: {status: Completed}}, expect: {status: Current}}
  - related:
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: a, generation: 1, ownerReferences: [{kind: ClickHouseInstallation, name: a, uid: u}]}
      status: {observedGeneration: 1, replicas: 1}
    expect: {status: InProgress, reason: Held}
