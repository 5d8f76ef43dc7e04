rules: [rules.yaml]
tests:
- name: Certificate
  object: {apiVersion: certmanager.k8s.io/v1alpha1, kind: Certificate, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: NotFound}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: ConfigError, message: no solver}]}}
    expect: {status: Failed, messageContains: no solver}
  - patch: {metadata: {generation: 2}, status: {conditions: [{type: Ready, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: Expired, lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed}}
- name: Issuer
  object: {apiVersion: certmanager.k8s.io/v1alpha1, kind: Issuer, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &issuer
  - expect: {status: InProgress}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: ErrRegisterACMEAccount, message: server unreachable,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: server unreachable}
  - {at: 3m, expect: {status: Failed, messageContains: server unreachable}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: ClusterIssuer
  object: {apiVersion: certmanager.k8s.io/v1alpha1, kind: ClusterIssuer, metadata: {name: a, generation: 1}}
  steps: *issuer

- name: an issuer's old error does not abort its fix
  object:
    apiVersion: certmanager.k8s.io/v1alpha1
    kind: Issuer
    metadata: {name: a, generation: 2}
    status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, reason: GraceExpired}}
- name: a Certificate that is still Ready after notAfter has expired
  object: {apiVersion: certmanager.k8s.io/v1alpha1, kind: Certificate, metadata: {name: a},
    status: {notAfter: '2026-01-01T01:00:00Z', conditions: [{type: Ready, status: 'True'}]}}
  steps:
  - expect: {status: Current}
  - {at: 61m, expect: {status: Failed}}
