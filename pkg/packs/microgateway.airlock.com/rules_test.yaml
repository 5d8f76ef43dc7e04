rules: [rules.yaml]
tests:
- name: AccessControlPolicy
  object: {apiVersion: microgateway.airlock.com/v1alpha1, kind: AccessControlPolicy, metadata: {name: a, namespace: apps, generation: 1}}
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
- name: ContentSecurityPolicy
  object: {apiVersion: microgateway.airlock.com/v1alpha1, kind: ContentSecurityPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *policy
- name: CustomResponsePolicy
  object: {apiVersion: microgateway.airlock.com/v1alpha1, kind: CustomResponsePolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *policy
- name: EnvoyExtensionPolicy
  object: {apiVersion: microgateway.airlock.com/v1alpha1, kind: EnvoyExtensionPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *policy
- name: ICAPPolicy
  object: {apiVersion: microgateway.airlock.com/v1alpha1, kind: ICAPPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *policy
- name: LogMaskingPolicy
  object: {apiVersion: microgateway.airlock.com/v1alpha1, kind: LogMaskingPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *policy
- name: RateLimitPolicy
  object: {apiVersion: microgateway.airlock.com/v1alpha1, kind: RateLimitPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *policy
- name: an ancestor reports without accepting
  object: {apiVersion: microgateway.airlock.com/v1alpha1, kind: AccessControlPolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: ResolvedRefs, status: 'True'}]}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: not accepted}}
- name: DenyRules
  object: {apiVersion: microgateway.airlock.com/v1alpha1, kind: DenyRules, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: Current, messageContains: no status}

- name: a long wait at one ancestor does not date the error at another
  object:
    apiVersion: microgateway.airlock.com/v1alpha1
    kind: AccessControlPolicy
    metadata: {name: a, generation: 1}
    status: {ancestors: [
      {conditions: [{type: Accepted, status: 'False', reason: Pending, lastTransitionTime: '2025-12-31T23:00:00Z'}]},
      {conditions: [{type: Accepted, status: 'False', reason: Invalid, lastTransitionTime: '2025-12-31T23:59:00Z'}]}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, reason: GraceExpired}}
