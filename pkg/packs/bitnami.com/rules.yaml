# Sealed Secrets: github.com/bitnami-labs/sealed-secrets, pkg/controller/controller.go.

# The controller gives up after five quick retries, hence the short window.
# With its status updates turned off, a SealedSecret stays InProgress.
- apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  lifecycle: true
  failed: isFalse('Synced')
  grace: {period: 30s, since: sinceOf('Synced')}
  current: isTrue('Synced')
  message: messageOf('Synced')
