rules: [rules.yaml]
tests:
- name: a SpotDeployment rolls out
  object: {apiVersion: spot.io/v1beta1, kind: SpotDeployment, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Progressing}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Paused}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {phase: Healthy, observedGeneration: 7fd9c6b5}}, expect: {status: Current}}
  - patch: {metadata: {generation: 2}, status: {observedGeneration: '1'}}
    expect: {status: InProgress, reason: Matched}
  - patch: {status: {observedGeneration: '2', conditions: [{type: InvalidSpec, status: 'True', message: no selector}]}}
    expect: {status: Failed, messageContains: no selector}
