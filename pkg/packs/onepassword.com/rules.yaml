# 1Password operator: github.com/1Password/onepassword-operator at 9c3b1b9 (after v1.12.0), onepassworditem_controller.go.
# Basis: source

# Ready is False only after an error, which is retried.
- apiVersion: onepassword.com/v1
  kind: OnePasswordItem
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 2m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: "isTrue('Ready') ? 'the Secret is synced' : messageOf('Ready') != '' ? messageOf('Ready') : 'the Secret is not synced'"
