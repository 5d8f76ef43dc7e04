# OpsTree's Redis operator: github.com/OT-CONTAINER-KIT/redis-operator at 5dd04e17, api. Redis and RedisSentinel have no
# status.
# Basis: source

# The operator tries to repair a cluster that is Failed. The status has no generation, but its counts show the size that
# was ready. In older releases it stays Ready without any Pod.
- apiVersion: redis.redis.opstreelabs.in/v1beta2
  kind: RedisCluster
  lifecycle: true
  variables:
  - {name: state, expression: "[valueOr(status.state, ''), 'Initializing'].filter(s, s != '')[0]"}
  - {name: leaders, expression: "valueOr(status.readyLeaderReplicas, 0)"}
  - {name: followers, expression: "valueOr(status.readyFollowerReplicas, 0)"}
  - name: sized
    expression: >-
      variables.leaders == valueOr(spec.redisLeader.replicas, valueOr(spec.clusterSize, variables.leaders)) &&
      variables.followers == valueOr(spec.redisFollower.replicas, valueOr(spec.clusterSize, variables.followers))
  failed: variables.state == 'Failed'
  grace: {period: 5m}
  deadline: {after: 12h}
  current: variables.state == 'Ready' && variables.sized
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}
  message: >-
    variables.state == 'Ready' && !variables.sized ? 'not yet at the size that the spec asks for'
    : [variables.state, valueOr(status.reason, '')].filter(s, s != '').join(': ')
