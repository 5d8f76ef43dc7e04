# Crossplane packages. crossplane/crossplane 2d040d2d and v1.20.0: apis/pkg/v1/conditions.go, cluster/crds and
# internal/controller/pkg.
# The recordings are of Crossplane on a real control plane, with a registry of packages that hold only their metadata.
# A script played the kubelet.
# Basis: source

# Healthy is False while a package is pulled and its pod starts, hence the window.
# Basis: recording (Crossplane v2.4.2)
# Audit undated: after an edit, an error with no generation can be dated only with managedFields
- &package
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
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
  suspended:
    when: >-
      valueOr(metadata.annotations['crossplane.io/paused'], '') == 'true' ||
      valueOr(spec.revisionActivationPolicy, '') == 'Manual' && reasonOf('Installed') == 'InactivePackageRevision'
    status: Keep
  # An inactive package waits for someone to activate a revision.
  inProgress: reasonOf('Installed') == 'InactivePackageRevision'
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
# Basis: recording (Crossplane v2.4.2)
- {<<: *package, kind: Configuration}
# Basis: recording (Crossplane v2.4.2)
- {<<: *package, kind: Function}

# Crossplane 2 split a revision's Healthy into RevisionHealthy and RuntimeHealthy, and leaves a Healthy of Crossplane 1 as it was.
# Basis: recording (Crossplane v2.4.2)
# Audit undated: after an edit, an error with no generation can be dated only with managedFields
- &revision
  apiVersion: pkg.crossplane.io/v1
  kind: ProviderRevision
  lifecycle: true
  variables:
  - *problems
  - name: needsRuntime
    expression: "!kind.endsWith('ConfigurationRevision') && valueOr(spec.desiredState, '') != 'Inactive'"
  - name: split
    expression: valueOr(status.conditions, []).exists(c, valueOr(c.type, '') in ['RevisionHealthy', 'RuntimeHealthy'])
  - name: failing
    expression: >-
      !variables.split && isFalse('Healthy') ? 'Healthy' : isFalse('RevisionHealthy') ? 'RevisionHealthy'
      : variables.needsRuntime && isFalse('RuntimeHealthy') ? 'RuntimeHealthy' : ''
  - name: healthy
    expression: >-
      variables.split ? isTrue('RevisionHealthy') && (isTrue('RuntimeHealthy') || !variables.needsRuntime) : isTrue('Healthy')
  failed: variables.failing != ''
  grace: *window
  deadline: {after: 3h}
  current: variables.healthy
  message: >-
    variables.healthy && variables.failing == '' ? 'healthy'
    : variables.problems != '' ? variables.problems : 'not yet reported healthy at this generation'
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
# Basis: recording (Crossplane v2.4.2)
- {<<: *revision, kind: FunctionRevision}
# Basis: recording (Crossplane v2.4.2)
- {<<: *revision, kind: ConfigurationRevision, causes: []}

# Older releases write no condition here. Each package that comes or goes raises the generation, which ends no failure.
# Basis: recording (Crossplane v2.4.2)
- apiVersion: pkg.crossplane.io/v1beta1
  kind: Lock
  lifecycle: true
  variables:
  - *problems
  - {name: resolved, expression: "isTrue('Resolved') || !anyGeneration(isTrue('Resolved') || isFalse('Resolved'))"}
  failed: isFalse('Resolved')
  grace: {period: 5m, since: "sinceOf('Resolved')"}
  deadline: {after: 1h}
  current: variables.resolved
  message: >-
    variables.problems != '' ? variables.problems
    : variables.resolved ? 'no unresolved dependency reported' : 'not yet resolved at this generation'

# These have no status, and would wait for ever under the *.crossplane.io rule.
- &static
  apiVersion: pkg.crossplane.io/v1beta1
  kind: DeploymentRuntimeConfig
  lifecycle: true
  current: 'true'
  message: "'configuration only: it has no status'"
- {<<: *static, kind: ControllerConfig}
- {<<: *static, kind: ImageConfig}
# The crossplane.yaml inside a package, in meta.pkg.crossplane.io.
- {<<: *static, apiVersion: '*.pkg.crossplane.io/v1', kind: ''}
