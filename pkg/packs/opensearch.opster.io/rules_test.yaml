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
- name: the first status of an OpenSearchCluster is RUNNING
  object: &cluster {apiVersion: opensearch.opster.io/v1, kind: OpenSearchCluster, metadata: {name: a}, spec: {general: {version: 2.19.0}}}
  patch: {status: {phase: RUNNING, componentsStatus: []}}
  expect: {status: InProgress, reason: NoMatch}
- name: with every Pod down its health is unknown
  object: *cluster
  patch: &green {status: {phase: RUNNING, initialized: true, version: 2.19.0, health: green, availableNodes: 3}}
  steps:
  - {patch: {status: {health: unknown, availableNodes: null}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: no node is available}}
- name: a new version and a rolling restart are waited for
  object: *cluster
  patch: *green
  steps:
  - expect: {status: Current}
  - {patch: {spec: {general: {version: 3.0.0}}}, expect: {status: InProgress, messageContains: not at version 3.0.0}}
  - patch: {status: {version: 3.0.0, componentsStatus: [{component: RollingRestart, status: InProgress}]}}
    expect: {status: InProgress, messageContains: restarting}
  - {patch: {status: {componentsStatus: [{component: RollingRestart, status: Finished}]}}, expect: {status: Current}}
