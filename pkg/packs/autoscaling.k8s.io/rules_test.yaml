rules: [rules.yaml]
tests:
- name: VerticalPodAutoscaler fails only on its configuration
  object: {apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current}
  - patch: {status: {conditions: [{type: RecommendationProvided, status: 'False'}, {type: NoPodsMatched, status: 'True'}]}}
    expect: {status: Current, messageContains: no recommendation}
  - patch: {status: {conditions: [{type: ConfigUnsupported, status: 'True', message: the target has a parent controller}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: parent controller}}
