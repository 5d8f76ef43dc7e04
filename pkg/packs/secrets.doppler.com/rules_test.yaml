rules: [rules.yaml]
tests:
- name: DopplerSecret is synced
  object: {apiVersion: secrets.doppler.com/v1alpha1, kind: DopplerSecret, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: secrets.doppler.com/SecretSyncReady, status: 'False', reason: Error, message: invalid token}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: invalid token}}
  - patch: {status: {conditions: [{type: secrets.doppler.com/SecretSyncReady, status: 'True'}, {type: secrets.doppler.com/DeploymentReloadReady, status: 'False'}]}}
    expect: {status: Current}
