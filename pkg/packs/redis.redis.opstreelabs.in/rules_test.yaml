rules: [rules.yaml]
tests:
- name: RedisCluster is bootstrapped
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: Bootstrap}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: Ready}}, expect: {status: Current}}
  - {patch: {status: {state: Failed, reason: too many unhealthy nodes}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: unhealthy nodes}}
