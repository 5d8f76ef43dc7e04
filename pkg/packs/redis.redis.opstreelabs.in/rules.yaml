# OpsTree's Redis operator: github.com/OT-CONTAINER-KIT/redis-operator at 5dd04e17, api. Redis and RedisSentinel have no
# status.
# Basis: source

# The operator tries to repair a cluster that is Failed.
- apiVersion: redis.redis.opstreelabs.in/v1beta2
  kind: RedisCluster
  lifecycle: true
  variables:
  - {name: state, expression: "[valueOr(status.state, ''), 'Initializing'].filter(s, s != '')[0]"}
  failed: variables.state == 'Failed'
  grace: {period: 5m}
  current: variables.state == 'Ready'
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Fail}
  message: "[variables.state, valueOr(status.reason, '')].filter(s, s != '').join(': ')"
