rules: [rules.yaml]
tests:
- name: KongConsumer is programmed
  object: {apiVersion: configuration.konghq.com/v1, kind: KongConsumer, metadata: {name: a, generation: 1}}
  steps: &kongConsumer
  - expect: {status: Current}
  - patch: {status: {conditions: [{type: Programmed, status: 'False', reason: Pending, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Programmed, status: 'False', reason: Invalid, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: Invalid}}
  - {patch: {status: {conditions: [{type: Programmed, status: 'True', observedGeneration: 1}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch}}
- name: KongConsumerGroup is programmed
  object: {apiVersion: configuration.konghq.com/v1, kind: KongConsumerGroup, metadata: {name: a, generation: 1}}
  steps: *kongConsumer
- name: KongVault is programmed
  object: {apiVersion: configuration.konghq.com/v1, kind: KongVault, metadata: {name: a, generation: 1}}
  steps: *kongConsumer
- name: KongCustomEntity is programmed
  object: {apiVersion: configuration.konghq.com/v1, kind: KongCustomEntity, metadata: {name: a, generation: 1}}
  steps: *kongConsumer
