# Crossplane's composition APIs. crossplane/crossplane 2d040d2d: apis/apiextensions/{v1,v1alpha1}/conditions.go,
# cluster/crds and internal/controller/{apiextensions,protection}.
# The recording is of Crossplane on a real control plane. A script played the kubelet.
# Basis: source

# Errors go to events alone, so there is no failed state.
# Basis: recording (Crossplane v2.4.2)
- apiVersion: apiextensions.crossplane.io/v1
  kind: CompositeResourceDefinition
  lifecycle: true
  variables:
  - name: awaitsClaim
    expression: valueOr(spec.claimNames.kind, '') != '' && !isTrue('Offered')
  deadline: {after: 1h}
  current: isTrue('Established') && !variables.awaitsClaim
  message: >-
    !isTrue('Established') ? 'the composite resource is not established at this generation'
    : variables.awaitsClaim ? 'the claim is not offered' : 'established'

# Older releases write no condition. The check passes a function that does not exist, and fails one while it is installed.
# Basis: recording (Crossplane v2.4.2)
# Audit edit: an edit of a Composition makes a new revision, and the controller only renumbers an old one
# Audit old-error: each reconcile, which a change of a function prompts, rewrites ValidPipeline
- apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  lifecycle: true
  variables:
  - &problems
    name: problems
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True').map(c, valueOr(c.type, 'a condition') + ': ' +
      (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'not true'))).join('; ')
  failed: isFalse('ValidPipeline')
  grace: {period: 5m, since: "sinceOf('ValidPipeline')"}
  current: 'true'
  message: "variables.problems != '' ? variables.problems : 'no error reported'"
  causes:
  - {apiVersion: pkg.crossplane.io/v1, kind: Function, refs: "valueOr(spec.pipeline, []).map(step, step.functionRef.name)"}

# An inactive definition is meant to have no CRD. Pending is Unknown, and False when something blocks it.
- apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceDefinition
  lifecycle: true
  variables:
  - *problems
  - name: inactive
    expression: reasonOf('Established') == 'InactiveManagedResource' && valueOr(spec.state, '') != 'Active'
  failed: isFalse('Established') && reasonOf('Established') == 'PendingManagedResource'
  grace: {period: 3m, since: "sinceOf('Established')"}
  deadline: {after: 1h}
  current: isTrue('Established') || variables.inactive
  message: >-
    variables.inactive ? 'inactive, so it has no CRD' : variables.problems != '' ? variables.problems
    : isTrue('Established') ? 'established' : 'not established yet'

# Established is written only when the policy is blocked, and is never cleared.
- apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceActivationPolicy
  lifecycle: true
  variables:
  - *problems
  - {name: errors, expression: "reasonOf('Healthy') == 'EncounteredErrors'"}
  failed: variables.errors || isFalse('Established') && !isTrue('Healthy')
  grace: {period: 3m, since: "sinceOf(variables.errors ? 'Healthy' : 'Established')"}
  deadline: {after: 1h}
  current: isTrue('Healthy')
  message: "isTrue('Healthy') ? 'applied' : variables.problems != '' ? variables.problems : 'not applied yet'"

- apiVersion: apiextensions.crossplane.io/v1beta1
  kind: Usage
  lifecycle: true
  # The resources that it names may wait for others to be created.
  deadline: {after: 12h}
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
