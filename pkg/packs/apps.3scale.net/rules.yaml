# 3scale operator: github.com/3scale/3scale-operator, controllers/apps/apimanager_status_reconciler.go.

# Failed preflights stop an installation, but beside a serving instance they only hold back its next upgrade.
- apiVersion: apps.3scale.net/v1alpha1
  kind: APIManager
  lifecycle: true
  failed: >-
    isFalse('Available') && (reasonOf('Available') == 'MissingWatchedSecrets' ||
    (isFalse('Preflights') && messageOf('Preflights').startsWith('Preflights failed')))
  grace: {period: 5m}
  current: isTrue('Available')
  message: >-
    isTrue('Available') ? '' :
    reasonOf('Available') == 'MissingWatchedSecrets' ? 'MissingWatchedSecrets: ' + messageOf('Available') :
    isFalse('Preflights') ? messageOf('Preflights') :
    valueOr(status.deployments.starting, []).size() > 0 ? 'starting: ' + status.deployments.starting.join(', ') :
    isFalse('RoutesReady') ? messageOf('RoutesReady') : ''
