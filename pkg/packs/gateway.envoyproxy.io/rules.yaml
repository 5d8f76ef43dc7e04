# Envoy Gateway: github.com/envoyproxy/gateway, api/v1alpha1 and internal/gatewayapi/status.

# Every ancestor must accept the policy, apart from stale entries left behind by removed ones.
# Invalid also covers a Secret or Service that is still to come, so it gets a window.
# Overridden, Merged and Warning are notes on a policy that is in force.
- &policy
  apiVersion: gateway.envoyproxy.io/v1alpha1
  kind: SecurityPolicy
  lifecycle: true
  failed: >-
    valueOr(status.ancestors, []).exists(a, ['Accepted', 'ResolvedRefs', 'Programmed'].exists(t,
      isFalse(a.conditions, t) && reasonOf(a.conditions, t) != 'Pending'))
  grace:
    period: 3m
    since: >-
      status.ancestors.map(a, ['Accepted', 'ResolvedRefs', 'Programmed']
        .filter(t, isFalse(a.conditions, t) && reasonOf(a.conditions, t) != 'Pending')
        .map(t, sinceOf(a.conditions, t))).filter(l, size(l) > 0)[0][0]
  current: >-
    valueOr(status.ancestors, []).exists(a, isTrue(a.conditions, 'Accepted'))
    && status.ancestors.all(a,
      isTrue(a.conditions, 'Accepted') && ['ResolvedRefs', 'Programmed'].all(t,
        isTrue(a.conditions, t) || !isFalse(a.conditions, t) && reasonOf(a.conditions, t) == '')
      || has(metadata.generation) && !isTrue(a.conditions, 'Accepted') && valueOr(a.conditions, []).exists(c,
        valueOr(c.observedGeneration, metadata.generation) != metadata.generation))
  message: >-
    size(valueOr(status.ancestors, [])) == 0 ? 'no controller has reported on this policy: check that its target exists'
    : status.ancestors.map(a, valueOr(a.ancestorRef.name, 'ancestor') + ': ' + (
      isFalse(a.conditions, 'Accepted') ? messageOf(a.conditions, 'Accepted')
      : isFalse(a.conditions, 'ResolvedRefs') ? messageOf(a.conditions, 'ResolvedRefs')
      : isFalse(a.conditions, 'Programmed') ? messageOf(a.conditions, 'Programmed')
      : isTrue(a.conditions, 'Accepted') ? 'accepted' : 'not accepted at this generation')).join('; ')
- {<<: *policy, kind: BackendTrafficPolicy}
- {<<: *policy, kind: ClientTrafficPolicy}
- {<<: *policy, kind: EnvoyExtensionPolicy}

# A patch is accepted before it is applied to the xDS resources, which can still fail.
- <<: *policy
  kind: EnvoyPatchPolicy
  inProgress: >-
    valueOr(status.ancestors, []).exists(a,
      isTrue(a.conditions, 'Accepted') && !isTrue(a.conditions, 'Programmed') && !isFalse(a.conditions, 'Programmed'))

# A Backend has no status until something refers to it. A rejection is written as Invalid=False.
- apiVersion: gateway.envoyproxy.io/v1alpha1
  kind: Backend
  lifecycle: true
  failed: isFalse('Accepted') || isFalse('Invalid')
  grace: {period: 3m, since: "isFalse('Invalid') ? sinceOf('Invalid') : sinceOf('Accepted')"}
  current: isTrue('Accepted') || size(valueOr(status.conditions, [])) == 0
  message: >-
    size(valueOr(status.conditions, [])) == 0 ? 'no controller has reported on this backend'
    : isFalse('Invalid') ? messageOf('Invalid') : messageOf('Accepted')

# An EnvoyProxy has no status in older releases, nor until a gateway or class refers to it.
- <<: *policy
  kind: EnvoyProxy
  current: >-
    size(valueOr(status.ancestors, [])) == 0 || status.ancestors.exists(a, isTrue(a.conditions, 'Accepted'))
  message: >-
    size(valueOr(status.ancestors, [])) == 0 ? 'no controller has reported on this configuration'
    : status.ancestors.map(a, messageOf(a.conditions, 'Accepted')).filter(m, m != '').join('; ')
