# Kubernetes' CertificateSigningRequests. From kubernetes/api certificates/v1/types.go (v0.36).
# Basis: source

# Denied and Failed cannot be withdrawn.
# Audit lasts: a request may wait for a person to approve it
# Audit old-error: Denied and Failed are final, and a signer issues nothing after either
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  lifecycle: true
  variables:
  - {name: issued, expression: "valueOr(status.certificate, '') != ''"}
  - {name: refusal, expression: "isTrue('Denied') ? 'Denied' : isTrue('Failed') ? 'Failed' : ''"}
  failed: variables.refusal != ''
  current: variables.issued
  message: >-
    variables.refusal != '' ? variables.refusal + ' (' + reasonOf(variables.refusal) + '): ' + messageOf(variables.refusal) :
    variables.issued ? 'issued' : isTrue('Approved') ? 'approved; waiting for its signer' : 'waiting for approval'
