# cert-manager, at 2d0d7f7f: pkg/controller/certificates/{readiness,issuing,trigger}, internal/controller/certificates/policies,
# pkg/issuer/*/setup.go and pkg/apis/certmanager/v1.
# Basis: source

# Ready=False is also the normal state of a first issuance, so it is not a failure by itself.
# A failed renewal stays Current, and shows in the message, while the old certificate is valid.
# Basis: recording (cert-manager 2d0d7f7f)
- apiVersion: cert-manager.io/v1
  kind: Certificate
  lifecycle: true
  variables:
  - {name: notAfter, expression: "valueOr(status.notAfter, '')"}
  - {name: refused, expression: "isFalse('Issuing') && reasonOf('Issuing') != 'Issued'"}
  failed: isFalse('Ready') && (variables.refused || reasonOf('Ready') in ['Expired', 'WindowError', 'ConfigError'])
  grace:
    period: 3m
    since: "reasonOf('Ready') == 'Expired' && variables.notAfter != '' ? variables.notAfter : sinceOf('Ready')"
    # By default, a failed request is not tried again for an hour.
    unless: variables.refused
  deadline: {after: 3h}
  current: isTrue('Ready')
  # Nothing wakes the controller at notAfter, so Ready stays True. After an edit, notAfter is that of the
  # certificate which is being replaced.
  expires: "isTrue('Ready') ? variables.notAfter : ''"
  causes:
  - apiVersion: cert-manager.io/v1
    kind: CertificateRequest
    owned: true
    where: >-
      valueOr(cause.metadata.annotations['cert-manager.io/certificate-revision'], '') == string(int(valueOr(status.revision, 0)) + 1)
  - &issuerRef
    apiVersion: cert-manager.io/v1
    kind: Issuer
    refs: valueOr(spec.issuerRef, null)
  message: >-
    isTrue('Ready')
    ? (variables.notAfter != '' ? 'valid until ' + variables.notAfter : 'issued')
    + (variables.refused ? ', but its renewal failed: ' + messageOf('Issuing') : isTrue('Issuing') ? ', and being renewed' : '')
    : variables.refused && messageOf('Issuing') != '' ? messageOf('Issuing')
    : messageOf('Ready') != '' ? messageOf('Ready')
    : isFalse('Ready') ? 'no valid certificate has been issued' : 'waiting for cert-manager to see this spec'

# A request is tried once: its Certificate retries with a new one.
# Audit lasts: a request may wait for someone to approve it
# Audit old-error: a request is tried once, so one that was refused is never issued
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  lifecycle: true
  variables:
  - name: said
    expression: "isTrue('Denied') ? messageOf('Denied') : isTrue('InvalidRequest') ? messageOf('InvalidRequest') : messageOf('Ready')"
  - {name: refused, expression: "isTrue('Denied') || isTrue('InvalidRequest') || reasonOf('Ready') in ['Failed', 'Denied']"}
  failed: variables.refused
  current: isTrue('Ready')
  causes:
  - {apiVersion: acme.cert-manager.io/v1, kind: Order, owned: true}
  # A Certificate names its issuer itself.
  - {<<: *issuerRef, when: "size(valueOr(metadata.ownerReferences, [])) == 0"}
  message: >-
    variables.said != '' ? variables.said
    : variables.refused ? 'the request was refused'
    : isTrue('Ready') ? 'issued' : isTrue('Approved') ? 'waiting for the issuer' : 'waiting for approval'

# An issuer is often applied just before the Secret that it needs.
- &issuer
  apiVersion: cert-manager.io/v1
  kind: Issuer
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 3m, since: sinceOf('Ready'), unless: "reasonOf('Ready') in ['InvalidURL', 'InvalidConfig']"}
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: >-
    messageOf('Ready') != '' ? messageOf('Ready')
    : isTrue('Ready') ? 'ready to issue certificates'
    : isFalse('Ready') ? 'cannot issue certificates' : 'waiting for cert-manager to see this spec'
- {<<: *issuer, kind: ClusterIssuer}
