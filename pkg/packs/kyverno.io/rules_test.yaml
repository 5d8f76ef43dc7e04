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
