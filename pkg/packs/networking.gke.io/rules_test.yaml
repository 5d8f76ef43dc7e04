rules: [rules.yaml]
tests:
- name: a certificate waits for DNS
  object: {apiVersion: networking.gke.io/v1, kind: ManagedCertificate, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {certificateStatus: Provisioning}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {domainStatus: [{domain: example.com, status: FailedNotVisible}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30m, expect: {status: Failed, messageContains: 'example.com: FailedNotVisible'}}
  - patch: {status: {certificateStatus: Active, domainStatus: [{domain: example.com, status: Active}]}}
    expect: {status: Current}
  - {patch: {status: {certificateStatus: ProvisioningFailedPermanently}}, expect: {status: Failed, reason: Matched}}
