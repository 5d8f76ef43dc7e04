rules: [rules.yaml]
tests:
- name: DynaKube is deployed
  object: {apiVersion: dynatrace.com/v1beta5, kind: DynaKube, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {phase: Error, conditions: [{type: Tokens, status: 'False', message: the token has expired}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: has expired}}
  - {patch: {status: {phase: Deploying}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {phase: Running}}, expect: {status: Current}}

- name: EdgeConnect is deployed
  object: {apiVersion: dynatrace.com/v1alpha2, kind: EdgeConnect, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Deploying}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {phase: Running}}, expect: {status: Current}}
  - {patch: {status: {phase: Error}}, expect: {status: InProgress, reason: Grace}}
