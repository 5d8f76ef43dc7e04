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
- name: a first status of Running is held by its DaemonSet
  object: &dynakube {apiVersion: dynatrace.com/v1beta5, kind: DynaKube, metadata: {name: a, uid: u, generation: 1}, status: {phase: Running}}
  related:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: a, generation: 1, ownerReferences: [{kind: DynaKube, name: a, uid: u}]}
    status: {observedGeneration: 1, desiredNumberScheduled: 2}
  expect: {status: InProgress, reason: Held}
- name: with every Pod down it is Deploying
  object: *dynakube
  patch: {status: {phase: Deploying}}
  expect: {status: InProgress, reason: NoMatch}
