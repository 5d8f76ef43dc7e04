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
- name: a binding that is not generated matters only to a constraint that asks for one
  object: &constraint {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: K8sRequiredLabels, metadata: {name: a, generation: 1}}
  patch: {status: {byPod: [{observedGeneration: 1, enforced: true},
    {observedGeneration: 1, enforced: true, errors: [{message: 'cannot generate ValidatingAdmissionPolicyBinding: conditions are not satisfied'}]}]}}
  steps:
  - expect: {status: Current, messageContains: 2 of 2}
  - patch: {spec: {enforcementAction: scoped, scopedEnforcementActions: [{action: deny, enforcementPoints: [{name: vap.k8s.io}]}]}}
    expect: {status: InProgress, reason: Grace, messageContains: cannot generate}
- name: a refused edit fails, although the Pod still enforces the previous one
  object: *constraint
  patch: {metadata: {generation: 2}, status: {byPod: [{observedGeneration: 2, enforced: true, errors: [{message: 'could not cache constraint: bad parameter'}]}]}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 1m, expect: {status: Failed, messageContains: bad parameter}}
