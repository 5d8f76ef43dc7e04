rules: [rules.yaml]
tests:
- name: InfisicalSecret is synced
  object: {apiVersion: secrets.infisical.com/v1alpha1, kind: InfisicalSecret, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: secrets.infisical.com/ReadyToSyncSecrets, status: 'False', reason: Error, message: no such project}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no such project}}
  - patch: {status: {conditions: [{type: secrets.infisical.com/ReadyToSyncSecrets, status: 'True'}, {type: secrets.infisical.com/LoadedInfisicalToken, status: 'False'}]}}
    expect: {status: Current}
