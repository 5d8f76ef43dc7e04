# Crossplane's managed resources, of any provider, and claims and composites in a group below crossplane.io.
# crossplane/crossplane 2d040d2d: apis/core/v2/condition.go, internal/controller/apiextensions/{claim,composite}
# crossplane/crossplane-runtime 4e7ed235: pkg/reconciler/{managed,providerconfig}, pkg/reference
# crossplane/upjet dbfccb48: pkg/resource/conditions.go, pkg/controller
# The recordings are of Crossplane v2.4.2 on a real control plane, with a small function written for them. They have a
# composite and a claim. No provider ran, so for managed resources the rule rests on the source.
# Basis: source

# Audit undated: after an edit, an error with no generation can be dated only with managedFields
# Audit old-error: upjet's next successful operation clears LastAsyncOperation, and until then the spec is not applied
- apiVersion: '*.crossplane.io/v1'
  lifecycle: true
  variables:
  - name: paused
    expression: valueOr(metadata.annotations['crossplane.io/paused'], '') == 'true' || reasonOf('Synced') == 'ReconcilePaused'
  # Two waits are reported as errors, and last as long as another resource takes to create: a reference to a resource
  # that is not ready, and a composed resource that is not valid until one of the others is ready.
  - name: waiting
    expression: >-
      messageOf('Synced').contains('referenced field was empty') ||
      messageOf('Synced').startsWith('Unsynced resources: ') && messageOf('Ready').startsWith('Unready resources: ') &&
      messageOf('Ready') != messageOf('Synced').replace('Unsynced', 'Unready')
  - name: failing
    expression: >-
      isFalse('LastAsyncOperation') ? 'LastAsyncOperation'
      : isFalse('Synced') && reasonOf('Synced') != 'ReconcilePaused' && !variables.waiting ? 'Synced' : ''
  # Ready describes the external resource, and stays True when an update fails: Synced must hold too.
  - name: done
    expression: isTrue('Ready') && isTrue('Synced') && reasonOf('AsyncOperation') != 'Ongoing'
  - name: problems
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True').map(c, valueOr(c.type, 'a condition') + ': ' +
      (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'not true'))).join('; ')
  # A pause makes Synced False. Ready is stale after an edit, or by one generation after a pause that empties
  # managementPolicies.
  - name: readyWhenPaused
    expression: >-
      variables.paused && (isTrue('Ready') || valueOr(spec.managementPolicies, ['*']) == [] &&
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') == 'True' &&
      valueOr(c.observedGeneration, 0) + 1 == valueOr(metadata.generation, 0)))
  suspended: {when: variables.paused, status: Keep}
  failed: variables.failing != ''
  # Retries are at most a minute apart. An interrupted creation is not retried.
  grace:
    period: 3m
    # After an edit, an error may be the one that the edit fixes. Only its generation or managedFields can tell.
    since: >-
      valueOr(metadata.generation, 1) == 1 || has(metadata.managedFields) ||
      status.conditions.exists(c, c.type == variables.failing && has(c.observedGeneration)) ? sinceOf(variables.failing) : ''
    unless: messageOf('Synced').startsWith('cannot determine creation result')
  deadline: {after: 12h}
  current: variables.done || variables.readyWhenPaused
  message: >-
    variables.problems != '' ? variables.problems : variables.paused ? 'reconciliation is paused'
    : variables.done ? 'ready and synced' : 'not yet reported ready and synced at this generation'
  # A claim stays Synced and Ready when its composite is not Synced, so it is held by it. A composed resource only explains:
  # it may report an error until another is ready, as a Helm release does until its cluster exists.
  causes:
  - refs: valueOr(spec.resourceRef, '')
    # Until an edit of the claim is synced, the composite has the previous spec.
    when: isTrue('Synced') || !anyGeneration(isTrue('Synced'))
    effect: Hold
  - refs: valueOr(spec.crossplane.resourceRefs, valueOr(spec.resourceRefs, [])).filter(r, valueOr(r.name, '') != '')

# These never become Ready.
- &static
  apiVersion: '*.crossplane.io/v1'
  kind: ProviderConfig
  lifecycle: true
  current: 'true'
  message: "'configuration only: it reports no health'"
- {<<: *static, kind: ClusterProviderConfig}
- {<<: *static, kind: ProviderConfigUsage}
- {<<: *static, kind: ClusterProviderConfigUsage}
- {<<: *static, kind: StoreConfig}
