# Crossplane packages. From crossplane/crossplane apis/pkg/v1/conditions.go, cluster/crds and internal/controller/pkg.

# Healthy is False while a package is pulled and its pod starts, hence the window. Older releases put no generation
# on conditions: currentIdentifier tells which package they describe, and their times count only on a first install.
- &package
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  lifecycle: true
  suspended:
    when: >-
      valueOr(metadata.annotations['crossplane.io/paused'], '') == 'true' && isTrue('Installed') && isTrue('Healthy')
    status: Current
  # An inactive package waits for someone to activate a revision.
  inProgress: reasonOf('Installed') == 'InactivePackageRevision'
  failed: isFalse('Installed') || isFalse('Healthy') && !messageOf('Healthy').endsWith('health is "Unknown"')
  grace:
    period: 5m
    since: "valueOr(metadata.generation, 1) == 1 ? sinceOf(isFalse('Installed') ? 'Installed' : 'Healthy') : ''"
  current: >-
    isTrue('Installed') && isTrue('Healthy') && valueOr(status.currentIdentifier, '') in ['', valueOr(spec.package, '')]
  message: >-
    isTrue('Installed') && isTrue('Healthy')
    ? (valueOr(status.currentIdentifier, '') in ['', valueOr(spec.package, '')] ? 'installed and healthy'
      : 'still at ' + status.currentIdentifier) :
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))).join('; ')
- {<<: *package, kind: Configuration}
- {<<: *package, kind: Function}

# Crossplane 2 split a revision's Healthy into RevisionHealthy and RuntimeHealthy.
- &revision
  apiVersion: pkg.crossplane.io/v1
  kind: ProviderRevision
  lifecycle: true
  failed: >-
    isFalse('Healthy') || isFalse('RevisionHealthy') || isFalse('RuntimeHealthy') && valueOr(spec.desiredState, '') != 'Inactive'
  grace: {period: 5m}
  current: >-
    isTrue('Healthy') || isTrue('RevisionHealthy') && (isTrue('RuntimeHealthy') || valueOr(spec.desiredState, '') == 'Inactive')
  message: &problems >-
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))).join('; ')
- {<<: *revision, kind: FunctionRevision}
- <<: *revision
  kind: ConfigurationRevision
  current: isTrue('Healthy') || isTrue('RevisionHealthy')

# Older releases write no condition here.
- apiVersion: pkg.crossplane.io/v1beta1
  kind: Lock
  lifecycle: true
  failed: isFalse('Resolved')
  grace: {period: 5m, since: "sinceOf('Resolved')"}
  current: 'true'
  message: *problems

# These have no status, and would wait for ever under the *.crossplane.io rule.
- &static
  apiVersion: pkg.crossplane.io/v1beta1
  kind: DeploymentRuntimeConfig
  lifecycle: true
  current: 'true'
  message: "'configuration only: it has no status'"
- {<<: *static, kind: ControllerConfig}
- {<<: *static, kind: ImageConfig}
