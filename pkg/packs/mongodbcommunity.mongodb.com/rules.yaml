# MongoDB Community Operator: github.com/mongodb/mongodb-kubernetes-operator at f6a53c96, api/v1 and
# controllers/replica_set_controller.go.
# Basis: source

# Every error is retried. The status has no time and no generation, but its version and size show some edits.
- apiVersion: mongodbcommunity.mongodb.com/v1
  kind: MongoDBCommunity
  lifecycle: true
  variables:
  - {name: phase, expression: "[valueOr(status.phase, ''), 'Pending'].filter(s, s != '')[0]"}
  - name: behind
    expression: >-
      valueOr(spec.version, '') != '' && !(valueOr(status.version, '') in ['', spec.version]) || has(spec.members)
      && valueOr(status.currentMongoDBMembers, spec.members) != spec.members
      || valueOr(status.currentMongoDBArbiters, 0) != valueOr(spec.arbiters, 0)
  failed: variables.phase == 'Failed'
  grace: {period: 3m}
  deadline: {after: 12h}
  current: variables.phase == 'Running' && !variables.behind
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Fail}
  message: >-
    variables.phase == 'Running' && variables.behind ? 'running, but not yet at the version and size of the spec'
    : [variables.phase, valueOr(status.message, '')].filter(s, s != '').join(': ')
