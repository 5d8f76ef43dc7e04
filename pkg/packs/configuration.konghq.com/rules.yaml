# Kong Ingress Controller: github.com/Kong/kubernetes-ingress-controller at 1fa68f864, internal/controllers.
# Plugins and the group's other kinds get no Programmed condition.
# Basis: source

# Status reports can be switched off, so none is Current. The reason for Invalid is in the object's Events.
- &programmed
  apiVersion: configuration.konghq.com/v1
  kind: KongConsumer
  lifecycle: true
  variables:
  - {name: reported, expression: "valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Programmed')"}
  failed: isFalse('Programmed') && reasonOf('Programmed') == 'Invalid'
  grace: {period: 2m, since: sinceOf('Programmed')}
  deadline: {after: 1h}
  current: isTrue('Programmed') || !variables.reported
  message: >-
    isTrue('Programmed') ? 'configured in Kong'
    : [messageOf('Programmed'), reasonOf('Programmed'), variables.reported ? 'not configured in Kong yet'
    : 'no error is reported'].filter(s, s != '')[0]
- {<<: *programmed, apiVersion: configuration.konghq.com/v1beta1, kind: KongConsumerGroup}
- {<<: *programmed, apiVersion: configuration.konghq.com/v1alpha1, kind: KongVault}
- {<<: *programmed, apiVersion: configuration.konghq.com/v1alpha1, kind: KongCustomEntity}
