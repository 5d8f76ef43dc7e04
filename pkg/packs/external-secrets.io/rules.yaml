# External Secrets Operator v2.9.0: github.com/external-secrets/external-secrets, apis/externalsecrets and
# pkg/controllers/{externalsecret,secretstore,pushsecret,clusterexternalsecret,clusterpushsecret,util}.
# Basis: recording (external-secrets v2.9.0)
#
# The conditions carry no generation, and only a general message: the provider's own error is in the Events.

# Audit undated: after an edit that managedFields does not date, the error may be that of the previous spec
- &ready
  apiVersion: external-secrets.io/v1
  kind: SecretStore
  lifecycle: true
  variables:
  # After an edit, an error may be the one that the edit mends. Its time is safe only if managedFields dates the edit.
  - &datable {name: datable, expression: "valueOr(metadata.generation, 1) == 1 || has(metadata.managedFields)"}
  failed: isFalse('Ready')
  grace: {period: 3m, since: "variables.datable ? sinceOf('Ready') : ''"}
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: >-
    messageOf('Ready') != '' ? messageOf('Ready')
    : isTrue('Ready') ? 'the store is valid'
    : isFalse('Ready') ? 'the store is not valid' : 'waiting for the operator to validate the store'
# Basis: source
- {<<: *ready, kind: ClusterSecretStore}

# Audit undated: after an edit that managedFields does not date, the error may be that of the previous spec
- <<: *ready
  kind: ExternalSecret
  variables:
  - *datable
  # syncedResourceVersion is the generation last synced, a dash and a hash.
  - &syncedAt {name: syncedAt, expression: "valueOr(status.syncedResourceVersion, '').split('-')[0]"}
  - &behind
    name: behind
    expression: variables.syncedAt != '' && has(metadata.generation) && variables.syncedAt != string(metadata.generation)
  - &report
    name: report
    expression: >-
      isTrue('Ready') && variables.behind
      ? 'last synced at generation ' + variables.syncedAt + ' of ' + string(metadata.generation)
      : messageOf('Ready') != '' ? messageOf('Ready')
      : isTrue('Ready') ? 'synced'
      : isFalse('Ready') ? 'the last sync failed' : 'waiting for the first sync'
  # Such a secret never catches up with an edit. Releases that serve v1 do sync an immutable one again.
  - name: syncsOnce
    expression: >-
      valueOr(spec.refreshPolicy, '') == 'CreatedOnce'
      || valueOr(spec.refreshPolicy, '') != 'OnChange' && !valueOr(spec.refreshInterval, '1h').matches('[1-9]')
      || valueOr(spec.target.immutable, false) && !apiVersion.endsWith('/v1')
  grace: &sinceSync
    period: 3m
    since: "variables.datable || variables.syncedAt != '' && !variables.behind ? sinceOf('Ready') : ''"
  current: isTrue('Ready') && (!variables.behind || variables.syncsOnce)
  message: "variables.report + (isTrue('Ready') && variables.behind && variables.syncsOnce ? '; it is synced only once' : '')"
  # An item can name a store of its own.
  causes:
  - apiVersion: external-secrets.io/v1
    kind: SecretStore
    refs: >-
      ([valueOr(spec.secretStoreRef, {})]
      + (valueOr(spec.data, []) + valueOr(spec.dataFrom, [])).map(d, valueOr(d.sourceRef.storeRef, {})))
      .filter(r, valueOr(r.name, '') != '')

# Audit undated: after an edit that managedFields does not date, the error may be that of the previous spec
- <<: *ready
  apiVersion: external-secrets.io/v1alpha1
  kind: PushSecret
  variables: [*datable, *syncedAt, *behind, *report]
  grace: *sinceSync
  current: isTrue('Ready') && !variables.behind
  message: variables.report
  causes:
  - {apiVersion: external-secrets.io/v1, kind: SecretStore, refs: "valueOr(spec.secretStoreRefs, []).filter(r, valueOr(r.name, '') != '')"}
  - {apiVersion: v1, kind: Secret, refs: "valueOr(spec.selector.secret.name, '')"}

# Ready means that each namespace has its object, not that those objects are synced. The conditions have no time.
# Audit old-error: each reconcile writes its result last, so an error that counts is newer than any Ready before it
- &fanOut
  apiVersion: external-secrets.io/v1
  kind: ClusterExternalSecret
  lifecycle: true
  variables:
  # Releases up to v0.8 leave Ready, PartiallyReady and NotReady all True: the last in the list is the newest.
  - name: newest
    expression: "size(valueOr(status.conditions, [])) > 0 ? status.conditions[size(status.conditions) - 1] : {}"
  - name: failing
    expression: >-
      valueOr(variables.newest.type, '') == 'Ready' ? valueOr(variables.newest.status, '') == 'False'
      : valueOr(variables.newest.type, '') in ['PartiallyReady', 'NotReady'] && valueOr(variables.newest.status, '') == 'True'
  failed: variables.failing
  grace: {period: 3m}
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: >-
    size(valueOr(status.failedNamespaces, [])) > 0
    ? status.failedNamespaces.map(n, valueOr(n['namespace'], '') + ': ' + valueOr(n.reason, 'failed')).join('; ')
    : variables.failing ? 'one or more namespaces failed'
    : isTrue('Ready') ? 'namespaces provisioned: ' + string(size(valueOr(status.provisionedNamespaces, [])))
    : 'waiting for the operator to provision the namespaces'
  causes:
  - &made
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    owned: true
    where: "!has(cause.metadata.deletionTimestamp)"
    effect: Hold
  - <<: *made
    when: size(valueOr(status.provisionedNamespaces, [])) > 0
    where: "!has(cause.metadata.deletionTimestamp) && size(found) >= size(status.provisionedNamespaces)"
    message: "'a provisioned namespace has none'"
# It is Current once it has made its PushSecrets, synced or not.
# Basis: source
- {<<: *fanOut, apiVersion: external-secrets.io/v1alpha1, kind: ClusterPushSecret, causes: []}
