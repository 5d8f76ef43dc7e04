rules: [rules.yaml]
tests:
- name: a Canary is promoted, then rolled back
  object: &canary {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web}, status: {phase: Initializing}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Initialized}}, expect: {status: Current}}
  - {patch: {status: {phase: WaitingPromotion}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Succeeded}}, expect: {status: Current}}
  - patch: {status: {phase: Failed, conditions: [{type: Promoted, status: 'False', message: analysis failed}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: analysis failed}}
- name: a suspended Canary releases dependants only between runs
  object: *canary
  patch: {spec: {suspend: true}}
  steps:
  - expect: {status: InProgress, messageContains: suspended}
  - {patch: {status: {phase: Succeeded}}, expect: {status: Current, reason: Suspended}}
- name: a Canary is explained by its target
  object: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: a, namespace: shop}, spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: culprit}}}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: culprit, namespace: shop}
    spec: {replicas: 1}
  expect: {status: InProgress, messageContains: Deployment/shop/culprit}
