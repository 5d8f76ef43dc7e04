rules: [rules.yaml]
packs: [core]
tests:
- name: a Service without a ready endpoint waits, and then fails
  object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
  related:
  - &slice
    apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: {name: web-1, labels: {kubernetes.io/service-name: web}}
    endpoints: [{conditions: {ready: false}}]
  steps:
  - expect: {status: InProgress, reason: Held, messageContains: no ready endpoint, requeueAfter: 5m}
  - {at: 5m, expect: {status: Failed, reason: CauseFailed}}
  - at: 6m
    related: [{<<: *slice, endpoints: [{conditions: {ready: true}}]}]
    expect: {status: Current, warns: false}
