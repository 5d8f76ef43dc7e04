rules: [rules.yaml]
tests:
- name: PerconaPGCluster starts and is paused
  object: {apiVersion: pgv2.percona.com/v2, kind: PerconaPGCluster, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {state: initializing, postgres: {ready: 1, size: 3}}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '1 of 3'}
  - {patch: {status: {state: ready}}, expect: {status: Current}}
  - {patch: {status: {state: paused}}, expect: {status: InProgress, reason: Suspended}}

- name: PerconaPGBackup ends
  object: {apiVersion: pgv2.percona.com/v2, kind: PerconaPGBackup, metadata: {name: a, generation: 1}}
  steps: &perconaPGBackup1
  - {patch: {status: {state: Running}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: Succeeded}}, expect: {status: Current}}
  - {patch: {status: {state: Failed}}, expect: {status: Failed}}
- name: PerconaPGRestore ends
  object: {apiVersion: pgv2.percona.com/v2, kind: PerconaPGRestore, metadata: {name: a, generation: 1}}
  steps: *perconaPGBackup1
