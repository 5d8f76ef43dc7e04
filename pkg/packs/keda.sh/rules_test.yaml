rules: [rules.yaml]
tests:
- name: ScaledObject
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &scaled
  - patch: {status: {conditions: [{type: Ready, status: Unknown}, {type: Paused, status: 'True'}]}}
    expect: {status: InProgress, reason: Suspended}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Active, status: 'False'},
      {type: Fallback, status: Unknown}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: TriggerError, message: broker unreachable}]}}
    expect: {status: InProgress, reason: Grace, messageContains: broker unreachable}
  - at: 3m
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: PartialTriggerError}]}}
    expect: {status: Failed}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Paused, status: 'True'}]}}
    expect: {status: InProgress, reason: Suspended}
  - {at: 3m35s, expect: {status: Current, reason: Suspended}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: CheckFailed}]}}
    expect: {status: InProgress, reason: Grace}
- name: ScaledJob
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *scaled
- name: Ready does not hide a fallback or an HPA without metrics
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T23:00:00Z'},
      {type: HPAActive, status: 'False', message: no metrics}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no metrics}
  - at: 3m
    patch: {status: {conditions: [{type: Ready, status: 'True'},
      {type: Fallback, status: 'True', message: falling back}]}}
    expect: {status: Failed, messageContains: falling back}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Fallback, status: 'True'},
      {type: Paused, status: 'True'}]}}
    expect: {status: InProgress, reason: Suspended}
  - {at: 3m1s, expect: {status: Current, reason: Suspended}}

# Recorded from the operator, with a trigger that reads a ConfigMap and no HPA controller. Events that change no verdict
# are left out, as are fields that the rules do not read.
- name: created before their target, edited, left without their trigger's source, mended, paused and deleted
  recording: life.jsonl
  spans:
  # Its trigger never worked, yet Ready was True after its creation, its edit and its pause.
  - {object: ScaledObject/scale/typo, from: event 12, never: Current, eventually: Failed}
  - {object: ScaledObject/scale/web, before: event 18, always: InProgress}
  - {object: ScaledObject/scale/web, from: event 18, before: event 24, always: Current}
  - {object: ScaledObject/scale/web, from: event 24, before: event 26, never: Current, eventually: Failed}
  - {object: ScaledObject/scale/web, from: event 26, never: Failed, eventually: Current}
  - {object: ScaledJob/scale/batch, from: event 4, before: event 8, always: InProgress}
  - {object: ScaledJob/scale/batch, from: event 25, before: event 27, never: Current, eventually: Failed}
  - {object: ScaledJob/scale/batch, from: event 27, never: Failed, eventually: Current}

- name: a ScaledObject is held by its HPA, unless it is scaled to zero or paused
  object:
    apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: a, namespace: apps}
    status: {hpaName: keda-hpa-a, conditions: [{type: Ready, status: 'True'}]}
  steps:
  - related:
    - &hpa
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: keda-hpa-a, namespace: apps}
      status: {conditions: [&able {type: AbleToScale, status: 'True'}, {type: ScalingActive, status: 'True'}]}
    expect: {status: Current}
  - {related: [{<<: *hpa, status: {conditions: [*able, {type: ScalingActive, status: 'False', reason: ScalingDisabled}]}}], expect: {status: Current}}
  - related: [{<<: *hpa, status: {conditions: [{type: ScalingActive, status: 'False', reason: FailedGetExternalMetric, message: no adapter}]}}]
    expect: {status: InProgress, reason: Held, messageContains: no adapter}
  - {at: 5m, expect: {status: Failed, messageContains: no adapter}}
  - {related: [{<<: *hpa, metadata: {name: other, namespace: apps}}], restart: true, expect: {status: InProgress, messageContains: not found}}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Paused, status: 'True'}]}}
    expect: {status: Current, reason: Suspended}

- name: a trigger of a new type waits for KEDA to see it
  object:
    apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: a}
    spec: {triggers: [{type: cpu}, {type: cron}]}
    status: {triggersTypes: 'cpu,cron', conditions: [{type: Ready, status: 'True'}]}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {triggers: [{type: cpu}, {type: kafka}]}}, expect: {status: InProgress, messageContains: first poll}}
