# Gateway API. kubernetes-sigs/gateway-api 4564255a: the condition types and reasons in apis/v1. Checked against
# envoyproxy/gateway d32f2829: internal/gatewayapi, and linkerd/linkerd2 b24cd405: policy-controller/k8s/status.
# Basis: source

- apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  lifecycle: true
  failed: isFalse('Accepted') && !(reasonOf('Accepted') in ['Pending', 'Waiting'])
  grace: {period: 3m, since: sinceOf('Accepted')}
  deadline: {after: 1h}
  current: isTrue('Accepted')
  message: "messageOf('Accepted') != '' ? messageOf('Accepted') : isTrue('Accepted') ? 'accepted' : 'not accepted at this generation'"

# A gateway can be Programmed with a broken listener, so each listener counts. AddressNotAssigned is how a gateway
# starts, and NoResources says that it has no proxy. The window leaves time for that, and for a certificate to be issued.
# Audit old-error: by the API, a listener that is Conflicted at this generation takes no traffic, though the others may
- &gateway
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  lifecycle: true
  variables:
  - {name: listeners, expression: "valueOr(status.listeners, [])"}
  - {name: parts, expression: "[status] + variables.listeners"}
  # When each fault began. Programmed may have been False since before an error, so it dates only a fault
  # that nothing else reports.
  - name: faultTimes
    expression: >-
      variables.parts.map(p,
        isFalse(p.conditions, 'ResolvedRefs') ? [sinceOf(p.conditions, 'ResolvedRefs')]
        : isFalse(p.conditions, 'Accepted') && !(reasonOf(p.conditions, 'Accepted') in ['Pending', 'NotReconciled'])
        ? [sinceOf(p.conditions, 'Accepted')]
        : isTrue(p.conditions, 'Conflicted') ? [sinceOf(p.conditions, 'Conflicted')] : [])
      .filter(found, size(found) > 0).map(found, found[0]) +
      variables.parts.filter(p, isFalse(p.conditions, 'Programmed') &&
        reasonOf(p.conditions, 'Programmed') in ['Invalid', 'AddressNotUsable', 'PortUnavailable', 'NoResources'])
      .map(p, sinceOf(p.conditions, 'Programmed'))
  - name: report
    expression: >-
      ([messageOf(isFalse('Accepted') ? 'Accepted' : isFalse('ResolvedRefs') ? 'ResolvedRefs' : 'Programmed')] +
      variables.listeners.map(l, ['Conflicted', 'Accepted', 'ResolvedRefs', 'Programmed']
        .filter(t, t == 'Conflicted' ? isTrue(l.conditions, t) : isFalse(l.conditions, t))
        .map(t, 'listener ' + valueOr(l.name, '') + ': ' + messageOf(l.conditions, t)))
      .filter(found, size(found) > 0).map(found, found[0])).filter(m, m != '').join('; ')
  - name: programmed
    expression: >-
      isTrue('Accepted') && isTrue('Programmed') &&
      !variables.listeners.exists(l, ['Accepted', 'ResolvedRefs', 'Programmed'].exists(t,
        isFalse(l.conditions, t) || !isTrue(l.conditions, t) && reasonOf(l.conditions, t) != ''))
  failed: size(variables.faultTimes) > 0
  grace:
    period: 10m
    since: variables.faultTimes[0]
    unless: variables.parts.exists(p, reasonOf(p.conditions, 'Accepted') in ['UnsupportedAddress', 'UnsupportedProtocol'])
  deadline: {after: 3h}
  current: variables.programmed
  message: >-
    variables.report != '' ? variables.report
    : variables.programmed ? 'accepted and programmed' : 'not accepted and programmed at this generation'
  # Some implementations run a Deployment and a Service for each gateway, and make it their owner.
  causes:
  - {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, refs: "valueOr(spec.gatewayClassName, '')"}
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  - {apiVersion: v1, kind: Service, owned: true}
  # A status outlives its controller. With where false, only what is missing counts.
  - {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, refs: "valueOr(spec.gatewayClassName, '')", where: 'false', effect: Warn}
  # CEL cannot flatten lists, so the references are joined and split.
  - &certificates
    apiVersion: v1
    kind: Secret
    refs: >-
      valueOr(spec.listeners, []).map(l, valueOr(l.tls.mode, '') != 'Passthrough', valueOr(l.tls.certificateRefs, [])
      .filter(r, valueOr(r.kind, 'Secret') == 'Secret' && valueOr(r.group, '') in ['', 'core'])
      .map(r, valueOr(r['namespace'], '') + '/' + valueOr(r.name, '')).join(' ')).join(' ').split(' ')
      .map(r, r != '', {'namespace': r.split('/')[0], 'name': r.split('/')[1]})
    effect: Warn
- <<: *gateway
  kind: ListenerSet
  causes:
  - {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, refs: "valueOr(spec.parentRef, '')"}
  - *certificates

# Every parent in the spec must have accepted this generation. Controllers leave entries behind for parents and sections
# that were removed: those are stale, and ignored.
# Audit old-error: by the API, PartiallyInvalid is set beside Accepted, and only while rules are dropped or not in force
- &route
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  lifecycle: true
  variables:
  - {name: parents, expression: "valueOr(status.parents, [])"}
  - {name: accepted, expression: "variables.parents.filter(p, isTrue(p.conditions, 'Accepted'))"}
  - {name: group, expression: "'gateway.networking.k8s.io'"}
  - {name: home, expression: "valueOr(metadata['namespace'], '')"}
  # The references that have no answer. A controller writes all of a parent's entries at once: one must be of this
  # generation, and one must cover the section and port, as an entry that names neither does. Linkerd writes the
  # core group as "core".
  - name: silent
    expression: >-
      valueOr(spec.parentRefs, []).filter(r, ![variables.parents.filter(p,
          valueOr(p.parentRef.name, '') == valueOr(r.name, '') &&
          valueOr(p.parentRef.kind, 'Gateway') == valueOr(r.kind, 'Gateway') &&
          valueOr(p.parentRef.group, variables.group) in
            (valueOr(r.group, variables.group) in ['', 'core'] ? ['', 'core'] : [valueOr(r.group, variables.group)]) &&
          valueOr(r['namespace'], variables.home) in ['', valueOr(p.parentRef['namespace'], variables.home)])]
        .exists(entries,
          entries.exists(p, isTrue(p.conditions, 'Accepted') || isFalse(p.conditions, 'Accepted')) &&
          entries.exists(p, (valueOr(r.sectionName, '') == '' || valueOr(p.parentRef.sectionName, r.sectionName) == r.sectionName) &&
            (valueOr(r.port, 0) == 0 || valueOr(p.parentRef.port, r.port) == r.port))))
  # When each fault began. EndpointsNotFound (Envoy Gateway) only says that a backend has no pods at present.
  - name: faultTimes
    expression: >-
      variables.parents.map(p,
        isFalse(p.conditions, 'Accepted') && reasonOf(p.conditions, 'Accepted') != 'Pending' ? [sinceOf(p.conditions, 'Accepted')]
        : isFalse(p.conditions, 'ResolvedRefs') && !(reasonOf(p.conditions, 'ResolvedRefs') in ['Pending', 'EndpointsNotFound'])
        ? [sinceOf(p.conditions, 'ResolvedRefs')]
        : isTrue(p.conditions, 'PartiallyInvalid') ? [sinceOf(p.conditions, 'PartiallyInvalid')] : [])
      .filter(found, size(found) > 0).map(found, found[0])
  - name: problems
    expression: >-
      variables.parents.map(p, ['PartiallyInvalid', 'Accepted', 'ResolvedRefs', 'Programmed', 'BackendsAvailable']
        .filter(t, t == 'PartiallyInvalid' ? isTrue(p.conditions, t) : isFalse(p.conditions, t))
        .map(t, valueOr(p.parentRef.name, 'parent') + ': ' + reasonOf(p.conditions, t) + ': ' + messageOf(p.conditions, t)))
      .filter(found, size(found) > 0).map(found, found[0]) +
      variables.silent.map(r, valueOr(r.kind, 'Gateway') + ' ' + valueOr(r.name, '') + ' has not reported on this generation')
  failed: size(variables.faultTimes) > 0
  grace: {period: 3m, since: "variables.faultTimes[0]"}
  deadline: {after: 1h}
  current: >-
    size(variables.accepted) > 0 && size(variables.silent) == 0 &&
    !variables.parents.exists(p, ['Accepted', 'ResolvedRefs', 'Programmed'].exists(t,
      isFalse(p.conditions, t) || !isTrue(p.conditions, t) && reasonOf(p.conditions, t) != ''))
  message: >-
    size(variables.problems) > 0 ? variables.problems.join('; ')
    : size(variables.accepted) > 0 ? 'accepted by ' + variables.accepted.map(p, valueOr(p.parentRef.name, 'parent')).join(', ')
    : 'no parent has accepted this route'
  causes:
  - &parents
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    refs: valueOr(spec.parentRefs, []).filter(r, valueOr(r.group, variables.group) == variables.group)
  - {<<: *parents, where: 'false', effect: Warn}
  # A backend with the weight 0 gets no traffic.
  - apiVersion: v1
    kind: Service
    refs: >-
      valueOr(spec.rules, []).map(rule, valueOr(rule.backendRefs, [])
      .filter(r, valueOr(r.kind, 'Service') == 'Service' && valueOr(r.group, '') in ['', 'core'] && valueOr(r.weight, 1) != 0)
      .map(r, valueOr(r['namespace'], '') + '/' + valueOr(r.name, '')).join(' ')).join(' ').split(' ')
      .map(r, r != '', {'namespace': r.split('/')[0], 'name': r.split('/')[1]})
    effect: Warn
- {<<: *route, kind: GRPCRoute}
- {<<: *route, kind: TLSRoute}
- {<<: *route, kind: TCPRoute}
- {<<: *route, kind: UDPRoute}

# Every ancestor must accept the policy, apart from stale entries left behind by removed ones.
- apiVersion: gateway.networking.k8s.io/v1
  kind: BackendTLSPolicy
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
