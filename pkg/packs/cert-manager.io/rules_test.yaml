rules: [rules.yaml]
tests:
- name: 'a slow first issuance is not a failure, but a failed request is'
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: DoesNotExist, lastTransitionTime: '2025-12-31T23:00:00Z'},
      {type: Issuing, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: DoesNotExist, lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: DoesNotExist},
      {type: Issuing, status: 'False', reason: Failed, message: order is invalid}]}}
    expect: {status: Failed, messageContains: order is invalid}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
- name: a failed renewal is Current until the certificate expires
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'True'},
      {type: Issuing, status: 'False', reason: Failed, message: rate limited}]}}
    expect: {status: Current, messageContains: rate limited}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: Expired, message: expired, lastTransitionTime: '2025-12-31T23:59:50Z'},
      {type: Issuing, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: expired}}
- name: CertificateRequest
  object: {apiVersion: cert-manager.io/v1, kind: CertificateRequest, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: Ready, status: 'False', reason: Pending}]}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Denied, status: 'True', message: not allowed}]}}
    expect: {status: Failed, messageContains: not allowed}
  - patch: {status: {conditions: [{type: InvalidRequest, status: 'True', message: bad CSR}]}}
    expect: {status: Failed, messageContains: bad CSR}
  - {patch: {status: {conditions: [{type: Ready, status: 'False', reason: Failed}]}}, expect: {status: Failed}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', reason: Issued}]}}, expect: {status: Current}}
- name: Issuer
  object: {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &issuer
  - expect: {status: InProgress}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: ErrGetKeyPair, message: secret not found,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: secret not found}
  - {at: 3m, expect: {status: Failed, messageContains: secret not found}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - patch: {metadata: {generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: InvalidURL, observedGeneration: 2}]}}
    expect: {status: Failed}
- name: ClusterIssuer
  object: {apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: a, generation: 1}}
  steps: *issuer
