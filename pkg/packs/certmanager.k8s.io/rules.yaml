# cert-manager before v0.11: github.com/cert-manager/cert-manager, pkg/controller/certificates/sync.go
# at v0.5.2, v0.8.1 and v0.10.1. The issuer rule follows the later API and example objects.
# Basis: source

# Other reasons for Ready=False (NotFound, DoesNotMatch, InProgress, TemporaryCertificate) lead to an issuance.
- apiVersion: certmanager.k8s.io/v1alpha1
  kind: Certificate
  lifecycle: true
  failed: isFalse('Ready') && reasonOf('Ready') in ['ConfigError', 'Expired']
  grace: {period: 3m, since: sinceOf('Ready'), unless: reasonOf('Ready') == 'ConfigError'}
  deadline: {after: 3h}
  current: isTrue('Ready')
  expires: valueOr(status.notAfter, '')
  message: &ready "messageOf('Ready') != '' ? messageOf('Ready') : isTrue('Ready') ? 'ready' : 'not ready'"

# Basis: examples
# Audit undated: after an edit that managedFields does not date, the error may be that of the previous spec
- &issuer
  apiVersion: certmanager.k8s.io/v1alpha1
  kind: Issuer
  lifecycle: true
  failed: isFalse('Ready')
  grace:
    period: 3m
    # After an edit, an error may be the one that the edit fixes. Only managedFields can tell.
    since: "valueOr(metadata.generation, 1) == 1 || has(metadata.managedFields) ? sinceOf('Ready') : ''"
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: *ready
# Basis: examples
- {<<: *issuer, kind: ClusterIssuer}
