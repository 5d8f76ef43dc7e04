# 1Password operator: github.com/1Password/onepassword-operator, onepassworditem_controller.go.

# Ready is False only after an error, which is retried. It carries no generation, so its time may belong to an
# earlier spec and is not used.
- apiVersion: onepassword.com/v1
  kind: OnePasswordItem
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 2m}
  current: isTrue('Ready')
  message: messageOf('Ready')
