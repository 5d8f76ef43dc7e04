rules: [rules.yaml]
tests:
- name: GatewayClass
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [
      {type: Accepted, status: 'False', reason: Waiting, lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [
      {type: Accepted, status: 'False', reason: InvalidParameters, message: no such config,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no such config}}
  - patch: {status: {conditions: [{type: Accepted, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
- name: Gateway
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &gateway
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Accepted, status: 'True', observedGeneration: 1},
      {type: Programmed, status: 'False', reason: AddressNotAssigned, message: no address, observedGeneration: 1,
      lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: no address}
  - patch: {status: {conditions: [{type: Accepted, status: 'True', observedGeneration: 1},
      {type: Programmed, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - patch: {status: {listeners: [{name: https, conditions: [{type: Programmed, status: Unknown, reason: Pending}]}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {listeners: [{name: https, conditions: [
      {type: ResolvedRefs, status: 'False', message: no certificate, lastTransitionTime: '2025-12-31T23:59:50Z'}]}]}}
    expect: {status: InProgress, reason: Grace, messageContains: 'listener https: no certificate'}
  - {at: 10m, expect: {status: Failed}}
  - patch: {status: {listeners: [{name: https, conditions: [
      {type: Conflicted, status: 'True', message: same hostname}]}]}}
    expect: {status: Failed, messageContains: same hostname}
  - patch: {status: {listeners: [{name: https, conditions: [{type: Conflicted, status: 'False'},
      {type: Programmed, status: 'True'}]}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [
      {type: Accepted, status: 'False', reason: UnsupportedAddress, message: bad address, observedGeneration: 2}]}}
    expect: {status: Failed, messageContains: bad address}
- name: ListenerSet
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: ListenerSet, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *gateway
- name: HTTPRoute
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &route
  - {patch: {spec: {parentRefs: [{name: gw}]}}, expect: {status: InProgress}}
  - patch: {status: {parents: [{parentRef: {name: gw}, conditions: [
      {type: Accepted, status: 'False', reason: Pending, observedGeneration: 1}]}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {parents: [{parentRef: {name: gw}, conditions: [
      {type: Accepted, status: 'True', observedGeneration: 1},
      {type: ResolvedRefs, status: 'False', reason: BackendNotFound, message: no service, observedGeneration: 1,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}]}}
    expect: {status: InProgress, reason: Grace, messageContains: 'gw: BackendNotFound: no service'}
  - {restart: true, at: 2m50s, expect: {status: Failed}}
  - patch: {metadata: {generation: 2}}
    expect: {status: InProgress, messageContains: gw has not reported on this generation}
  - patch: {status: {parents: [{parentRef: {name: gw}, conditions: [
      {type: Accepted, status: 'False', reason: NoMatchingParent, observedGeneration: 1}]},
      {parentRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}]}]}}
    expect: {status: Current, messageContains: accepted by gw}
- name: GRPCRoute
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: GRPCRoute, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *route
- name: TLSRoute
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: TLSRoute, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *route
- name: TCPRoute
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: TCPRoute, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *route
- name: UDPRoute
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: UDPRoute, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *route
- name: every parent in the spec must accept the route
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, namespace: apps, generation: 1}, spec: {parentRefs: [{name: gw}, {name: gw, namespace: edge}]}}
  steps:
  - patch: {status: {parents: [{parentRef: {name: gw, namespace: apps}, conditions: [
      {type: Accepted, status: 'True'}]}]}}
    expect: {status: InProgress}
  - patch: {status: {parents: [{parentRef: {name: gw}, conditions: [{type: Accepted, status: 'True'}]},
      {parentRef: {name: gw, namespace: edge}, conditions: [{type: Accepted, status: 'True'}]}]}}
    expect: {status: Current}
- name: accepted is not enough
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, namespace: apps, generation: 1}, spec: {parentRefs: [{name: gw}]}}
  steps:
  - patch: {status: {parents: [{parentRef: {name: gw}, conditions: [{type: Accepted, status: 'True'},
      {type: Programmed, status: Unknown, reason: Pending}]}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {parents: [{parentRef: {name: gw}, conditions: [{type: Accepted, status: 'True'},
      {type: ResolvedRefs, status: 'False', reason: EndpointsNotFound}]}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {parents: [{parentRef: {name: gw}, conditions: [{type: Accepted, status: 'True'},
      {type: PartiallyInvalid, status: 'True', message: Dropped Rule 2}]}]}}
    expect: {status: InProgress, reason: Grace, messageContains: Dropped Rule 2}
- name: BackendTLSPolicy
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {ancestors: [{ancestorRef: {name: gw}, conditions: [
      {type: Accepted, status: 'False', reason: Pending, observedGeneration: 1}]}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {ancestors: [{ancestorRef: {name: gw}, conditions: [
      {type: Accepted, status: 'False', reason: Invalid, message: no such secret, observedGeneration: 1,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}]}}
    expect: {status: InProgress, reason: Grace, messageContains: 'gw: no such secret'}
  - {restart: true, at: 2m50s, expect: {status: Failed}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: not accepted at this generation}}
  - patch: {status: {ancestors: [{ancestorRef: {name: gw}, conditions: [
      {type: Accepted, status: 'True', observedGeneration: 2}]}, {ancestorRef: {name: new}, conditions: []}]}}
    expect: {status: InProgress}
  - patch: {status: {ancestors: [{ancestorRef: {name: gw}, conditions: [
      {type: Accepted, status: 'True', observedGeneration: 2}]}, {ancestorRef: {name: old}, conditions: [
      {type: Accepted, status: 'False', observedGeneration: 1}]}]}}
    expect: {status: Current}
  - patch: {metadata: {generation: 3}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [
      {type: Accepted, status: 'True', observedGeneration: 3},
      {type: ResolvedRefs, status: 'False', message: no CA, observedGeneration: 3}]}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no CA}

- name: a long wait at one ancestor does not date the error at another
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: BackendTLSPolicy
    metadata: {name: a, generation: 1}
    status: {ancestors: [
      {conditions: [{type: Accepted, status: 'False', reason: Pending, lastTransitionTime: '2025-12-31T23:00:00Z'}]},
      {conditions: [{type: Accepted, status: 'False', reason: Invalid, lastTransitionTime: '2025-12-31T23:59:00Z'}]}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, reason: GraceExpired}}
- name: a backend long without pods does not date a route's new error
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: a, generation: 1}
    status: {parents: [
      {parentRef: {name: one}, conditions: [
        {type: ResolvedRefs, status: 'False', reason: EndpointsNotFound, lastTransitionTime: '2025-12-31T23:00:00Z'}]},
      {parentRef: {name: two}, conditions: [
        {type: Accepted, status: 'False', reason: NoMatchingParent, lastTransitionTime: '2025-12-31T23:59:00Z'}]}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, reason: GraceExpired}}
- name: a pending gateway does not date a listener's error
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: a, generation: 1}
    status:
      conditions: [{type: Accepted, status: 'False', reason: Pending, lastTransitionTime: '2025-12-31T23:00:00Z'}]
      listeners: [{name: https, conditions: [{type: ResolvedRefs, status: 'False', lastTransitionTime: '2025-12-31T23:59:00Z'}]}]
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 9m, expect: {status: Failed, reason: GraceExpired}}
- name: a route's error is shown when its parent has no name
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: GRPCRoute
    metadata: {name: a, generation: 1}
    status: {parents: [{conditions: [{type: Accepted, status: 'True'},
      {type: ResolvedRefs, status: 'False', reason: BackendNotFound, message: no service}]}]}
  expect: {status: InProgress, messageContains: 'parent: BackendNotFound: no service'}
- name: a parent is known by its group, kind and section as well as its name
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {spec: {parentRefs: [{name: web}, &service {group: '', kind: Service, name: web}]},
      status: {parents: [&http {parentRef: {name: web, sectionName: http}, conditions: [{type: Accepted, status: 'True'}]}]}}
    expect: {status: InProgress, messageContains: Service web has not reported}
  - {patch: {status: {parents: [*http, {<<: *http, parentRef: *service}]}}, expect: {status: Current}}
  - {patch: {status: {parents: [*http, {<<: *http, parentRef: {<<: *service, group: core}}]}}, expect: {status: Current}}
  - {patch: {spec: {parentRefs: [{group: example.com, kind: Gateway, name: web}]}}, expect: {status: InProgress}}
  - {patch: {spec: {parentRefs: [{name: web, sectionName: http}, {name: web, sectionName: https}]}}, expect: {status: InProgress}}
  - {patch: {status: {parents: [*http, {<<: *http, parentRef: {name: web, sectionName: https}}]}}, expect: {status: Current}}
  - patch: {spec: {parentRefs: [{name: web, port: 443}]}, status: {parents: [{<<: *http, parentRef: {name: web, port: 80}}]}}
    expect: {status: InProgress}
- name: a route without a status names the gateway that is missing
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, namespace: apps},
    spec: {parentRefs: [{name: public, namespace: edge}]}}
  related: []
  expect: {status: InProgress, messageContains: public}
- name: a gateway is explained by its class
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, namespace: apps}, spec: {gatewayClassName: envoy}}
  related:
  - {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: envoy},
    status: {conditions: [{type: Accepted, status: 'False', reason: InvalidParameters, message: no such config}]}}
  expect: {status: InProgress, messageContains: no such config}
- name: a programmed Gateway warns of a missing class or certificate
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: a, namespace: apps}
    spec: {gatewayClassName: envoy, listeners: [{name: http}, {tls: {certificateRefs: [{name: tls, namespace: certs}, {group: example.com, kind: Vault, name: a}]}}]}
    status: {conditions: [{type: Accepted, status: 'True'}, {type: Programmed, status: 'True'}]}
  related:
  - {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: envoy}}
  - {apiVersion: v1, kind: Secret, metadata: {name: tls, namespace: certs}}
  steps:
  - expect: &quiet {status: Current, warns: false}
  - {patch: {spec: {listeners: [{tls: {certificateRefs: [{name: tls}]}}]}}, expect: {status: Current, warns: true, messageContains: 'Secret/apps/tls: not found'}}
  - {patch: {spec: {listeners: [{tls: {mode: Passthrough, certificateRefs: [{name: tls}]}}]}}, expect: *quiet}
  - {patch: {spec: {gatewayClassName: gone}}, expect: {status: Current, warns: true, messageContains: 'gone: not found'}}
- name: an accepted route warns of a missing backend or Gateway
  object: &attached
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: a, namespace: apps}
    spec: {parentRefs: [{name: edge}], rules: [{}, {backendRefs: [{name: web}, {name: gone, weight: 0}, {group: example.com, kind: Bucket, name: a}]}]}
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: 'True'}]}]}
  related: &gateways
  - &edge {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: edge, namespace: apps}}
  - {apiVersion: v1, kind: Service, metadata: {name: web, namespace: apps}}
  steps:
  - expect: *quiet
  - {patch: {spec: {rules: [{backendRefs: [{name: web, namespace: shop}]}]}}, expect: {status: Current, warns: true, messageContains: 'Service/shop/web: not found'}}
  - patch: {spec: {rules: null}}
    related: [{<<: *edge, metadata: {name: inner, namespace: apps}}]
    expect: {status: Current, warns: true, messageContains: 'Gateway/apps/edge: not found'}
- {name: a GRPCRoute only needs its Gateway to exist, object: {<<: *attached, kind: GRPCRoute}, related: *gateways, expect: *quiet}
- {name: a TLSRoute only needs its Gateway to exist, object: {<<: *attached, kind: TLSRoute}, related: *gateways, expect: *quiet}
- {name: a TCPRoute only needs its Gateway to exist, object: {<<: *attached, kind: TCPRoute}, related: *gateways, expect: *quiet}
- {name: a UDPRoute only needs its Gateway to exist, object: {<<: *attached, kind: UDPRoute}, related: *gateways, expect: *quiet}
- name: the first status of a Gateway is the default of its definition
  object: &edge {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: edge, generation: 1}}
  patch: {status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}, {type: Programmed, status: Unknown, reason: Pending}]}}
  expect: {status: InProgress}
- name: a Gateway with every Pod down fails by the time of its condition
  object: *edge
  patch: {status: {conditions: [{type: Accepted, status: 'True'},
    {type: Programmed, status: 'False', reason: NoResources, message: no replicas, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 10m, restart: true, expect: {status: Failed, reason: GraceExpired, messageContains: no replicas}}
