rules: [rules.yaml]
tests:
- name: "ZookeeperCluster: starts, then fails an upgrade"
  object:
    apiVersion: zookeeper.pravega.io/v1beta1
    kind: ZookeeperCluster
    metadata: {name: demo, generation: 1}
    spec: {replicas: 3, image: {tag: 0.2.14}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {replicas: 1, readyReplicas: 1}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 1 of 3}
  - patch: {status: {replicas: 3, readyReplicas: 3, currentVersion: 0.2.14, conditions: [{type: PodsReady, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {spec: {image: {tag: 0.2.15}}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {targetVersion: 0.2.15, conditions: [{type: Upgrading, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: upgrading to 0.2.15}
  - at: 10m
    patch: {status: {conditions: [{type: Error, status: 'True', reason: UpgradeFailed, message: progress deadline exceeded}]}}
    expect: {status: Failed, messageContains: deadline exceeded}
- name: the rollback of a failed upgrade is not failed by it
  object:
    apiVersion: zookeeper.pravega.io/v1beta1
    kind: ZookeeperCluster
    metadata: {name: a}
    spec: {replicas: 3, image: {tag: 0.2.99}}
    status: {readyReplicas: 2, currentVersion: 0.2.15, targetVersion: 0.2.99, conditions: [{type: Error, status: 'True', reason: UpgradeFailed}]}
  steps:
  - expect: {status: Failed}
  - {patch: {spec: {image: {tag: 0.2.15}}}, expect: {status: InProgress, messageContains: recovering}}
- name: the first status has no ready member and no version
  object: &cluster {apiVersion: zookeeper.pravega.io/v1beta1, kind: ZookeeperCluster, metadata: {name: a}, spec: {replicas: 3}}
  patch: {status: {conditions: [{type: PodsReady, status: 'False'}, {type: Upgrading, status: 'False'}, {type: Error, status: 'False'}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: with every Pod down it is dated by PodsReady
  object: *cluster
  patch: {status: {replicas: 3, currentVersion: 0.2.15, conditions: [{type: PodsReady, status: 'False', lastTransitionTime: '2025-12-31T23:58:00Z'}]}}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 8m}
  - {at: 8m, expect: {status: Failed, messageContains: 0 of 3}}
