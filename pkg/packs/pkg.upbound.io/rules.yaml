# Upbound's packages. From upbound/up-sdk-go apis/pkg, whose types embed the status of Crossplane's packages.
# The controllers' source was not at hand, so they are taken to behave as those of pkg.crossplane.io.
# None reports Ready or Synced, so each would wait for ever under the *.upbound.io rule.

- &package
  apiVersion: pkg.upbound.io/v1beta1
  kind: AddOn
  lifecycle: true
  # An inactive package waits for someone to activate a revision.
  inProgress: reasonOf('Installed') == 'InactivePackageRevision'
  failed: isFalse('Installed') || isFalse('Healthy') && !messageOf('Healthy').endsWith('health is "Unknown"')
  grace: {period: 5m}
  current: >-
    isTrue('Installed') && isTrue('Healthy') && valueOr(status.currentIdentifier, '') in ['', valueOr(spec.package, '')]
  message: &problems >-
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))).join('; ')
- {<<: *package, apiVersion: pkg.upbound.io/v1alpha1, kind: Controller}
- {<<: *package, apiVersion: pkg.upbound.io/v1alpha1, kind: RemoteConfiguration}

- &revision
  apiVersion: pkg.upbound.io/v1beta1
  kind: AddOnRevision
  lifecycle: true
  failed: >-
    isFalse('Healthy') || isFalse('RevisionHealthy') || isFalse('RuntimeHealthy') && valueOr(spec.desiredState, '') != 'Inactive'
  grace: {period: 5m}
  current: >-
    isTrue('Healthy') || isTrue('RevisionHealthy') && (isTrue('RuntimeHealthy') || valueOr(spec.desiredState, '') == 'Inactive')
  message: *problems
- {<<: *revision, apiVersion: pkg.upbound.io/v1alpha1, kind: ControllerRevision}
- <<: *revision
  apiVersion: pkg.upbound.io/v1alpha1
  kind: RemoteConfigurationRevision
  current: isTrue('Healthy') || isTrue('RevisionHealthy')

- &static
  apiVersion: pkg.upbound.io/v1beta1
  kind: AddOnRuntimeConfig
  lifecycle: true
  current: 'true'
  message: "'configuration only: it has no status'"
- {<<: *static, apiVersion: pkg.upbound.io/v1alpha1, kind: ControllerRuntimeConfig}
