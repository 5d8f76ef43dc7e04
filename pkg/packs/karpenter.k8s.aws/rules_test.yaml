rules: [rules.yaml]
tests:
- name: a node class is resolved
  object: {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}, {type: SubnetsReady, status: 'False', reason: SubnetsNotFound}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, restart: true, expect: {status: Failed, messageContains: SubnetsNotFound}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
