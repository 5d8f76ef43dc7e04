rules: [rules.yaml]
tests:
- name: a Kafka is created, edited, breaks and is paused
  object: &kafka {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {name: events, generation: 1}}
  steps: &life
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: NotReady, status: 'True', reason: Creating, message: being deployed}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: being deployed}
  - {at: 20m, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {observedGeneration: 1, conditions: [{type: Warning, status: 'True'}, {type: Ready, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: StaleGeneration}}
  - patch: {status: {observedGeneration: 2, conditions: [{type: NotReady, status: 'True', reason: TimeoutException, message: pod is not ready}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 25m, expect: {status: Failed, messageContains: pod is not ready}}
  - &paused
    patch: {status: {conditions: [{type: ReconciliationPaused, status: 'True'}]}}
    expect: {status: InProgress, reason: Suspended, messageContains: pause-reconciliation}
- name: an old error fails at the first look
  object: *kafka
  patch: {status: {conditions: [{type: NotReady, status: 'True', reason: InvalidResourceException, lastTransitionTime: '2025-12-31T23:00:00.123456789Z'}]}}
  expect: {status: Failed}
- {name: KafkaBridge, object: *kafka, patch: {kind: KafkaBridge}, steps: *life}
- {name: KafkaConnect, object: *kafka, patch: {kind: KafkaConnect}, steps: *life}
- {name: KafkaMirrorMaker2, object: *kafka, patch: {kind: KafkaMirrorMaker2}, steps: *life}
- {name: KafkaUser, object: *kafka, patch: {kind: KafkaUser}, steps: *life}
- {name: KafkaTopic, object: *kafka, patch: {kind: KafkaTopic}, steps: *life}
- name: the topic operator reports errors on Ready
  object: *kafka
  patch: {kind: KafkaTopic}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: KafkaError}]}}
    expect: {status: InProgress, reason: Grace}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: NotSupported, message: cannot decrease partitions}]}}
    expect: {status: Failed, messageContains: cannot decrease partitions}
  - {patch: {status: {conditions: [{type: Unmanaged, status: 'True'}]}}, expect: {status: Current}}
- name: a Ready connector with a failed task is not healthy
  object: *kafka
  patch: {kind: KafkaConnector, status: {conditions: [{type: Ready, status: 'True'}], connectorStatus: {connector: {state: UNASSIGNED}}}}
  steps:
  - expect: {status: InProgress, messageContains: UNASSIGNED}
  - {patch: {status: {connectorStatus: {connector: {state: RUNNING}, tasks: [{state: RUNNING}]}}}, expect: {status: Current}}
  - {patch: {status: {connectorStatus: {tasks: [{state: RUNNING}, {state: FAILED}]}}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: a task has failed}}
  - *paused
- name: a node pool waits for its cluster
  object: *kafka
  patch: {kind: KafkaNodePool}
  steps:
  - expect: {status: InProgress, reason: NoStatus}
  - {patch: {status: {observedGeneration: 1}}, expect: {status: Current, messageContains: taken up}}
- name: a rebalance runs once it is approved
  object: &rebalance {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaRebalance, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: NotReady, status: 'True', message: Kafka cluster is not Ready}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {conditions: [{type: PendingProposal, status: 'True'}]}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: ProposalReady, status: 'True'}]}}
    expect: {status: Current, messageContains: ready for approval}
  - {patch: {metadata: {annotations: {strimzi.io/rebalance-auto-approval: 'true'}}}, expect: {status: InProgress}}
  - {patch: {status: {conditions: [{type: Rebalancing, status: 'True'}]}}, expect: {status: InProgress}}
  - {patch: {status: {conditions: [{type: Stopped, status: 'True'}]}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: a rebalance that Cruise Control refuses
  object: *rebalance
  patch: {status: {conditions: [{type: NotReady, status: 'True', message: missing hard goals, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: missing hard goals}}
- name: a rebalance template never gets a status
  object: *rebalance
  patch: {metadata: {annotations: {strimzi.io/rebalance-template: 'true'}}}
  steps:
  - expect: {status: Current}
  - {patch: {status: {conditions: [{type: NotReady, status: 'True', message: from before it was one}]}}, expect: {status: Current}}
- name: a topic without a status names its cluster
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaTopic, metadata: {name: a, namespace: apps, labels: {strimzi.io/cluster: events}}}
  related:
  - &broken
    apiVersion: kafka.strimzi.io/v1beta2
    kind: Kafka
    metadata: {name: events, namespace: apps}
    status: {conditions: [{type: NotReady, status: 'True', message: no node pools found}]}
  expect: {status: InProgress, messageContains: no node pools found}
- name: a Kafka names its pod
  object: *broken
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: events-pool-0, namespace: apps, labels: {strimzi.io/kind: Kafka, strimzi.io/cluster: events}}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: events-pool-0}
- name: the first status of a Kafka is Creating
  object: *kafka
  patch: {status: {conditions: [{type: NotReady, status: 'True', reason: Creating}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: the first status of a mirror whose Pods never start is a timeout
  object: *kafka
  patch: {kind: KafkaMirrorMaker2, status: {conditions: &timeout [{type: NotReady, status: 'True', reason: TimeoutException}]}}
  expect: {status: InProgress, reason: Grace}
- name: with every Pod down a Kafka is held by them, until a reconcile times out
  object: *kafka
  patch: {kind: Kafka, status: {conditions: [{type: Ready, status: 'True'}]}}
  steps:
  - related: [&kafkaPod {apiVersion: v1, kind: Pod, status: {phase: Failed, reason: Evicted},
      metadata: {name: events-0, labels: {strimzi.io/kind: Kafka, strimzi.io/cluster: events}}}]
    expect: {status: Current}
  - {related: [{<<: *kafkaPod, status: {phase: Pending}}], expect: {status: InProgress, reason: Held}}
  - {at: 7m, patch: {status: {conditions: *timeout}}, expect: {status: InProgress, reason: Grace}}
- name: with every Pod down a KafkaBridge is held by them, until a reconcile times out
  object: *kafka
  patch: {kind: KafkaBridge, status: {conditions: [{type: Ready, status: 'True'}]}}
  steps:
  - related: [&kafkabridgePod {apiVersion: v1, kind: Pod, status: {phase: Failed, reason: Evicted},
      metadata: {name: events-0, labels: {strimzi.io/kind: KafkaBridge, strimzi.io/cluster: events}}}]
    expect: {status: Current}
  - {related: [{<<: *kafkabridgePod, status: {phase: Pending}}], expect: {status: InProgress, reason: Held}}
  - {at: 7m, patch: {status: {conditions: *timeout}}, expect: {status: InProgress, reason: Grace}}
- name: with every Pod down a KafkaConnect is held by them, until a reconcile times out
  object: *kafka
  patch: {kind: KafkaConnect, status: {conditions: [{type: Ready, status: 'True'}]}}
  steps:
  - related: [&kafkaconnectPod {apiVersion: v1, kind: Pod, status: {phase: Failed, reason: Evicted},
      metadata: {name: events-0, labels: {strimzi.io/kind: KafkaConnect, strimzi.io/cluster: events}}}]
    expect: {status: Current}
  - {related: [{<<: *kafkaconnectPod, status: {phase: Pending}}], expect: {status: InProgress, reason: Held}}
  - {at: 7m, patch: {status: {conditions: *timeout}}, expect: {status: InProgress, reason: Grace}}
- name: with every Pod down a KafkaMirrorMaker2 is held by them, until a reconcile times out
  object: *kafka
  patch: {kind: KafkaMirrorMaker2, status: {conditions: [{type: Ready, status: 'True'}]}}
  steps:
  - related: [&kafkamirrormaker2Pod {apiVersion: v1, kind: Pod, status: {phase: Failed, reason: Evicted},
      metadata: {name: events-0, labels: {strimzi.io/kind: KafkaMirrorMaker2, strimzi.io/cluster: events}}}]
    expect: {status: Current}
  - {related: [{<<: *kafkamirrormaker2Pod, status: {phase: Pending}}], expect: {status: InProgress, reason: Held}}
  - {at: 7m, patch: {status: {conditions: *timeout}}, expect: {status: InProgress, reason: Grace}}
- name: a Ready mirror with a failed task is not healthy
  object: *kafka
  patch: {kind: KafkaMirrorMaker2, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-01T00:00:00Z'}]}}
  steps:
  - {patch: {status: {connectors: [{tasks: [{state: FAILED}]}]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: a task has failed}}
  - {patch: {status: {connectors: [{tasks: [{state: RUNNING}]}]}}, expect: {status: Current}}
