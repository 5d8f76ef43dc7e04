rules: [rules.yaml]
tests:
- name: K8sRequiredLabels is enforced by each Pod
  object: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: K8sRequiredLabels, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {totalViolations: 4, byPod: [{observedGeneration: 1, enforced: true}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: '0 of 1'}}
  - patch: {status: {byPod: [{observedGeneration: 2, errors: [{message: bad parameter}]}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 1m, expect: {status: Failed, messageContains: bad parameter}}
