# Sealed Secrets v0.36.6: github.com/bitnami-labs/sealed-secrets, pkg/controller/controller.go.
# Basis: recording (sealed-secrets v0.36.6)

# The controller gives up after five retries within a second, hence the short window.
# With its status updates turned off, a SealedSecret is never Current.
- apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  lifecycle: true
  failed: isFalse('Synced')
  grace: {period: 10s, since: sinceOf('Synced')}
  deadline: {after: 1h}
  current: isTrue('Synced')
  message: >-
    isTrue('Synced') ? 'unsealed'
    : messageOf('Synced') != '' ? messageOf('Synced')
    : isFalse('Synced') ? 'it could not be unsealed' : 'waiting for the controller to unseal it'
