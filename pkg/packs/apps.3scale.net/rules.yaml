# 3scale operator. 3scale/3scale-operator de2fb005: controllers/apps/apimanager_status_reconciler.go.
# Basis: source

# Failed preflights stop an installation, but beside a serving instance they only hold back its next upgrade.
- apiVersion: apps.3scale.net/v1alpha1
  kind: APIManager
  lifecycle: true
  variables:
  - {name: lacksSecrets, expression: "reasonOf('Available') == 'MissingWatchedSecrets'"}
  - {name: starting, expression: "valueOr(status.deployments.starting, [])"}
  failed: >-
    isFalse('Available') && (variables.lacksSecrets || isFalse('Preflights') && messageOf('Preflights').startsWith('Preflights failed'))
  # Available is False from the start, so it dates nothing.
  grace: {period: 4m, since: "sinceOf(variables.lacksSecrets ? 'SecretsAvailable' : 'Preflights')"}
  deadline: {after: 3h}
  current: isTrue('Available')
  message: >-
    isTrue('Available') ? 'available'
    : variables.lacksSecrets ? 'MissingWatchedSecrets: ' + messageOf('Available')
    : isFalse('Preflights') && messageOf('Preflights') != '' ? messageOf('Preflights')
    : size(variables.starting) > 0 ? 'starting: ' + variables.starting.join(', ')
    : isFalse('RoutesReady') && messageOf('RoutesReady') != '' ? messageOf('RoutesReady') : 'not available yet'
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
