# Keycloak operator: github.com/keycloak/keycloak, KeycloakStatusAggregator.java at 1fac0fe39e,
# KeycloakRealmImportStatusBuilder.java at bd54cdc5a0 and KeycloakRealmImportController.java at 0429ece832.
# Basis: source

# HasErrors includes pods that restart while the database comes up.
- apiVersion: k8s.keycloak.org/v2beta1
  kind: Keycloak
  lifecycle: true
  variables:
  - {name: condition, expression: "isTrue('HasErrors') ? 'HasErrors' : isTrue('RollingUpdate') ? 'RollingUpdate' : 'Ready'"}
  failed: isTrue('HasErrors')
  grace: {period: 5m, since: sinceOf('HasErrors')}
  deadline: {after: 3h}
  current: isTrue('Ready') && !isTrue('RollingUpdate')
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    messageOf(variables.condition) != '' ? messageOf(variables.condition)
    : variables.condition == 'Ready' && isTrue('Ready') ? 'ready' : 'not ready'

# The operator also reports waiting for Keycloak as HasErrors. It does not recreate a failed Job.
# These conditions have no time.
- apiVersion: k8s.keycloak.org/v2beta1
  kind: KeycloakRealmImport
  lifecycle: true
  variables:
  - {name: problem, expression: "isTrue('HasErrors') ? messageOf('HasErrors') : ''"}
  failed: isTrue('HasErrors') && !variables.problem.matches('No existing Deployment found|Deployment not yet ready')
  grace: {period: 3m, unless: variables.problem.contains('Import Job failed')}
  deadline: {after: 12h}
  current: isTrue('Done')
  causes:
  - {apiVersion: k8s.keycloak.org/v2beta1, kind: Keycloak, refs: "valueOr(spec.keycloakCRName, '')"}
  - {apiVersion: batch/v1, kind: Job, owned: true}
  message: >-
    [variables.problem, isTrue('Done') ? 'imported' : messageOf('Started'), 'not imported yet'].filter(s, s != '')[0]
