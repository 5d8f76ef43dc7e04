rules: [rules.yaml]
tests:
- name: "Jaeger: runs after a failure"
  object: {apiVersion: jaegertracing.io/v1, kind: Jaeger, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {phase: Failed}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: operator log}}
  - {at: 4m, patch: {status: {phase: Running}}, expect: {status: Current}}
