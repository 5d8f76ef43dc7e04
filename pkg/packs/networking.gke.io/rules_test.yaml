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
- name: a certificate that was not renewed fails when it expires
  object:
    apiVersion: networking.gke.io/v1
    kind: ManagedCertificate
    metadata: {name: a}
    status: {certificateStatus: Active, expireTime: '2025-12-31T17:00:00.000-08:00'}
  steps:
  - expect: {status: Current, requeueAfter: 1h}
  - {at: 61m, expect: {status: Failed}}
- name: a change of domains outdates a success and a failure
  object:
    apiVersion: networking.gke.io/v1
    kind: ManagedCertificate
    metadata: {name: a}
    spec: {domains: [a.example]}
    status: {certificateStatus: Active, domainStatus: [{domain: a.example, status: Active}]}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {domains: [a.example, b.example]}}, expect: {status: InProgress, messageContains: other domains}}
  - {patch: {status: {certificateStatus: ProvisioningFailedPermanently}}, expect: {status: InProgress}}
