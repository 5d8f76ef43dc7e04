# 3scale operator. 3scale/3scale-operator de2fb005: apis/capabilities, and controllers/capabilities/*_status_reconciler.go
# and product_controller.go.
# Basis: source

# Product and Backend say Synced where the other kinds say Ready. Application and Tenant have no failure condition:
# they put the error in Ready's message. Invalid is the one error that is not retried.
# A suspended application or user is a state that the spec asks for and the operator keeps reconciling, not a pause.
# Audit old-error: every reconcile sets all of a kind's conditions from its own outcome
- apiVersion: capabilities.3scale.net/v1beta1
  lifecycle: true
  variables:
  - name: failing
    expression: >-
      isTrue('Invalid') ? 'Invalid' : isTrue('Orphan') ? 'Orphan' : isTrue('Failed') ? 'Failed'
      : isFalse('Ready') && messageOf('Ready') != '' ? 'Ready' : ''
  - {name: synced, expression: "isTrue('Ready') || isTrue('Synced')"}
  failed: variables.failing != ''
  grace: {period: 3m, since: sinceOf(variables.failing), unless: "variables.failing == 'Invalid'"}
  deadline: {after: 1h}
  current: variables.synced
  message: >-
    !(variables.failing in ['', 'Ready']) ? variables.failing + ': ' + messageOf(variables.failing)
    : isTrue('Waiting') ? 'Waiting: ' + messageOf('Waiting')
    : messageOf('Ready') != '' ? messageOf('Ready') : variables.synced ? 'synced' : 'not synced yet'
