rules: [rules.yaml]
tests:
- name: VirtualServer is validated
  object: {apiVersion: k8s.nginx.org/v1, kind: VirtualServer, metadata: {name: a, generation: 1}}
  steps: &virtualServer
  - expect: {status: InProgress}
  - patch: {status: {state: Warning, reason: AddedOrUpdatedWithWarning, message: no such secret}}
    expect: {status: InProgress, reason: NoMatch, messageContains: no such secret}
  - patch: {status: {reason: Rejected, message: the host is taken}}
    expect: {status: InProgress, reason: Grace, messageContains: is taken}
  - {patch: {status: {state: Invalid, message: bad path}}, expect: {status: InProgress, reason: Grace}}
  - {at: 1m, expect: {status: Failed, messageContains: bad path}}
  - {patch: {status: {state: Valid, reason: AddedOrUpdated, message: null}}, expect: {status: Current}}
- name: VirtualServerRoute is validated
  object: {apiVersion: k8s.nginx.org/v1, kind: VirtualServerRoute, metadata: {name: a, generation: 1}}
  steps: *virtualServer
- name: TransportServer is validated
  object: {apiVersion: k8s.nginx.org/v1, kind: TransportServer, metadata: {name: a, generation: 1}}
  steps: *virtualServer
- name: Policy is validated
  object: {apiVersion: k8s.nginx.org/v1, kind: Policy, metadata: {name: a, generation: 1}}
  steps: *virtualServer
