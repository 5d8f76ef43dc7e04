rules: [rules.yaml]
tests:
- name: Receiver
  object: {apiVersion: notification.toolkit.fluxcd.io/v1, kind: Receiver, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {observedGeneration: -1}}, expect: {status: InProgress}}
  - {patch: {spec: {suspend: true}}, expect: {status: InProgress, messageContains: suspended}}
  - patch: {spec: {suspend: false}, status: {observedGeneration: 1, conditions: [
      {type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: this generation}}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: TokenNotFound, message: no such secret, observedGeneration: 2,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no such secret}
  - at: 1m
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2},
      {type: Reconciling, status: 'True', observedGeneration: 2}]}}
    expect: {status: InProgress}
  - at: 3m
    patch: {status: {conditions: [{type: Ready, status: 'False', reason: TokenNotFound, observedGeneration: 2}]}}
    expect: {status: Failed}
  - patch: {metadata: {generation: 3}, status: {conditions: [{type: Ready, status: 'False', observedGeneration: 3},
      {type: Stalled, status: 'True', message: cannot retry, observedGeneration: 3}]}}
    expect: {status: Failed}
  - patch: {status: {observedGeneration: 3, conditions: [{type: Ready, status: 'True', observedGeneration: 3},
      {type: Reconciling, status: 'True', message: new revision, observedGeneration: 3}]}}
    expect: {status: InProgress, messageContains: new revision}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 3}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 4}, spec: {suspend: true}}, expect: {status: Current, reason: Suspended}}
  - {patch: {metadata: {generation: 5}}, expect: {status: InProgress, messageContains: suspended}}
  - {at: 48h, expect: {status: InProgress, reason: Suspended}}
- name: a v1beta3 Alert is static
  object: {apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Alert, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &static
  - expect: {status: Current, messageContains: no status}
- name: a v1beta3 Provider is static
  object: {apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Provider, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *static
- name: a v1beta2 Alert has conditions
  object: {apiVersion: notification.toolkit.fluxcd.io/v1beta2, kind: Alert, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &ready
  - expect: {status: InProgress}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: ValidationFailed, message: invalid address,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: invalid address}
  - {at: 3m, expect: {status: Failed, messageContains: invalid address}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {spec: {suspend: true}, status: null}, expect: {status: InProgress, reason: Suspended}}
- name: a v1beta2 Provider has conditions
  object: {apiVersion: notification.toolkit.fluxcd.io/v1beta2, kind: Provider, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *ready
