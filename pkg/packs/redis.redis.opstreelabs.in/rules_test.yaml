rules: [rules.yaml]
tests:
- name: RedisCluster is bootstrapped
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: Bootstrap}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: Ready}}, expect: {status: Current}}
  - {patch: {status: {state: Failed, reason: too many unhealthy nodes}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: unhealthy nodes}}
- name: the first status of a RedisCluster is Initializing
  object: &cluster {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, uid: u1}, spec: {clusterSize: 3}}
  patch: {status: {state: Initializing, readyLeaderReplicas: 0, readyFollowerReplicas: 0}}
  expect: {status: InProgress, reason: NoMatch}
- name: a RedisCluster with every Pod down is held by its StatefulSet, until it is Initializing again
  object: *cluster
  patch: &ready {status: {state: Ready, readyLeaderReplicas: 3, readyFollowerReplicas: 3}}
  related:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: a-leader, ownerReferences: [{kind: RedisCluster, name: a, uid: u1}]}
    spec: {replicas: 3}
    status: {replicas: 3, updatedReplicas: 3}
  steps:
  - expect: {status: InProgress, reason: Held}
  - {patch: {status: {state: Initializing, readyLeaderReplicas: 0, readyFollowerReplicas: 0}}, expect: {status: InProgress, reason: NoMatch}}
- name: a RedisCluster is not ready at its old size
  object: *cluster
  patch: *ready
  steps:
  - expect: {status: Current}
  - {patch: {spec: {clusterSize: 4}}, expect: {status: InProgress, messageContains: not yet at the size}}
  - {patch: {spec: {redisFollower: {replicas: 0}}, status: {readyLeaderReplicas: 4, readyFollowerReplicas: null}}, expect: {status: Current}}
