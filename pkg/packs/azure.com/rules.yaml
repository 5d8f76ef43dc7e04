# Azure Service Operator v2: github.com/Azure/azure-service-operator at 132e5636, v2/pkg/genruntime/conditions.
# Basis: source

# Its versions are named for dates of the Azure API, which tells its kinds from others below azure.com. The severity Error is
# final and Warning is retried. A retry does not hide a warning.
- apiVersion: '*.azure.com/v1'
  match: apiVersion.matches('/v(1api|1beta|1alpha1api)?20[0-9]{6}')
  lifecycle: true
  variables:
  - name: severity
    expression: >-
      !isFalse('Ready') ? ''
      : status.conditions.filter(c, valueOr(c.type, '') == 'Ready').map(c, valueOr(c.severity, ''))[0]
  - name: waiting
    expression: reasonOf('Ready') in ['WaitingForOwner', 'ReconciliationBlocked', 'ReconciliationPostponed']
  failed: variables.severity == 'Error' || variables.severity == 'Warning' && !variables.waiting
  grace: {period: 10m, since: sinceOf('Ready'), unless: variables.severity == 'Error'}
  deadline: {after: 12h}
  current: isTrue('Ready')
  message: >-
    isTrue('Ready') ? 'ready'
    : reasonOf('Ready') == '' ? 'not ready yet'
    : reasonOf('Ready') + (messageOf('Ready') == '' ? '' : ': ' + messageOf('Ready'))
