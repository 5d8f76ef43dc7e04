rules: [rules.yaml]
tests:
- name: InnoDBCluster needs every instance
  object: {apiVersion: mysql.oracle.com/v2, kind: InnoDBCluster, metadata: {name: a, generation: 1}, spec: {instances: 3}}
  steps:
  - patch: {status: {cluster: {status: ONLINE, onlineInstances: 1}}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '1 of 3'}
  - {patch: {status: {cluster: {onlineInstances: 3}}}, expect: {status: Current}}
  - {patch: {status: {cluster: {status: NO_QUORUM}}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {cluster: {status: INVALID}}}, expect: {status: Failed}}

- name: MySQLBackup ends
  object: {apiVersion: mysql.oracle.com/v2, kind: MySQLBackup, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {status: Running}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {status: Completed}}, expect: {status: Current}}
  - {patch: {status: {status: Error}}, expect: {status: Failed}}
