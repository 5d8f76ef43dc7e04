# Grafana Operator v5. grafana/grafana-operator 60d3ebd2: api/v1beta1, and in controllers grafana_controller.go,
# controller_shared.go, datasource_controller.go, serviceaccount_controller.go and reconcilers/grafana.
# Basis: source

# The last stage logs in to Grafana, so it fails until the pod is up. Nothing dates that.
- apiVersion: grafana.integreatly.org/v1beta1
  kind: Grafana
  lifecycle: true
  variables:
  - name: complete
    expression: valueOr(status.stage, '') == 'complete' && valueOr(status.stageStatus, '') == 'success'
  # Older releases have no GrafanaReady condition; where it exists, it carries the generation.
  - {name: stale, expression: "anyGeneration(isTrue('GrafanaReady') || isFalse('GrafanaReady')) && !isTrue('GrafanaReady')"}
  suspended: {when: "valueOr(spec.suspend, false)", status: Keep}
  failed: valueOr(status.stageStatus, '') == 'failed'
  grace: {period: 5m}
  deadline: {after: 3h}
  current: variables.complete && !variables.stale
  message: >-
    variables.complete && variables.stale ? 'not reconciled at this generation'
    : ['stage ' + valueOr(status.stage, 'not reported'), valueOr(status.stageStatus, ''), valueOr(status.lastMessage, '')]
      .filter(s, s != '').join(': ')
  # A change in its Pods' readiness prompts no reconcile, and an old Pod answers the login all through a rollout.
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Hold}

# Each content kind has its own <Name>Synchronized condition; older releases write only a hash.
# Content has no matching instance until Grafana is ready, hence the long window.
# Suspending erases the conditions, and with them any evidence that the content was applied.
# Audit undated: the NoMatchingInstances and lastMessage of older releases have no time
# Audit serving: content runs no Pods
# Audit old-error: a reconcile clears each of these errors as it passes the step that set it
- &content
  apiVersion: grafana.integreatly.org/v1beta1
  lifecycle: true
  variables:
  - {name: types, expression: "valueOr(status.conditions, []).map(c, valueOr(c.type, ''))"}
  - name: failing
    expression: >-
      variables.types.filter(t, t.endsWith('Synchronized') ? isFalse(t)
      : t in ['InvalidSpec', 'NoMatchingInstance', 'NoMatchingFolder', 'NotificationPolicyLoopDetected'] && isTrue(t))
  - name: oldStyleError
    expression: >-
      size(variables.types) > 0 ? ''
      : valueOr(status.NoMatchingInstances, false) ? 'no ready Grafana instance matches the selector' : valueOr(status.lastMessage, '')
  - name: applied
    expression: >-
      size(variables.types) == 0 ? valueOr(status.hash, '') != '' : variables.types.exists(t, t.endsWith('Synchronized') && isTrue(t))
  suspended: {when: "valueOr(spec.suspend, false)", status: InProgress}
  failed: size(variables.failing) > 0 || variables.oldStyleError != ''
  grace:
    period: 10m
    since: "size(variables.failing) > 0 ? sinceOf(variables.failing[0]) : ''"
    unless: >-
      isTrue('NotificationPolicyLoopDetected') ||
      reasonOf('InvalidSpec') in ['CyclicParent', 'InvalidDuration', 'FieldsMutuallyExclusive']
  deadline: {after: 1h}
  current: variables.applied
  message: >-
    [variables.types.map(t, messageOf(t)).filter(m, m != '').join('; '), variables.oldStyleError, variables.failing.join(', '),
     variables.applied ? 'applied' : 'not applied at this generation'].filter(m, m != '')[0]
  causes:
  - {apiVersion: grafana.integreatly.org/v1beta1, kind: Grafana, selector: spec.instanceSelector}

# An account is of no use once the last of its tokens has expired.
- <<: *content
  kind: GrafanaServiceAccount
  expires: >-
    valueOr(status.account.tokens, []).exists(t, valueOr(t.expires, '') == '') ? ''
    : (valueOr(status.account.tokens, []).filter(t, status.account.tokens.all(other, other.expires <= t.expires))
      .map(t, t.expires) + [''])[0]
  causes:
  - {apiVersion: grafana.integreatly.org/v1beta1, kind: Grafana, refs: "valueOr(spec.instanceName, '')"}

# A route has no controller of its own. The policy that selects it may mark it invalid.
# Audit old-error: the policy removes InvalidSpec once the route is valid
- apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaNotificationPolicyRoute
  lifecycle: true
  failed: isTrue('InvalidSpec')
  current: 'true'
  message: "isTrue('InvalidSpec') ? 'invalid: ' + messageOf('InvalidSpec') : 'no error reported'"
