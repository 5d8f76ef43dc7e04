rules: [rules.yaml]
tests:
- name: OpenSearchCluster goes by health
  object: {apiVersion: opensearch.opster.io/v1, kind: OpenSearchCluster, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {phase: RUNNING, health: unknown}}
    expect: {status: InProgress, reason: NoMatch, messageContains: not initialized}
  - {patch: {status: {initialized: true, health: yellow}}, expect: {status: Current}}
  - {patch: {status: {phase: UPGRADING}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {health: red}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: red}}
- name: the first status is RUNNING before any Pod exists
  object: {apiVersion: opensearch.opster.io/v1, kind: OpenSearchCluster, metadata: {name: a}, status: {phase: RUNNING, componentsStatus: []}}
  expect: {status: InProgress, messageContains: not initialized}
- name: with every Pod down, it is RUNNING and its health is unknown
  object: &cluster
    apiVersion: opensearch.opster.io/v1
    kind: OpenSearchCluster
    metadata: {name: a}
    spec: {general: {version: 3.1.0}, nodePools: [{component: masters, replicas: 3}, {component: data, replicas: 2}]}
    status: {phase: RUNNING, initialized: true, version: 3.1.0, health: green, availableNodes: 5}
  steps:
  - expect: {status: Current}
  - {patch: {status: {health: unknown, availableNodes: null}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: 0 of 5 nodes}}
- name: a new version waits for the upgrade
  object: *cluster
  steps:
  - {patch: {spec: {general: {version: 3.2.0}}}, expect: {status: InProgress, messageContains: upgrading to 3.2.0}}
  - {patch: {status: {version: 3.2.0}}, expect: {status: Current}}
- name: a larger pool waits for its nodes, and a smaller one for the scaler
  object: *cluster
  steps:
  - {patch: {spec: {nodePools: [{component: masters, replicas: 7}]}}, expect: {status: InProgress, messageContains: 5 of 7 nodes}}
  - patch:
      spec: {nodePools: [{component: masters, replicas: 3}]}
      status: {componentsStatus: [{component: Scaler, status: Excluded, description: masters}]}
    expect: {status: InProgress, messageContains: scaling}
- name: a rolling restart is not an outage
  object: *cluster
  steps:
  - patch: {status: {health: unknown, componentsStatus: [{component: RollingRestart, status: InProgress}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: restarting}
  - {patch: {status: {health: green}}, expect: {status: InProgress}}
  - {patch: {status: {componentsStatus: [{component: RollingRestart, status: Finished}]}}, expect: {status: Current}}

- name: OpensearchUser is declared
  object: {apiVersion: opensearch.opster.io/v1, kind: OpensearchUser, metadata: {name: a, generation: 1}}
  steps: &opensearchUser1
  - {patch: {status: {state: PENDING}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: CREATED}}, expect: {status: Current}}
  - {patch: {status: {state: ERROR, reason: forbidden}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: forbidden}}
- name: OpensearchRole is declared
  object: {apiVersion: opensearch.opster.io/v1, kind: OpensearchRole, metadata: {name: a, generation: 1}}
  steps: *opensearchUser1
- name: OpensearchUserRoleBinding is declared
  object: {apiVersion: opensearch.opster.io/v1, kind: OpensearchUserRoleBinding, metadata: {name: a, generation: 1}}
  steps: *opensearchUser1
- name: OpensearchTenant is declared
  object: {apiVersion: opensearch.opster.io/v1, kind: OpensearchTenant, metadata: {name: a, generation: 1}}
  steps: *opensearchUser1
- name: OpensearchActionGroup is declared
  object: {apiVersion: opensearch.opster.io/v1, kind: OpensearchActionGroup, metadata: {name: a, generation: 1}}
  steps: *opensearchUser1
- name: OpensearchIndexTemplate is declared
  object: {apiVersion: opensearch.opster.io/v1, kind: OpensearchIndexTemplate, metadata: {name: a, generation: 1}}
  steps: *opensearchUser1
- name: OpensearchComponentTemplate is declared
  object: {apiVersion: opensearch.opster.io/v1, kind: OpensearchComponentTemplate, metadata: {name: a, generation: 1}}
  steps: *opensearchUser1
- name: OpenSearchISMPolicy is declared
  object: {apiVersion: opensearch.opster.io/v1, kind: OpenSearchISMPolicy, metadata: {name: a, generation: 1}}
  steps: *opensearchUser1
- name: OpensearchSnapshotPolicy is declared
  object: {apiVersion: opensearch.opster.io/v1, kind: OpensearchSnapshotPolicy, metadata: {name: a, generation: 1}}
  steps: *opensearchUser1
