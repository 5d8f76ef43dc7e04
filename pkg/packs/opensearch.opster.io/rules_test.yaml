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
