# Crossplane's composition APIs. From crossplane/crossplane apis/apiextensions/{v1,v1alpha1}/conditions.go, cluster/crds
# and internal/controller/{apiextensions,protection}.

# Errors go to events alone, so there is no failed state.
- apiVersion: apiextensions.crossplane.io/v1
  kind: CompositeResourceDefinition
  lifecycle: true
  current: isTrue('Established') && (valueOr(spec.claimNames.kind, '') == '' || isTrue('Offered'))
  message: >-
    !isTrue('Established') ? 'the composite resource is not established'
    : valueOr(spec.claimNames.kind, '') != '' && !isTrue('Offered') ? 'the claim is not offered' : 'established'

# Older releases write no condition. The check fails until the pipeline's functions are installed.
- apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  lifecycle: true
  failed: isFalse('ValidPipeline')
  grace: {period: 5m, since: "sinceOf('ValidPipeline')"}
  current: 'true'
  message: &problems >-
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))).join('; ')

# An inactive definition is meant to have no CRD. Pending is Unknown, and False when something blocks it.
- apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceDefinition
  lifecycle: true
  failed: isFalse('Established') && reasonOf('Established') == 'PendingManagedResource'
  grace: {period: 3m}
  current: >-
    isTrue('Established') || reasonOf('Established') == 'InactiveManagedResource' && valueOr(spec.state, '') != 'Active'
  message: *problems

- apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceActivationPolicy
  lifecycle: true
  failed: reasonOf('Healthy') == 'EncounteredErrors' || isFalse('Established') && !isTrue('Healthy')
  grace: {period: 3m}
  current: isTrue('Healthy')
  message: *problems

- apiVersion: apiextensions.crossplane.io/v1beta1
  kind: Usage
  lifecycle: true
  current: isTrue('Ready')
  message: "isTrue('Ready') ? 'the resource is protected' : 'the resource is not protected yet'"

# These have no status, and would wait for ever under the *.crossplane.io rule.
- &static
  apiVersion: apiextensions.crossplane.io/v1
  kind: Composition
  lifecycle: true
  current: 'true'
  message: "'configuration only: it has no status'"
- {<<: *static, kind: EnvironmentConfig}
