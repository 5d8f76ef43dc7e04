# Upbound's packages. upbound/up-sdk-go d250e671: apis/pkg, whose types embed the status of Crossplane's packages.
# The controllers are not public, so they are taken to behave as those of pkg.crossplane.io.
# None reports Ready or Synced, so each would wait for ever under the *.upbound.io rule.
# Basis: source

- &package
  apiVersion: pkg.upbound.io/v1beta1
  kind: AddOn
  lifecycle: true
  variables:
  - &problems
    name: problems
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True').map(c, valueOr(c.type, 'a condition') + ': ' +
      (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'not true'))).join('; ')
  - {name: healthy, expression: "isTrue('Installed') && isTrue('Healthy')"}
  # Older releases put no generation on conditions: currentIdentifier tells which package they describe.
  - name: upToDate
    expression: valueOr(status.currentIdentifier, '') in ['', valueOr(spec.package, '')]
  - name: failing
    expression: >-
      isFalse('Installed') ? 'Installed'
      : isFalse('Healthy') && !messageOf('Healthy').endsWith('health is "Unknown"') ? 'Healthy' : ''
  - {name: inactive, expression: "reasonOf('Installed') == 'InactivePackageRevision'"}
  # With the Manual policy, an inactive package waits for someone to activate a revision.
  suspended:
    when: variables.inactive && valueOr(spec.revisionActivationPolicy, '') == 'Manual'
  inProgress: variables.inactive
  failed: variables.failing != ''
  grace: &window
    period: 5m
    # After an edit, an error may be the one that the edit fixes. Only its generation or managedFields can tell.
    since: >-
      valueOr(metadata.generation, 1) == 1 || has(metadata.managedFields) ||
      status.conditions.exists(c, c.type == variables.failing && has(c.observedGeneration)) ? sinceOf(variables.failing) : ''
  deadline: {after: 3h}
  current: variables.healthy && variables.upToDate
  message: >-
    variables.healthy ? (variables.upToDate ? 'installed and healthy' : 'still at ' + status.currentIdentifier)
    : variables.problems != '' ? variables.problems : 'not yet reported installed and healthy at this generation'
  causes:
  - refs: "{'apiVersion': apiVersion, 'kind': kind + 'Revision', 'name': valueOr(status.currentRevision, '')}"
    when: valueOr(status.currentRevision, '') != ''
- {<<: *package, apiVersion: pkg.upbound.io/v1alpha1, kind: Controller}
- {<<: *package, apiVersion: pkg.upbound.io/v1alpha1, kind: RemoteConfiguration}

- &revision
  apiVersion: pkg.upbound.io/v1beta1
  kind: AddOnRevision
  lifecycle: true
  variables:
  - *problems
  - name: needsRuntime
    expression: "!kind.endsWith('ConfigurationRevision') && valueOr(spec.desiredState, '') != 'Inactive'"
  - name: failing
    expression: >-
      isFalse('Healthy') ? 'Healthy' : isFalse('RevisionHealthy') ? 'RevisionHealthy'
      : variables.needsRuntime && isFalse('RuntimeHealthy') ? 'RuntimeHealthy' : ''
  - name: healthy
    expression: isTrue('Healthy') || isTrue('RevisionHealthy') && (isTrue('RuntimeHealthy') || !variables.needsRuntime)
  failed: variables.failing != ''
  grace: *window
  deadline: {after: 3h}
  current: variables.healthy
  message: >-
    variables.healthy && variables.failing == '' ? 'healthy'
    : variables.problems != '' ? variables.problems : 'not yet reported healthy at this generation'
- {<<: *revision, apiVersion: pkg.upbound.io/v1alpha1, kind: ControllerRevision}
- {<<: *revision, apiVersion: pkg.upbound.io/v1alpha1, kind: RemoteConfigurationRevision}

- &static
  apiVersion: pkg.upbound.io/v1beta1
  kind: AddOnRuntimeConfig
  lifecycle: true
  current: 'true'
  message: "'configuration only: it has no status'"
- {<<: *static, apiVersion: pkg.upbound.io/v1alpha1, kind: ControllerRuntimeConfig}
# The metadata inside a package, in meta.pkg.upbound.io.
- {<<: *static, apiVersion: '*.pkg.upbound.io/v1', kind: ''}
