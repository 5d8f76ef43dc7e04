# Grafana Operator v5: github.com/grafana/grafana-operator, api/v1beta1, controllers/grafana_controller.go,
# controllers/controller_shared.go, controllers/datasource_controller.go and controllers/reconcilers/grafana.

# The last stage logs in to Grafana, so it fails until the pod is up.
# Older releases have no GrafanaReady condition; where it exists, it carries the generation.
- apiVersion: grafana.integreatly.org/v1beta1
  kind: Grafana
  lifecycle: true
  suspended:
    when: >-
      valueOr(spec.suspend, false) && valueOr(status.stage, '') == 'complete' && valueOr(status.stageStatus, '') == 'success'
    status: Current
  failed: valueOr(status.stageStatus, '') == 'failed'
  grace: {period: 5m}
  current: >-
    valueOr(status.stage, '') == 'complete' && valueOr(status.stageStatus, '') == 'success'
    && (isTrue('GrafanaReady') || !valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'GrafanaReady'))
  message: >-
    ['stage ' + status.stage, valueOr(status.stageStatus, ''), valueOr(status.lastMessage, '')]
    .filter(s, s != '').join(': ')

# Each content kind has its own <Name>Synchronized condition; older releases write only a hash.
# Content has no matching instance until Grafana is ready, hence the long window.
# Suspending erases the conditions, and with them any evidence that the content was applied.
- apiVersion: grafana.integreatly.org/v1beta1
  lifecycle: true
  suspended: {when: "valueOr(spec.suspend, false)", status: InProgress}
  failed: >-
    ['InvalidSpec', 'NoMatchingInstance', 'NoMatchingFolder', 'NotificationPolicyLoopDetected'].exists(t, isTrue(t))
    || valueOr(status.conditions, []).exists(c, valueOr(c.type, '').endsWith('Synchronized') && isFalse(c.type))
    || size(valueOr(status.conditions, [])) == 0
    && (valueOr(status.NoMatchingInstances, false) || valueOr(status.lastMessage, '') != '')
  grace:
    period: 10m
    since: >-
      status.conditions.filter(c, c.type.endsWith('Synchronized') ? isFalse(c.type)
        : c.type != 'FolderUIDMismatch' && isTrue(c.type))[0].lastTransitionTime
    unless: >-
      isTrue('NotificationPolicyLoopDetected')
      || reasonOf('InvalidSpec') in ['CyclicParent', 'InvalidDuration', 'FieldsMutuallyExclusive']
  current: >-
    size(valueOr(status.conditions, [])) == 0 ? valueOr(status.hash, '') != ''
    : status.conditions.exists(c, valueOr(c.type, '').endsWith('Synchronized') && isTrue(c.type))
  message: >-
    size(valueOr(status.conditions, [])) > 0
    ? status.conditions.map(c, messageOf(c.type)).filter(m, m != '').join('; ')
    : valueOr(status.NoMatchingInstances, false) ? 'no ready Grafana instance matches the selector'
    : valueOr(status.lastMessage, valueOr(status.hash, '') != '' ? 'applied' : 'not applied yet')

# A route has no controller of its own. The policy that selects it may mark it invalid.
- apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaNotificationPolicyRoute
  lifecycle: true
  failed: isTrue('InvalidSpec')
  current: 'true'
  message: messageOf('InvalidSpec')
