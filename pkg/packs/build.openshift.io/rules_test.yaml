rules: [rules.yaml]
tests:
- name: Build ends
  object: {apiVersion: build.openshift.io/v1, kind: Build, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Running}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {phase: Complete}}, expect: {status: Current}}
  - patch: {status: {phase: Failed, reason: FetchSourceFailed}}
    expect: {status: Failed, messageContains: FetchSourceFailed}
  - {patch: {status: {phase: Cancelled}}, expect: {status: Failed}}
