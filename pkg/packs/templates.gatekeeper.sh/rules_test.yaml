rules: [rules.yaml]
tests:
- name: ConstraintTemplate is loaded by each Pod
  object: {apiVersion: templates.gatekeeper.sh/v1, kind: ConstraintTemplate, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {created: true, byPod: [{observedGeneration: 1}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: '0 of 1'}}
  - patch: {status: {byPod: [{observedGeneration: 2, errors: [{message: unexpected token}]}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30s, expect: {status: Failed, messageContains: unexpected token}}
- name: a policy that is not generated matters only to a template that asks for one
  object: {apiVersion: templates.gatekeeper.sh/v1, kind: ConstraintTemplate, metadata: {name: a, generation: 1}}
  patch: {status: {created: true, byPod: [{observedGeneration: 1},
    {observedGeneration: 1, errors: [{message: 'ValidatingAdmissionPolicy resource cannot be generated for ConstraintTemplate: no API'}]}]}}
  steps:
  - expect: {status: Current}
  - patch: {spec: {targets: [{code: [{engine: K8sNativeValidation, source: {generateVAP: true}}]}]}}
    expect: {status: InProgress, reason: Grace, messageContains: cannot be generated}
