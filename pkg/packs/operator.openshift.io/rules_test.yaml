rules: [rules.yaml]
tests:
- name: an IngressController starts and degrades
  object: &ingress {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: shard}}
  steps:
  - patch: {status: {conditions: [&available {type: Available, status: 'True'}, {type: DeploymentReplicasAllAvailable, status: 'False'}]}}
    expect: {status: InProgress}
  - {patch: {status: {conditions: [*available, {type: Progressing, status: 'True'}]}}, expect: {status: InProgress}}
  - {patch: {status: {conditions: [*available]}}, expect: {status: Current}}
  - patch: {status: {conditions: [*available, {type: Degraded, status: 'True', message: no load balancer}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no load balancer}}
- name: a refused spec fails at once
  object: *ingress
  patch: {status: {conditions: [{type: Admitted, status: 'False', message: domain in use}]}}
  expect: {status: Failed, messageContains: domain in use}
- name: an IngressController names its router in the other namespace
  object:
    apiVersion: operator.openshift.io/v1
    kind: IngressController
    metadata: {name: default, namespace: openshift-ingress-operator}
    status: {conditions: [{type: Available, status: 'False'}]}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: router-default, namespace: openshift-ingress}
    status: {conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}
  expect: {status: InProgress, messageContains: deadline}
- name: the first status only admits it
  object: *ingress
  patch: {status: {conditions: [&admitted {type: Admitted, status: 'True'}]}}
  expect: {status: InProgress}
- name: with every Pod down it is unavailable, and then degraded
  object: *ingress
  steps:
  - patch: {status: {conditions: [*admitted, &unavailable {type: Available, status: 'False'}, {type: Degraded, status: 'False'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - at: 30s
    patch: {status: {conditions: [*admitted, *unavailable, {type: Degraded, status: 'True', reason: DegradedConditions}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m30s, expect: {status: Failed}}
