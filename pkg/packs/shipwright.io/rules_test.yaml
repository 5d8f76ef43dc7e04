rules: [rules.yaml]
tests:
- name: Build is registered
  object: {apiVersion: shipwright.io/v1beta1, kind: Build, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {registered: 'False', reason: BuildStrategyNotFound}}, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, expect: {status: Failed, messageContains: StrategyNotFound}}
  - {patch: {status: {registered: 'True'}}, expect: {status: Current}}

- name: BuildRun ends
  object: {apiVersion: shipwright.io/v1beta1, kind: BuildRun, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Succeeded, status: Unknown, reason: Running}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: StepOutOfMemory}]}}
    expect: {status: Failed, messageContains: OutOfMemory}
  - {patch: {status: {conditions: [{type: Succeeded, status: 'True'}]}}, expect: {status: Current}}
