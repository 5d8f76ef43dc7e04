rules: [rules.yaml]
tests:
- name: 'missing metrics are waited for, then fail'
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: AbleToScale, status: 'True', reason: SucceededGetScale}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: AbleToScale, status: 'True'}, {type: ScalingActive, status: 'False', reason: FailedGetResourceMetric, message: no cpu request, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, restart: true, expect: {status: Failed, reason: GraceExpired, messageContains: no cpu request}}
  - patch: {status: {conditions: [{type: AbleToScale, status: 'True'}, {type: ScalingActive, status: 'True', reason: ValidMetricFound}, {type: ScalingLimited, status: 'True', reason: TooManyReplicas}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: AbleToScale, status: 'True'}, {type: ScalingActive, status: 'False', reason: ScalingDisabled}]}}
    expect: {status: Current, messageContains: ScalingDisabled}

- name: a missing target fails
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: AbleToScale, status: 'False', reason: FailedGetScale, message: not found}, {type: ScalingActive, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: not found}}

- name: v1 is read from its annotation
  object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 1}, status: {currentReplicas: 1}}
  steps:
  - patch: {metadata: {annotations: {autoscaling.alpha.kubernetes.io/conditions: '[{"type":"ScalingActive","status":"True","reason":"ValidMetricFound"}]'}}}
    expect: {status: Current}
  - patch: {metadata: {annotations: {autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"False","lastTransitionTime":"2026-01-01T00:00:00Z","reason":"FailedGetScale"}]'}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, restart: true, expect: {status: Failed, messageContains: FailedGetScale}}
