rules: [rules.yaml]
tests:
- name: approved, then issued
  object: &request {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: {name: a}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {conditions: [{type: Approved, status: 'True'}]}}, expect: {status: InProgress, messageContains: its signer}}
  - {patch: {status: {certificate: Y2VydA==}}, expect: {status: Current}}
- name: a refusal is final
  object: *request
  steps:
  - patch: {status: {conditions: [{type: Denied, status: 'True', reason: Policy, message: not this name}]}}
    expect: {status: Failed, messageContains: not this name}
  - patch: {status: {conditions: [{type: Approved, status: 'True'}, {type: Failed, status: 'True', message: bad usages}]}}
    expect: {status: Failed, messageContains: bad usages}
