rules: [rules.yaml]
tests:
- name: a Policy becomes ready and loses its webhook
  object: {apiVersion: kyverno.io/v1, kind: Policy, metadata: {name: labels}}
  steps: &life
  - expect: {status: InProgress}
  - {patch: {status: {ready: true}}, expect: {status: Current}}
  - {patch: {status: {ready: null, conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Ready, status: 'False', message: no webhook}]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, expect: {status: Failed, messageContains: no webhook}}
- name: ClusterPolicy
  object: {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: labels}}
  steps: *life

# Recorded from the admission controller. Repeats are left out, as are fields that the rules do not read.
- name: created, edited, and created while Kyverno may not write its webhook
  recording: life.jsonl
  spans:
  - {object: ClusterPolicy/team, before: event 2, always: InProgress}
  - {object: ClusterPolicy/team, from: event 2, always: Current}
  # Another controller can write the first status, with no condition.
  - {object: ClusterPolicy/scan, from: event 3, before: event 5, always: InProgress}
  - {object: ClusterPolicy/scan, from: event 5, always: Current}
  - {object: ClusterPolicy/tardy, from: event 9, before: event 10, always: {status: InProgress, messageContains: does not cover}}
  - {object: ClusterPolicy/tardy, from: event 10, always: Current}
  - {object: Policy/shop/local, from: event 11, before: event 12, always: InProgress}
  - {object: Policy/shop/local, from: event 12, always: Current}
