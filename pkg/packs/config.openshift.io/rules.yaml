# OpenShift's Cluster Version Operator: github.com/openshift/cluster-version-operator at 6e719331f, pkg/cvo/status.go; and
# github.com/openshift/api, config/v1/types_cluster_operator.go. The group's other kinds are settings, without health.
# Basis: source

# observedGeneration is that of the release being applied, which a refused one never becomes. Failing comes and goes during an
# update, as nodes restart. RetrievedUpdates and Upgradeable are about later updates.
# Audit old-error: each sync sets Failing anew and removes Invalid; ReleaseAccepted follows the last load of a release
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: errors, expression: "['Invalid', 'Failing'].filter(t, isTrue(t)) + ['ReleaseAccepted'].filter(t, isFalse(t))"}
  - name: stale
    expression: valueOr(status.observedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)
  - {name: update, expression: "size(valueOr(status.history, [])) > 0 ? status.history[0] : {}"}
  failed: size(variables.errors) > 0
  grace: {period: 10m, since: "sinceOf(variables.errors[0])"}
  deadline: {after: 12h, since: "valueOr(variables.update.state, '') == 'Partial' ? valueOr(variables.update.startedTime, '') : ''"}
  current: isTrue('Available') && !isTrue('Progressing') && !variables.stale
  message: >-
    size(variables.errors) > 0
    ? [messageOf(variables.errors[0]), reasonOf(variables.errors[0]), 'failing'].filter(s, s != '')[0]
    : variables.stale ? 'the operator has not applied this generation'
    : [messageOf('Progressing'), isTrue('Available') && !isTrue('Progressing') ? 'available'
    : 'an update is under way'].filter(s, s != '')[0]

# An operator is unavailable while it is first installed.
# Audit old-error: the API defines Degraded as a present, lasting fault, which an Available operator can have
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  lifecycle: true
  variables:
  - name: topic
    expression: >-
      isTrue('Degraded') ? 'Degraded' : isFalse('Available') || !isTrue('Progressing') ? 'Available' : 'Progressing'
  failed: isTrue('Degraded') || isFalse('Available') && !isTrue('Progressing')
  grace: {period: 5m, since: sinceOf(variables.topic)}
  deadline: {after: 12h}
  current: isTrue('Available') && !isTrue('Progressing')
  message: >-
    [messageOf(variables.topic), isTrue(variables.topic) ? variables.topic.lowerAscii()
    : 'not available'].filter(s, s != '')[0]
