rules: [rules.yaml]
tests:
- name: SecurityPolicy
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &policy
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
- name: BackendTrafficPolicy
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: BackendTrafficPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *policy
- name: ClientTrafficPolicy
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: ClientTrafficPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *policy
- name: EnvoyExtensionPolicy
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyExtensionPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *policy
- name: a policy that is overridden for some routes is in force
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: BackendTrafficPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True'},
      {type: Overridden, status: 'True'}]}]}}
    expect: {status: Current}
- name: EnvoyPatchPolicy
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyPatchPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True'}]}]}}
    expect: {status: InProgress, reason: Matched}
  - patch: {status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True'},
      {type: Programmed, status: 'False', reason: ResourceNotFound, message: no such listener}]}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no such listener}}
  - patch: {status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True'},
      {type: Programmed, status: 'True'}]}]}}
    expect: {status: Current}
- name: Backend
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: Backend, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: Current}
  - patch: {status: {conditions: [
      {type: Invalid, status: 'False', message: loopback address, observedGeneration: 1,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: loopback address}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Invalid, status: 'False', observedGeneration: 1},
      {type: Accepted, status: 'True', observedGeneration: 2}]}}
    expect: {status: Current}
- name: EnvoyProxy
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyProxy, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: Current}
  - patch: {status: {ancestors: [{ancestorRef: {name: gw}, conditions: [
      {type: Accepted, status: 'False', reason: InvalidParameters, message: bad bootstrap, observedGeneration: 1}]}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: bad bootstrap}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {ancestors: [{ancestorRef: {name: gw}, conditions: [
      {type: Accepted, status: 'True', observedGeneration: 2}]}]}}
    expect: {status: Current}

- name: a long wait at one ancestor does not date the error at another
  object:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: SecurityPolicy
    metadata: {name: a, generation: 1}
    status: {ancestors: [
      {conditions: [{type: Accepted, status: 'False', reason: Pending, lastTransitionTime: '2025-12-31T23:00:00Z'}]},
      {conditions: [{type: Accepted, status: 'False', reason: Invalid, lastTransitionTime: '2025-12-31T23:59:00Z'}]}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, reason: GraceExpired}}
- name: a policy without a status names the target that is missing
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy, metadata: {name: a, namespace: apps},
    spec: {targetRefs: [{group: gateway.networking.k8s.io, kind: HTTPRoute, name: checkout}]}}
  related: []
  expect: {status: InProgress, messageContains: checkout}
