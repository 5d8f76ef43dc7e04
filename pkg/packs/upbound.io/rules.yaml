# Upbound's Crossplane providers. From crossplane/upjet pkg/resource/conditions.go, crossplane/crossplane
# apis/core/v2/condition.go, and crossplane/crossplane-runtime pkg/reference and pkg/reconciler/providerconfig.
# Upbound's own APIs share the suffix but not these conditions. pkg.upbound.io and spaces.upbound.io have packs; a kind
# that those leave out waits here unless it reports Ready and Synced.

# Ready describes the external resource, and stays True when an update fails: Synced must hold too.
- apiVersion: '*.upbound.io/v1'
  lifecycle: true
  suspended:
    when: >-
      (valueOr(metadata.annotations['crossplane.io/paused'], '') == 'true' || reasonOf('Synced') == 'ReconcilePaused') &&
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') == 'True')
    status: Current
  # Waiting for a referenced resource is reported as an error, and lasts as long as that takes to create.
  failed: >-
    isFalse('LastAsyncOperation') ||
    isFalse('Synced') && reasonOf('Synced') != 'ReconcilePaused' && !messageOf('Synced').contains('referenced field was empty')
  grace:
    period: 5m
    # After an edit, an error that names no generation may be the one that the edit fixes, so it gives no start.
    since: >-
      [isFalse('LastAsyncOperation') ? 'LastAsyncOperation' : 'Synced'].map(t,
        valueOr(metadata.generation, 1) == 1 || status.conditions.exists(c, c.type == t && has(c.observedGeneration))
        ? sinceOf(t) : '')[0]
  current: isTrue('Ready') && isTrue('Synced') && reasonOf('AsyncOperation') != 'Ongoing'
  message: >-
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))).join('; ')

# These never become Ready.
- &static
  apiVersion: '*.upbound.io/v1'
  kind: ProviderConfig
  lifecycle: true
  current: 'true'
  message: "'configuration only: it reports no health'"
- {<<: *static, kind: ClusterProviderConfig}
- {<<: *static, kind: ProviderConfigUsage}
- {<<: *static, kind: ClusterProviderConfigUsage}
- {<<: *static, kind: StoreConfig}
