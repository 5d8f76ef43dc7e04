rules: [rules.yaml]
tests:
- name: "Kafka: is provisioned and rolled"
  object:
    apiVersion: platform.confluent.io/v1beta1
    kind: Kafka
    metadata: {name: demo, generation: 1}
    spec: {replicas: 3}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {phase: RUNNING, readyReplicas: 2}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 2 of 3}
  - {patch: {status: {readyReplicas: 3}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: platform.confluent.io/rolling, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: rolling}
- name: "Connect: is provisioned"
  object:
    apiVersion: platform.confluent.io/v1beta1
    kind: Connect
    metadata: {name: demo, generation: 1}
    spec: {replicas: 1}
  steps: &connect
  - patch: {status: {phase: PROVISIONING, readyReplicas: 1}}
    expect: {status: InProgress, reason: NoMatch, messageContains: PROVISIONING}
  - {patch: {status: {phase: RUNNING}}, expect: {status: Current}}
- name: "ControlCenter: is provisioned"
  object:
    apiVersion: platform.confluent.io/v1beta1
    kind: ControlCenter
    metadata: {name: demo, generation: 1}
    spec: {replicas: 1}
  steps: *connect
- name: "KsqlDB: is provisioned"
  object:
    apiVersion: platform.confluent.io/v1beta1
    kind: KsqlDB
    metadata: {name: demo, generation: 1}
    spec: {replicas: 1}
  steps: *connect
- name: "SchemaRegistry: is provisioned"
  object:
    apiVersion: platform.confluent.io/v1beta1
    kind: SchemaRegistry
    metadata: {name: demo, generation: 1}
    spec: {replicas: 1}
  steps: *connect
- name: "Zookeeper: is provisioned"
  object:
    apiVersion: platform.confluent.io/v1beta1
    kind: Zookeeper
    metadata: {name: demo, generation: 1}
    spec: {replicas: 1}
  steps: *connect
- name: "Connector: runs until a task uses up its restarts"
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Connector, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {state: CREATED, connectorState: RUNNING, tasksReady: 0/4}}
    expect: {status: InProgress, reason: NoMatch}
  - {at: 1m, patch: {status: {tasksReady: 2/4}}, expect: {status: Current}}
  - {at: 2m, patch: {status: {connectorState: PAUSED}}, expect: {status: InProgress, reason: Suspended}}
  - at: 3m
    patch: {status: {connectorState: RUNNING, failedTasksCount: 1, failedTasks: {task-1: {id: 1, retryCount: 2}}}}
    expect: {status: InProgress, reason: Grace}
  - at: 4m
    patch: {status: {failedTasks: {task-1: {retryCount: 10}}}}
    expect: {status: Failed, messageContains: 'failed: 1'}
- name: "Connector: cannot be created"
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Connector, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {status: {state: ERROR, conditions: [{type: platform.confluent.io/app-ready, status: 'False', reason: CreateFailed, message: unknown class}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: unknown class}}
- name: the first status of a Kafka is PROVISIONING
  object: &kafka {apiVersion: platform.confluent.io/v1beta1, kind: Kafka, metadata: {name: a}, spec: {replicas: 3}}
  patch: {status: {phase: PROVISIONING, replicas: 3}}
  expect: {status: InProgress, reason: NoMatch}
- name: a Kafka with every Pod down is not Current, even if its phase stays
  object: *kafka
  patch: {status: {phase: RUNNING, replicas: 3}}
  expect: {status: InProgress, messageContains: 0 of 3}
