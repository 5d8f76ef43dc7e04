# Cilium: github.com/cilium/cilium, operator/pkg/networkpolicy at 18d2912f, operator/pkg/bgp at a919926e,
# pkg/l2announcer at 00cfe9e8, and the operator's LB IPAM.
# Basis: source
#
# Each of these reports can be switched off, and older releases lack them, so an object without one is Current.

# Valid carries no generation, so a short window lets the operator see a corrected policy.
# Audit old-error: the operator rewrites Valid at each change of the policy
- &policy
  apiVersion: cilium.io/v2
  kind: CiliumNetworkPolicy
  lifecycle: true
  failed: isFalse('Valid')
  grace: {period: 15s, since: sinceOf('Valid')}
  current: 'true'
  message: >-
    isFalse('Valid') ? [messageOf('Valid'), 'the policy is invalid'].filter(s, s != '')[0]
    : isTrue('Valid') ? 'the policy is valid'
    : 'not validated, which is optional'
- {<<: *policy, kind: CiliumClusterwideNetworkPolicy}

# A conflict is written once, and not again after an edit that leaves it. A pool that is full or disabled is healthy.
# Audit old-error: a conflict is set to False once it is resolved, and until then the pool gives out no address
- apiVersion: cilium.io/v2
  kind: CiliumLoadBalancerIPPool
  lifecycle: true
  variables:
  - {name: conflicts, expression: "['cilium.io/PoolConflict', 'io.cilium/conflict'].filter(t, anyGeneration(isTrue(t)))"}
  - {name: stale, expression: "anyGeneration(messageOf('cilium.io/IPsTotal')) != messageOf('cilium.io/IPsTotal')"}
  failed: size(variables.conflicts) > 0
  grace: {period: 30s, since: "anyGeneration(sinceOf(variables.conflicts[0]))"}
  deadline: {after: 1h}
  # celhealth:ignore no-evidence because LB IPAM is optional
  current: "!variables.stale"
  message: >-
    size(variables.conflicts) > 0
    ? [anyGeneration(messageOf(variables.conflicts[0])), 'the pool overlaps another'].filter(s, s != '')[0]
    : variables.stale ? 'the operator has not seen this generation'
    : messageOf('cilium.io/IPsAvailable') == '' ? 'no conflict is reported'
    : messageOf('cilium.io/IPsAvailable') + ' addresses are free'

# What is missing may be applied a moment later. So may a node's label, and until then no session exists.
# Audit lasts: a selector may match no node until one joins
# Audit old-error: each reconcile rewrites these conditions
- &bgp
  apiVersion: cilium.io/v2
  kind: CiliumBGPClusterConfig
  lifecycle: true
  variables:
  - name: errors
    expression: >-
      ['cilium.io/ConflictingClusterConfig', 'cilium.io/MissingPeerConfigs', 'cilium.io/MissingAuthSecret'].filter(t,
      isTrue(t))
  - &stale
    name: stale
    expression: >-
      valueOr(status.conditions, []).exists(c, valueOr(c.observedGeneration, valueOr(metadata.generation, 0)) <
      valueOr(metadata.generation, 0))
  failed: size(variables.errors) > 0
  grace: {period: 2m, since: "sinceOf(variables.errors[0])"}
  # celhealth:ignore no-evidence because status reports are optional
  current: "!variables.stale && !isTrue('cilium.io/NoMatchingNode')"
  message: >-
    size(variables.errors) > 0 ? [messageOf(variables.errors[0]), variables.errors[0]].filter(s, s != '')[0]
    : variables.stale ? 'the operator has not seen this generation'
    : isTrue('cilium.io/NoMatchingNode') ? 'no node matches the selector'
    : 'no error is reported'
- {<<: *bgp, kind: CiliumBGPPeerConfig}

# Conditions appear only once something does not parse.
# Audit old-error: an agent clears each error once that part of the policy parses
- apiVersion: cilium.io/v2alpha1
  kind: CiliumL2AnnouncementPolicy
  lifecycle: true
  variables:
  - name: errors
    expression: >-
      ['io.cilium/bad-node-selector', 'io.cilium/bad-interface-regex', 'io.cilium/bad-service-selector'].filter(t,
      isTrue(t))
  - *stale
  failed: size(variables.errors) > 0
  deadline: {after: 1h}
  # celhealth:ignore no-evidence because a policy that parses has no status
  current: "!variables.stale"
  message: >-
    size(variables.errors) == 0 ? (variables.stale ? 'no agent has seen this generation' : 'no error is reported')
    : variables.errors.map(t, t + (messageOf(t) == '' ? '' : ': ' + messageOf(t))).join('; ')
