rules: [rules.yaml]
tests:
- name: an Integration is built, starts and crashes
  object: {apiVersion: camel.apache.org/v1, kind: Integration, metadata: {name: orders}, status: {phase: Building Kit}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Running}}, expect: {status: InProgress}}
  - {patch: {status: {conditions: &ready [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - &crash
    patch: {status: {phase: Error, conditions: [{type: Ready, status: 'False', message: restarting}]}}
    expect: {status: InProgress, reason: Grace}
  - &expired {at: 5m, expect: {status: Failed, messageContains: restarting}}
- name: a Pipe starts and crashes
  object: {apiVersion: camel.apache.org/v1, kind: Pipe, metadata: {name: orders}, status: {phase: Creating}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Ready, conditions: *ready}}, expect: {status: Current}}
  - *crash
  - *expired
