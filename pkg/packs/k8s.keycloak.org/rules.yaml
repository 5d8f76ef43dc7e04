# Keycloak operator: github.com/keycloak/keycloak, KeycloakStatusAggregator.java,
# KeycloakRealmImportStatusBuilder.java and KeycloakRealmImportController.java under operator/src/main/java.

# HasErrors includes pods that restart while the database comes up.
- apiVersion: k8s.keycloak.org/v2beta1
  kind: Keycloak
  lifecycle: true
  failed: isTrue('HasErrors')
  grace: {period: 5m, since: sinceOf('HasErrors')}
  current: isTrue('Ready') && !isTrue('RollingUpdate')
  message: >-
    isTrue('HasErrors') ? messageOf('HasErrors')
    : isTrue('RollingUpdate') ? messageOf('RollingUpdate') : isTrue('Ready') ? 'ready' : messageOf('Ready')

# The operator also reports waiting for Keycloak as HasErrors. It does not recreate a failed Job.
- apiVersion: k8s.keycloak.org/v2beta1
  kind: KeycloakRealmImport
  lifecycle: true
  failed: isTrue('HasErrors') && !messageOf('HasErrors').matches('No existing Deployment found|Deployment not yet ready')
  grace: {period: 3m, unless: messageOf('HasErrors').contains('Import Job failed')}
  current: isTrue('Done')
  message: "isTrue('HasErrors') ? messageOf('HasErrors') : messageOf('Started')"
