rules: [rules.yaml]
tests:
- name: MongoDBCommunity starts and is upgraded
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 1}, spec: {version: 7.0.1, members: 3}}
  steps:
  - {patch: {status: {phase: Failed, message: no password Secret}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: no password Secret}}
  - {patch: {status: {phase: Pending, message: null}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {phase: Running, version: 7.0.1, currentMongoDBMembers: 3}}, expect: {status: Current}}
  - {patch: {spec: {version: 8.0.0}}, expect: {status: InProgress, reason: NoMatch, messageContains: not yet at the version}}
  - {patch: {spec: {version: 7.0.1, members: 5}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {spec: {members: 3, arbiters: 1}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {currentMongoDBArbiters: 1}}, expect: {status: Current}}
- name: it is Pending in its first status, and with every Pod down
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 1}, spec: {members: 3}}
  steps:
  - {patch: {status: {phase: Pending, currentMongoDBMembers: 0}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Running, currentMongoDBMembers: 3}}, expect: {status: Current}}
  - {patch: {status: {phase: Pending, message: ReplicaSet is not yet ready}}, expect: {status: InProgress, messageContains: not yet ready}}
