# Airlock Microgateway: github.com/airlock/microgateway at 9ac212e (5.1.5), deploy/charts/airlock-microgateway/crds.
# That repository has no controller source, so the conditions are Gateway API's and those of example objects.
# Basis: examples

# Every ancestor must accept the policy, apart from stale entries left behind by removed ones.
# One that reports other conditions and leaves out Accepted is not known to enforce it. That this is a failure
# rather than a wait rests on one example object.
# Audit undated: by its examples, an ancestor that leaves out Accepted has no time for that
- &policy
  apiVersion: microgateway.airlock.com/v1alpha1
  kind: AccessControlPolicy
  lifecycle: true
  variables:
  - {name: ancestors, expression: "valueOr(status.ancestors, [])"}
  # For each ancestor that refuses the policy, the times of its refusals.
  - name: refusals
    expression: >-
      variables.ancestors.map(a, ['Accepted', 'ResolvedRefs', 'Programmed']
        .filter(t, isFalse(a.conditions, t) && reasonOf(a.conditions, t) != 'Pending')
        .map(t, sinceOf(a.conditions, t))).filter(times, size(times) > 0)
  failed: >-
    size(variables.refusals) > 0 || variables.ancestors.exists(a,
      valueOr(a.conditions, []).exists(c, isTrue(a.conditions, valueOr(c.type, '')))
      && !a.conditions.exists(c, valueOr(c.type, '') == 'Accepted'))
  grace: {period: 3m, since: "size(variables.refusals) > 0 ? variables.refusals[0][0] : ''"}
  deadline: {after: 1h}
  current: >-
    variables.ancestors.exists(a, isTrue(a.conditions, 'Accepted'))
    && variables.ancestors.all(a,
      isTrue(a.conditions, 'Accepted') && ['ResolvedRefs', 'Programmed'].all(t,
        isTrue(a.conditions, t) || !isFalse(a.conditions, t) && reasonOf(a.conditions, t) == '')
      || has(metadata.generation) && !isTrue(a.conditions, 'Accepted') && valueOr(a.conditions, []).exists(c,
        valueOr(c.observedGeneration, metadata.generation) != metadata.generation))
  message: >-
    size(variables.ancestors) == 0 ? 'no controller has reported on this policy: check that its target exists'
    : variables.ancestors.map(a, valueOr(a.ancestorRef.name, 'ancestor') + ': ' + (
      isFalse(a.conditions, 'Accepted') ? messageOf(a.conditions, 'Accepted')
      : isFalse(a.conditions, 'ResolvedRefs') ? messageOf(a.conditions, 'ResolvedRefs')
      : isFalse(a.conditions, 'Programmed') ? messageOf(a.conditions, 'Programmed')
      : isTrue(a.conditions, 'Accepted') ? 'accepted' : 'not accepted at this generation')).join('; ')
- {<<: *policy, kind: ContentSecurityPolicy}
- {<<: *policy, kind: CustomResponsePolicy}
- {<<: *policy, kind: EnvoyExtensionPolicy}
- {<<: *policy, kind: ICAPPolicy}
- {<<: *policy, kind: LogMaskingPolicy}
- {<<: *policy, kind: RateLimitPolicy}

# Only the policy kinds have a status.
- apiVersion: microgateway.airlock.com/v1alpha1
  kind: DenyRules
  lifecycle: true
  current: 'true'
  message: "'this kind has no status'"
