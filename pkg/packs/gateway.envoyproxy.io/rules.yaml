# Envoy Gateway. envoyproxy/gateway d32f2829: api/v1alpha1 and internal/gatewayapi/status.
# Basis: source

# Every ancestor must accept the policy, apart from stale entries left behind by removed ones.
# Invalid also covers a Secret or Service that is still to come, so it gets a window.
# Overridden, Merged and Warning are notes on a policy that is in force.
- &policy
  apiVersion: gateway.envoyproxy.io/v1alpha1
  kind: SecurityPolicy
  lifecycle: true
  variables:
  - {name: ancestors, expression: "valueOr(status.ancestors, [])"}
  - name: faults
    expression: >-
      variables.ancestors.map(a, valueOr(a.conditions, []).filter(c, valueOr(c.type, '') in ['Accepted', 'ResolvedRefs', 'Programmed'] &&
      isFalse([c], c.type) && valueOr(c.reason, '') != 'Pending')).filter(found, size(found) > 0).map(found, found[0])
  failed: size(variables.faults) > 0
  grace: {period: 3m, since: "variables.faults[0].lastTransitionTime"}
  deadline: {after: 1h}
  current: >-
    variables.ancestors.exists(a, isTrue(a.conditions, 'Accepted')) && variables.ancestors.all(a,
      isTrue(a.conditions, 'Accepted')
      ? ['ResolvedRefs', 'Programmed'].all(t, isTrue(a.conditions, t) || !isFalse(a.conditions, t) && reasonOf(a.conditions, t) == '')
      : has(metadata.generation) &&
        valueOr(a.conditions, []).exists(c, valueOr(c.observedGeneration, metadata.generation) != metadata.generation))
  message: >-
    size(variables.ancestors) == 0 ? 'no controller has reported on this policy: check that its target exists'
    : variables.ancestors.map(a, valueOr(a.ancestorRef.name, 'ancestor') + ': ' + (
      isFalse(a.conditions, 'Accepted') ? messageOf(a.conditions, 'Accepted')
      : isFalse(a.conditions, 'ResolvedRefs') ? messageOf(a.conditions, 'ResolvedRefs')
      : isFalse(a.conditions, 'Programmed') ? messageOf(a.conditions, 'Programmed')
      : isTrue(a.conditions, 'Accepted') ? 'accepted' : 'not accepted at this generation')).join('; ')
  causes:
  - refs: valueOr(spec.targetRefs, valueOr(spec.targetRef, []))
- {<<: *policy, kind: BackendTrafficPolicy}
- {<<: *policy, kind: ClientTrafficPolicy}
- {<<: *policy, kind: EnvoyExtensionPolicy}

# A patch is accepted before it is applied to the xDS resources, which can still fail.
- <<: *policy
  kind: EnvoyPatchPolicy
  inProgress: >-
    variables.ancestors.exists(a,
      isTrue(a.conditions, 'Accepted') && !isTrue(a.conditions, 'Programmed') && !isFalse(a.conditions, 'Programmed'))

# A Backend has no status until something refers to it. A rejection is written as Invalid=False.
- apiVersion: gateway.envoyproxy.io/v1alpha1
  kind: Backend
  lifecycle: true
  variables:
  - {name: unreported, expression: "size(valueOr(status.conditions, [])) == 0"}
  - {name: failing, expression: "isFalse('Invalid') ? 'Invalid' : isFalse('Accepted') ? 'Accepted' : ''"}
  failed: variables.failing != ''
  grace: {period: 3m, since: sinceOf(variables.failing)}
  deadline: {after: 1h}
  current: isTrue('Accepted') || variables.unreported
  message: >-
    variables.unreported ? 'no controller has reported on this backend'
    : variables.failing != '' ? 'rejected: ' + messageOf(variables.failing)
    : isTrue('Accepted') ? 'accepted' : 'not accepted at this generation'

# An EnvoyProxy has no status in older releases, nor until a gateway or class refers to it.
- <<: *policy
  kind: EnvoyProxy
  current: size(variables.ancestors) == 0 || variables.ancestors.exists(a, isTrue(a.conditions, 'Accepted'))
  message: >-
    size(variables.ancestors) == 0 ? 'no controller has reported on this configuration'
    : size(variables.faults) > 0 ? 'rejected: ' + valueOr(variables.faults[0].message, '')
    : variables.ancestors.exists(a, isTrue(a.conditions, 'Accepted')) ? 'accepted' : 'not accepted at this generation'
  causes: []
