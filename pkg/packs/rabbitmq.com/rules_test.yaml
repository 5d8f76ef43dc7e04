rules: [rules.yaml]
tests:
- name: "Queue: a failed update shows although observedGeneration lags"
  object: {apiVersion: rabbitmq.com/v1beta1, kind: Queue, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - at: 1m
    patch: {metadata: {generation: 2}}
    expect: {status: InProgress, reason: NoMatch, messageContains: generation 2}
  - at: 2m
    patch: {status: {conditions: [{type: Ready, status: 'False', reason: FailedCreateOrUpdate, message: inequivalent arg}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 7m, expect: {status: Failed, messageContains: inequivalent arg}}
- name: "Binding: is declared"
  object: {apiVersion: rabbitmq.com/v1beta1, kind: Binding, metadata: {name: demo, generation: 1}}
  steps: &binding
  - {patch: {status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: "Exchange: is declared"
  object: {apiVersion: rabbitmq.com/v1beta1, kind: Exchange, metadata: {name: demo, generation: 1}}
  steps: *binding
- name: "Federation: is declared"
  object: {apiVersion: rabbitmq.com/v1beta1, kind: Federation, metadata: {name: demo, generation: 1}}
  steps: *binding
- name: "Permission: is declared"
  object: {apiVersion: rabbitmq.com/v1beta1, kind: Permission, metadata: {name: demo, generation: 1}}
  steps: *binding
- name: "Policy: is declared"
  object: {apiVersion: rabbitmq.com/v1beta1, kind: Policy, metadata: {name: demo, generation: 1}}
  steps: *binding
- name: "Shovel: is declared"
  object: {apiVersion: rabbitmq.com/v1beta1, kind: Shovel, metadata: {name: demo, generation: 1}}
  steps: *binding
- name: "User: is declared"
  object: {apiVersion: rabbitmq.com/v1beta1, kind: User, metadata: {name: demo, generation: 1}}
  steps: *binding
- name: "Vhost: is declared"
  object: {apiVersion: rabbitmq.com/v1beta1, kind: Vhost, metadata: {name: demo, generation: 1}}
  steps: *binding
- name: "RabbitmqCluster: starts, then refuses to scale down"
  object: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {observedGeneration: 1, conditions: [{type: ReconcileSuccess, status: 'True'}, {type: AllReplicasReady, status: 'False', reason: NotAllPodsReady, message: 1/3 Pods ready}, {type: ClusterAvailable, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 1/3}
  - at: 1m
    patch: {status: {conditions: [{type: ReconcileSuccess, status: 'True'}, {type: AllReplicasReady, status: 'True'}, {type: ClusterAvailable, status: 'True'}]}}
    expect: {status: Current}
  - at: 2m
    patch: {metadata: {generation: 2}}
    expect: {status: InProgress, reason: NoMatch, messageContains: generation 2}
  - at: 3m
    patch: {status: {conditions: [{type: ReconcileSuccess, status: 'False', reason: UnsupportedOperation, message: no scale down}, {type: AllReplicasReady, status: 'True'}, {type: ClusterAvailable, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 13m, expect: {status: Failed, messageContains: no scale down}}
- name: "RabbitmqCluster: a pause releases dependants only once it was ready"
  object: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {metadata: {labels: {rabbitmq.com/pauseReconciliation: 'true'}}}, expect: {status: InProgress}}
  - patch: {status: {observedGeneration: 1, conditions: [{type: ReconcileSuccess, status: 'True'}, {type: AllReplicasReady, status: 'True'}, {type: ClusterAvailable, status: 'True'}]}}
    expect: {status: Current, reason: Suspended, messageContains: paused}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: Suspended}}
- name: a cluster that is scaled to zero is Current
  object:
    apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: a, generation: 2}
    spec: {replicas: 0}
    status:
      observedGeneration: 2
      conditions:
      - {type: ReconcileSuccess, status: 'True'}
      - {type: AllReplicasReady, status: 'False', reason: ScaledToZero}
      - {type: ClusterAvailable, status: 'False', reason: NoEndpointsAvailable}
  steps:
  - expect: {status: Current, messageContains: ScaledToZero}
  - {patch: {spec: {replicas: 3}}, expect: {status: InProgress}}
- name: a queue is dated by its condition, and names its cluster
  object:
    apiVersion: rabbitmq.com/v1beta1
    kind: Queue
    metadata: {name: a, namespace: apps, generation: 1}
    spec: {rabbitmqClusterReference: {name: broker, namespace: infra}}
    status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  related:
  - apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: broker, namespace: infra}
    status: {conditions: [{type: AllReplicasReady, status: 'False', reason: NotAllPodsReady}]}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 4m, messageContains: NotAllPodsReady}
  - {at: 4m, patch: {spec: {rabbitmqClusterReference: {name: null, connectionSecret: {name: uri}}}}, expect: {status: Failed}}
- name: the first status of a RabbitmqCluster is no outage, however old
  object: &cluster
    apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: a, generation: 1, creationTimestamp: '2025-12-01T00:00:00Z'}
  patch:
    status:
      conditions:
      - {type: AllReplicasReady, status: 'False', reason: NotAllPodsReady, message: 0/3 Pods ready, lastTransitionTime: '2025-12-01T00:00:02Z'}
      - {type: ClusterAvailable, status: 'False', reason: NoEndpointsAvailable, lastTransitionTime: '2025-12-01T00:00:02Z'}
      - {type: ReconcileSuccess, status: Unknown, reason: Initialising}
  expect: {status: InProgress, reason: NoMatch}
- name: a RabbitmqCluster with every Pod down fails
  object: *cluster
  patch:
    status:
      observedGeneration: 1
      conditions:
      - {type: AllReplicasReady, status: 'False', reason: NotAllPodsReady, message: 0/3 Pods ready, lastTransitionTime: '2025-12-31T23:59:00Z'}
      - {type: ClusterAvailable, status: 'True', reason: AtLeastOneEndpointAvailable, lastTransitionTime: '2025-12-01T00:02:00Z'}
      - {type: ReconcileSuccess, status: 'True'}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 9m}
  - {at: 9m, restart: true, expect: {status: Failed, messageContains: 0/3 Pods ready}}
- name: no deadline runs for a paused RabbitmqCluster that is not ready
  object: *cluster
  patch: {metadata: {labels: {rabbitmq.com/pauseReconciliation: 'true'}}, status: {conditions: [{type: AllReplicasReady, status: 'False'}]}}
  steps:
  - expect: {status: InProgress, reason: Suspended}
  - {at: 24h, expect: {status: InProgress, reason: Suspended}}
