# Gateway API: github.com/kubernetes-sigs/gateway-api, the condition types and reasons in apis/v1. Checked against
# github.com/envoyproxy/gateway, internal/gatewayapi.

- apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  lifecycle: true
  failed: isFalse('Accepted') && !(reasonOf('Accepted') in ['Pending', 'Waiting'])
  grace: {period: 3m, since: sinceOf('Accepted')}
  current: isTrue('Accepted')
  message: messageOf('Accepted')

# A gateway can be Programmed with a broken listener, so each listener counts. AddressNotAssigned and
# NoResources are how a gateway starts. The window leaves time for a listener's certificate to be issued.
- &gateway
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  lifecycle: true
  failed: >-
    ([status] + valueOr(status.listeners, [])).exists(s,
      isFalse(s.conditions, 'Accepted') && !(reasonOf(s.conditions, 'Accepted') in ['Pending', 'NotReconciled'])
      || isFalse(s.conditions, 'ResolvedRefs') || isTrue(s.conditions, 'Conflicted')
      || isFalse(s.conditions, 'Programmed')
      && reasonOf(s.conditions, 'Programmed') in ['Invalid', 'AddressNotUsable', 'PortUnavailable'])
  grace:
    period: 10m
    # Programmed may have been False since before the error, so it gives no start.
    since: >-
      ([status] + valueOr(status.listeners, [])).map(s, ['ResolvedRefs', 'Accepted']
        .filter(t, isFalse(s.conditions, t) && !(reasonOf(s.conditions, t) in ['Pending', 'NotReconciled']))
        .map(t, sinceOf(s.conditions, t))).filter(l, size(l) > 0)[0][0]
    unless: >-
      ([status] + valueOr(status.listeners, [])).exists(s,
        reasonOf(s.conditions, 'Accepted') in ['UnsupportedAddress', 'UnsupportedProtocol'])
  current: >-
    isTrue('Accepted') && isTrue('Programmed')
    && !valueOr(status.listeners, []).exists(l, ['Accepted', 'ResolvedRefs', 'Programmed'].exists(t,
      isFalse(l.conditions, t) || !isTrue(l.conditions, t) && reasonOf(l.conditions, t) != ''))
  message: >-
    ((isFalse('Accepted') ? [messageOf('Accepted')] : isFalse('ResolvedRefs') ? [messageOf('ResolvedRefs')]
      : [messageOf('Programmed')])
    + valueOr(status.listeners, []).map(l, ['Conflicted', 'Accepted', 'ResolvedRefs', 'Programmed']
      .filter(t, t == 'Conflicted' ? isTrue(l.conditions, t) : isFalse(l.conditions, t))
      .map(t, 'listener ' + valueOr(l.name, '') + ': ' + messageOf(l.conditions, t))
    ).filter(m, size(m) > 0).map(m, m[0])).filter(m, m != '').join('; ')
- {<<: *gateway, kind: ListenerSet}

# Every parent in the spec must have accepted this generation. Controllers leave entries behind for
# parents and sections that were removed: those are stale, and ignored.
# EndpointsNotFound (Envoy Gateway) only says that a backend has no pods at present.
- &route
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  lifecycle: true
  failed: >-
    valueOr(status.parents, []).exists(p, isTrue(p.conditions, 'PartiallyInvalid')
      || ['Accepted', 'ResolvedRefs'].exists(t,
        isFalse(p.conditions, t) && !(reasonOf(p.conditions, t) in ['Pending', 'EndpointsNotFound'])))
  grace:
    period: 3m
    since: >-
      status.parents.map(p, ['Accepted', 'ResolvedRefs']
        .filter(t, isFalse(p.conditions, t) && !(reasonOf(p.conditions, t) in ['Pending', 'EndpointsNotFound']))
        .map(t, sinceOf(p.conditions, t))).filter(l, size(l) > 0)[0][0]
  current: >-
    valueOr(status.parents, []).exists(p, isTrue(p.conditions, 'Accepted'))
    && valueOr(spec.parentRefs, []).all(r, status.parents.exists(p, isTrue(p.conditions, 'Accepted')
      && valueOr(p.parentRef.name, '') == valueOr(r.name, '')
      && valueOr(p.parentRef['namespace'], valueOr(metadata['namespace'], ''))
      == valueOr(r['namespace'], valueOr(metadata['namespace'], valueOr(p.parentRef['namespace'], '')))))
    && !status.parents.exists(p, ['Accepted', 'ResolvedRefs', 'Programmed'].exists(t,
      isFalse(p.conditions, t) || !isTrue(p.conditions, t) && reasonOf(p.conditions, t) != ''))
  message: >-
    [(valueOr(status.parents, []).map(p, ['PartiallyInvalid', 'Accepted', 'ResolvedRefs', 'Programmed']
      .filter(t, t == 'PartiallyInvalid' ? isTrue(p.conditions, t) : isFalse(p.conditions, t))
      .map(t, valueOr(p.parentRef.name, 'parent') + ': ' + reasonOf(p.conditions, t) + ': ' + messageOf(p.conditions, t))
    ).filter(m, size(m) > 0).map(m, m[0])
    + valueOr(spec.parentRefs, []).filter(r, !valueOr(status.parents, []).exists(p,
      valueOr(p.parentRef.name, '') == r.name && (isTrue(p.conditions, 'Accepted') || isFalse(p.conditions, 'Accepted')))
    ).map(r, r.name + ' has not reported on this generation')).join('; '),
    valueOr(status.parents, []).exists(p, isTrue(p.conditions, 'Accepted'))
    ? 'accepted by ' + status.parents.filter(p, isTrue(p.conditions, 'Accepted')).map(p, valueOr(p.parentRef.name, 'parent')).join(', ')
    : 'no parent has accepted this route'].filter(m, m != '')[0]
- {<<: *route, kind: GRPCRoute}
- {<<: *route, kind: TLSRoute}
- {<<: *route, kind: TCPRoute}
- {<<: *route, kind: UDPRoute}

# Every ancestor must accept the policy, apart from stale entries left behind by removed ones.
- apiVersion: gateway.networking.k8s.io/v1
  kind: BackendTLSPolicy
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
