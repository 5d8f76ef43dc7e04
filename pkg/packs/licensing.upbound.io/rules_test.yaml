rules: [rules.yaml]
tests:
- name: a License is read, outlasts its date and expires
  object: {apiVersion: licensing.upbound.io/v1alpha1, kind: License, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: LicenseValid, status: 'False', reason: FailedToGetLicenseKey, message: no such secret}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no such secret}}
  - patch: {status: {gracePeriodEndsAt: '2026-01-01T01:00:00Z', conditions: [{type: LicenseValid, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {status: {conditions: [{type: LicenseValid, status: 'False', reason: LicenseExpiredInGrace}]}}, expect: {status: Current}}
  - {at: 61m, expect: {status: Failed}}
