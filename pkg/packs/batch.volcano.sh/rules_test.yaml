rules: [rules.yaml]
tests:
- name: Job ends
  object: {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: {phase: Running}}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: {phase: Aborted}}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {state: {phase: Completed}}}, expect: {status: Current}}
  - patch: {status: {state: {phase: Failed, message: out of retries}}}
    expect: {status: Failed, messageContains: out of retries}
