# External Secrets Operator: github.com/external-secrets/external-secrets, apis/externalsecrets and
# pkg/controllers/{externalsecret,secretstore,pushsecret,clusterexternalsecret,clusterpushsecret,util}.

# The conditions carry no generation. After an edit an error may be the one that the edit fixes, so its time is not used.
- &ready
  apiVersion: external-secrets.io/v1
  kind: SecretStore
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 3m, since: "valueOr(metadata.generation, 1) == 1 ? sinceOf('Ready') : ''"}
  current: isTrue('Ready')
  message: messageOf('Ready')
- {<<: *ready, kind: ClusterSecretStore}

# syncedResourceVersion starts with the generation last synced.
# A secret that is synced only once never catches up with it.
- <<: *ready
  kind: ExternalSecret
  grace: &sinceSync
    period: 3m
    since: >-
      valueOr(metadata.generation, 1) == 1
      || valueOr(status.syncedResourceVersion, '').startsWith(string(metadata.generation) + '-') ? sinceOf('Ready') : ''
  current: >-
    isTrue('Ready') && (
      !has(metadata.generation) || valueOr(status.syncedResourceVersion, '') == ''
      || status.syncedResourceVersion.startsWith(string(metadata.generation) + '-')
      || valueOr(spec.target.immutable, false)
      || valueOr(spec.refreshPolicy, '') == 'CreatedOnce'
      || valueOr(spec.refreshPolicy, '') != 'OnChange' && !valueOr(spec.refreshInterval, '1h').matches('[1-9]'))
  message: &lastSync >-
    isTrue('Ready') && has(metadata.generation) && valueOr(status.syncedResourceVersion, '') != ''
    && !status.syncedResourceVersion.startsWith(string(metadata.generation) + '-')
    ? 'last synced at generation ' + status.syncedResourceVersion.split('-')[0] + ' of ' + string(metadata.generation)
    : messageOf('Ready')

- <<: *ready
  apiVersion: external-secrets.io/v1alpha1
  kind: PushSecret
  grace: *sinceSync
  current: >-
    isTrue('Ready') && (
      !has(metadata.generation) || valueOr(status.syncedResourceVersion, '') == ''
      || status.syncedResourceVersion.startsWith(string(metadata.generation) + '-'))
  message: *lastSync

# Ready means that each namespace has its object, not that those objects are synced.
# Releases up to v0.8 leave Ready, PartiallyReady and NotReady all True: the last in the list is the newest.
- &fanOut
  apiVersion: external-secrets.io/v1
  kind: ClusterExternalSecret
  lifecycle: true
  failed: >-
    size(valueOr(status.conditions, [])) > 0 && [status.conditions[size(status.conditions) - 1]].exists(c,
      valueOr(c.type, '') in ['PartiallyReady', 'NotReady'] && valueOr(c.status, '') == 'True'
      || valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') == 'False')
  grace: {period: 3m}
  current: isTrue('Ready')
  message: >-
    size(valueOr(status.failedNamespaces, [])) > 0
    ? status.failedNamespaces.map(n, valueOr(n['namespace'], '') + ': ' + valueOr(n.reason, 'failed')).join('; ')
    : messageOf('Ready')
- {<<: *fanOut, apiVersion: external-secrets.io/v1alpha1, kind: ClusterPushSecret}
