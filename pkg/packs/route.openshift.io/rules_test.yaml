rules: [rules.yaml]
tests:
- name: one router admits a Route and another refuses it
  object: {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: web}, status: {ingress: []}}
  steps:
  - expect: {status: InProgress, messageContains: no router}
  - {patch: {status: {ingress: [&public {routerName: public, conditions: [{type: Admitted, status: 'True'}]}]}}, expect: {status: Current}}
  - {patch: {status: {ingress: [*public, {routerName: private}]}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {ingress: [*public, {routerName: private, conditions: [{type: Admitted, status: 'False', message: host is taken}]}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: 'private refused it: host is taken'}}
- name: a refusal is dated by its condition
  object:
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata: {name: a}
    status: {ingress: [{routerName: default, conditions: [{type: Admitted, status: 'False', lastTransitionTime: '2025-12-31T23:59:00Z'}]}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 1m}
- name: an admitted Route warns of a missing backend or certificate
  object: {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: a}, spec: {to: {kind: Service, name: web}}, status: {ingress: [*public]}}
  related: [{apiVersion: v1, kind: Service, metadata: {name: web}}, {apiVersion: v1, kind: Secret, metadata: {name: tls}}]
  steps:
  - expect: {status: Current, warns: false}
  - {patch: {spec: {alternateBackends: [{name: gone}]}}, expect: {status: Current, warns: true, messageContains: 'Service/gone: not found'}}
  - {patch: {spec: {alternateBackends: [{name: gone, weight: 0}], tls: {externalCertificate: {name: tls}}}}, expect: {status: Current, warns: false}}
  - {patch: {spec: {tls: {externalCertificate: {name: gone}}}}, expect: {status: Current, warns: true, messageContains: 'Secret/gone: not found'}}
