# cert-manager: github.com/cert-manager/cert-manager, pkg/controller/certificates/{readiness,issuing,trigger},
# internal/controller/certificates/policies, pkg/issuer/acme/setup.go, pkg/apis/certmanager/v1.

# Ready=False is also the normal state of a first issuance, so it is not a failure by itself.
# A failed renewal stays Current, and shows in the message, while the old certificate is valid.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  lifecycle: true
  failed: >-
    isFalse('Ready') && (isFalse('Issuing') && reasonOf('Issuing') != 'Issued'
    || reasonOf('Ready') in ['Expired', 'WindowError', 'ConfigError'])
  grace:
    period: 3m
    since: sinceOf('Ready')
    # By default, a failed request is not tried again for an hour.
    unless: isFalse('Issuing') && reasonOf('Issuing') != 'Issued'
  current: isTrue('Ready')
  message: >-
    isFalse('Issuing') && reasonOf('Issuing') != 'Issued' ? messageOf('Issuing') : messageOf('Ready')

# A request is tried once: its Certificate retries with a new one.
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  lifecycle: true
  failed: isTrue('Denied') || isTrue('InvalidRequest') || reasonOf('Ready') in ['Failed', 'Denied']
  current: isTrue('Ready')
  message: >-
    isTrue('Denied') ? messageOf('Denied')
    : isTrue('InvalidRequest') ? messageOf('InvalidRequest') : messageOf('Ready')

# An issuer is often applied just before the Secret that it needs.
- &issuer
  apiVersion: cert-manager.io/v1
  kind: Issuer
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 3m, since: sinceOf('Ready'), unless: reasonOf('Ready') == 'InvalidURL'}
  current: isTrue('Ready')
  message: messageOf('Ready')
- {<<: *issuer, kind: ClusterIssuer}
