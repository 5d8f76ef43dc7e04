# The recordings are watch events from a running cert-manager 2d0d7f7f, cut down to the fields that matter.
rules: [rules.yaml]
packs: [acme.cert-manager.io]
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
- name: a certificate that is not renewed fails at notAfter, though nothing updates it
  recording: recordings/expires.jsonl
  spans:
  - {before: event 5, always: InProgress}
  - {from: event 5, before: 1m, always: Current}
  - {from: 1m, before: 1h, always: {status: Failed, reason: Expired, messageContains: 'expired at 2026-12-25T14:53:15Z'}}
- name: an edited certificate is InProgress until it is issued again
  recording: recordings/edited.jsonl
  spans:
  - {from: event 2, before: event 6, always: InProgress}
  - {from: event 6, before: 1h, always: Current}
- name: an expiry does not fail the edit that mends it
  object:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: a, namespace: apps, generation: 1}
    status: {notAfter: '2025-12-31T23:00:00Z', conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
  steps:
  - expect: {status: Failed, reason: Expired}
  - restart: true
    patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: Expired, observedGeneration: 1, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: Failed, reason: GraceExpired}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: RequestChanged, observedGeneration: 2}]}}
    expect: {status: InProgress}
- name: a certificate is explained by its issuer, or by the challenge behind its current request
  object:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: a, namespace: apps, uid: certificate, generation: 1}
    spec: {issuerRef: {name: acme, kind: ClusterIssuer, group: cert-manager.io}}
    status: {revision: 1, conditions: [{type: Ready, status: 'False', reason: DoesNotExist}]}
  steps:
  - related: []
    expect: {status: InProgress, messageContains: ClusterIssuer}
  - related:
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {name: acme}
      status: {conditions: [{type: Ready, status: 'False', reason: InvalidURL, message: the server is not a URL}]}
    expect: {status: InProgress, messageContains: the server is not a URL}
  - related:
    - {apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: acme}, status: {conditions: [{type: Ready, status: 'True'}]}}
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: a-1, namespace: apps, annotations: {cert-manager.io/certificate-revision: '1'}, ownerReferences: [{kind: Certificate, name: a, uid: certificate}]}
      status: {conditions: [{type: Denied, status: 'True', message: an old refusal}]}
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: a-2, namespace: apps, uid: request, annotations: {cert-manager.io/certificate-revision: '2'}, ownerReferences: [{kind: Certificate, name: a, uid: certificate}]}
      status: {conditions: [{type: Ready, status: 'False', reason: Pending}]}
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata: {name: a-2-1, namespace: apps, uid: order, ownerReferences: [{kind: CertificateRequest, name: a-2, uid: request}]}
      status: {state: pending}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata: {name: a-2-1-1, namespace: apps, ownerReferences: [{kind: Order, name: a-2-1, uid: order}]}
      status: {state: pending, reason: wrong status code 404}
    expect: {status: InProgress, messageContains: wrong status code 404}
- name: CertificateRequest
  object: {apiVersion: cert-manager.io/v1, kind: CertificateRequest, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: Ready, status: 'False', reason: Pending}]}}, expect: {status: InProgress}}
  - {patch: {spec: {issuerRef: {name: typo}}}, related: [], expect: {status: InProgress, messageContains: typo}}
  - {patch: {metadata: {ownerReferences: [{kind: Certificate, name: a}]}}, related: [], expect: {status: InProgress}}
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
