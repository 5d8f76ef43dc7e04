# Doppler's operator: github.com/DopplerHQ/kubernetes-operator at bdec485, its controller's conditions.
# Basis: source

# Restarting the Deployments that use the Secret is an extra, and does not decide.
- apiVersion: secrets.doppler.com/v1alpha1
  kind: DopplerSecret
  lifecycle: true
  variables:
  - {name: sync, expression: "'secrets.doppler.com/SecretSyncReady'"}
  failed: isFalse(variables.sync)
  grace: {period: 2m, since: sinceOf(variables.sync)}
  deadline: {after: 1h}
  current: isTrue(variables.sync)
  message: >-
    isTrue(variables.sync) ? 'synced'
    : [messageOf(variables.sync), reasonOf(variables.sync), 'not synced yet'].filter(s, s != '')[0]
