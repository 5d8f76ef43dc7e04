# SOPS Secrets Operator: github.com/isindir/sops-secrets-operator at 2cfc1e0a, api/v1alpha3 and internal/controllers.
# Basis: source

# The status is one of a few fixed messages. A suspended object does not say whether its Secrets exist.
- apiVersion: isindir.github.com/v1alpha3
  kind: SopsSecret
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.message, '')"}
  suspended: {when: "valueOr(spec.suspend, false)", status: InProgress}
  failed: variables.state.matches('[eE]rror$')
  grace: {period: 2m}
  deadline: {after: 1h}
  current: variables.state == 'Healthy'
  message: "[variables.state, 'not decrypted yet'].filter(s, s != '')[0]"
