# Infisical's operator: github.com/Infisical/kubernetes-operator at 8a8a6c7, internal/services/infisicalsecret.
# Basis: source

# The sync decides. The other conditions are about one way to log in, and about restarting workloads.
- apiVersion: secrets.infisical.com/v1alpha1
  kind: InfisicalSecret
  lifecycle: true
  variables:
  - {name: sync, expression: "'secrets.infisical.com/ReadyToSyncSecrets'"}
  failed: isFalse(variables.sync)
  grace: {period: 2m, since: sinceOf(variables.sync)}
  deadline: {after: 1h}
  current: isTrue(variables.sync)
  message: >-
    isTrue(variables.sync) ? 'synced'
    : [messageOf(variables.sync), reasonOf(variables.sync), 'not synced yet'].filter(s, s != '')[0]
