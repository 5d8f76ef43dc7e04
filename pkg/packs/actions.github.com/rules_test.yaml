rules: [rules.yaml]
tests:
- name: AutoscalingRunnerSet fails when no runner works
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet, metadata: {name: a, namespace: apps, uid: u1, generation: 1}}
  related:
  - apiVersion: actions.github.com/v1alpha1
    kind: EphemeralRunner
    metadata: {name: r, namespace: apps, labels: {actions.github.com/scale-set-name: a}}
    status: {phase: Failed, message: too many Pod failures}
  steps:
  - expect: {status: Current}
  - {patch: {status: {phase: Pending}}, expect: {status: InProgress, reason: NoMatch, messageContains: listener}}
  - patch: {status: {phase: Running, failedEphemeralRunners: 1, runningEphemeralRunners: 2}}
    expect: {status: Current, messageContains: '1 have failed'}
  - {patch: {status: {runningEphemeralRunners: 0}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: too many Pod failures}}
  - {patch: {status: {phase: Outdated, failedEphemeralRunners: 0}}, expect: {status: Failed, messageContains: outdated}}

- name: EphemeralRunner runs
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Pending}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {phase: Running}}, expect: {status: Current}}
  - {patch: {status: {phase: Failed}}, expect: {status: Failed}}
- name: an EphemeralRunner from its first status to every Pod down
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {runnerId: 7, ready: false}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Running, ready: true}}, expect: {status: Current}}
  - {patch: {status: {ready: false}}, expect: {status: InProgress, messageContains: not ready}}
