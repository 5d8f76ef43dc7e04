# 3scale operator: github.com/3scale/3scale-operator, apis/capabilities, controllers/capabilities/*_status_reconciler.go
# and product_controller.go.

# Product and Backend say Synced where the other kinds say Ready. Application and Tenant have no failure condition:
# they put the error in Ready's message. Invalid is the one error that is not retried.
# A suspended application or user is a state that the spec asks for and the operator keeps reconciling, not a pause.
- apiVersion: capabilities.3scale.net/v1beta1
  lifecycle: true
  failed: isTrue('Invalid') || isTrue('Orphan') || isTrue('Failed') || (isFalse('Ready') && messageOf('Ready') != '')
  grace:
    period: 3m
    since: "isTrue('Orphan') ? sinceOf('Orphan') : isTrue('Failed') ? sinceOf('Failed') : ''"
    unless: isTrue('Invalid')
  current: isTrue('Ready') || isTrue('Synced')
  message: >-
    ['Invalid', 'Orphan', 'Failed', 'Waiting'].filter(t, isTrue(t)).map(t, t + ': ' + messageOf(t))[?0]
    .orValue(messageOf('Ready') != '' ? messageOf('Ready') : isTrue('Ready') || isTrue('Synced') ? 'synced' : 'not synced yet')
