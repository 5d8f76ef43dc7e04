rules: [rules.yaml]
tests:
- name: only Error is retried
  object: {apiVersion: iammanager.keikoproj.io/v1alpha1, kind: Iamrole, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {state: Error, errorDescription: throttled}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: throttled}}
  - {patch: {status: {state: Ready, errorDescription: null}}, expect: {status: Current}}
  - {patch: {status: {state: PolicyNotAllowed}}, expect: {status: Failed, reason: Matched}}
- name: the refusal of an earlier spec does not fail the edit that mends it
  object: {apiVersion: iammanager.keikoproj.io/v1alpha1, kind: Iamrole, metadata: {name: a, generation: 2}, status: {state: PolicyNotAllowed}}
  expect: {status: InProgress, reason: Grace}
