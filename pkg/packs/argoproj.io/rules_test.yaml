rules: [rules.yaml]
tests:
- name: a canary is released, edited, paused, promoted and aborted
  object: &rollout
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, generation: 1}
    spec: {replicas: 2, strategy: {canary: {}}}
  steps:
  - expect: {status: InProgress}
  - patch: &promoted
      status: {observedGeneration: '1', phase: Healthy, currentPodHash: a, stableRS: a, replicas: 2, updatedReplicas: 2, availableReplicas: 2}
    expect: {status: Current, messageContains: 2 of 2 replicas updated}
  - patch: {metadata: {generation: 2}}
    expect: {status: InProgress, messageContains: generation 2}
  - patch: {status: {observedGeneration: '2', phase: Paused, message: CanaryPauseStep, currentPodHash: b, controllerPause: true, pauseConditions: [{reason: CanaryPauseStep}]}}
    expect: {status: InProgress, reason: Suspended, messageContains: CanaryPauseStep}
  - patch: {status: {pauseConditions: null}}
    expect: {status: InProgress, reason: Matched}
  - patch: {status: {phase: Progressing, controllerPause: null, message: waiting for all steps to complete}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {phase: Degraded, message: 'RolloutAborted: too many errors', conditions: [{type: Progressing, status: 'False', reason: RolloutAborted}]}}
    expect: {status: Failed, messageContains: too many errors}
  - patch: {metadata: {generation: 3}}
    expect: {status: InProgress}
- name: a missing Service gets time to appear
  object: *rollout
  patch: {status: {observedGeneration: '1', phase: Degraded, conditions: [{type: InvalidSpec, status: 'True', message: service web not found}]}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: service web not found}}
- name: an edit of the referenced workload is not yet seen
  object: *rollout
  patch: *promoted
  steps:
  - patch: {metadata: {annotations: {rollout.argoproj.io/workload-generation: '5'}}, status: {workloadObservedGeneration: '4'}}
    expect: {status: InProgress, messageContains: referenced workload}
  - {patch: {status: {workloadObservedGeneration: '5'}}, expect: {status: Current}}
- name: a manual pause holds only an unpromoted revision
  object: *rollout
  patch: *promoted
  steps:
  - {patch: {spec: {paused: true}, status: {phase: Paused}}, expect: {status: Current}}
  - {patch: {status: {availableReplicas: 1}}, expect: {status: InProgress}}
  - {patch: {status: {availableReplicas: 2, currentPodHash: b}}, expect: {status: InProgress, reason: Suspended}}
- name: a canary from before v1.0 has no phase and a hash for a generation
  object: *rollout
  patch: {status: {observedGeneration: 5d9f7, currentPodHash: a, canary: {stableRS: a}, replicas: 3, updatedReplicas: 2, availableReplicas: 3}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {replicas: 2, availableReplicas: 2}}, expect: {status: Current}}
  - {patch: {status: {observedGeneration: '7654321098'}}, expect: {status: Current}}
  - {patch: {spec: {restartAt: '2026-01-01T00:00:00Z'}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: timed out}]}}
    expect: {status: Failed, messageContains: timed out}
- name: blue-green from before v1.0 waits for the cutover and its analysis
  object: *rollout
  patch:
    spec: {strategy: {canary: null, blueGreen: {activeService: web}}}
    status: {currentPodHash: b, stableRS: a, blueGreen: {activeSelector: a}, replicas: 4, updatedReplicas: 2, availableReplicas: 2}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {blueGreen: {activeSelector: b}}}, expect: {status: InProgress}}
  - {patch: {status: {stableRS: b}}, expect: {status: Current}}

- name: an AnalysisRun ends
  object: {apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun, metadata: {name: smoke}}
  steps: &run
  - {patch: {status: {phase: Running}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Successful}}, expect: {status: Current}}
  - {patch: {status: {phase: Inconclusive}}, expect: {status: Failed}}
  - {patch: {status: {phase: Error, message: no data}}, expect: {status: Failed, messageContains: 'Error: no data'}}
- name: an Experiment ends
  object: {apiVersion: argoproj.io/v1alpha1, kind: Experiment, metadata: {name: trial}}
  steps: *run

- name: a Workflow is resumed and ends
  object: {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: build}, spec: {suspend: true}, status: {phase: Running}}
  steps:
  - expect: {status: InProgress, reason: Suspended}
  - {patch: {spec: {suspend: false}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {phase: Succeeded}}, expect: {status: Current}}
  - {patch: {status: {phase: Failed, message: exit code 1}}, expect: {status: Failed, messageContains: exit code 1}}
- name: a CronWorkflow is healthy until it reports an error
  object: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, metadata: {name: nightly}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {suspend: true}}, expect: {status: Current, reason: Suspended}}
  - patch: {spec: {suspend: false}, status: {conditions: [{type: SpecError, status: 'True', message: template not found}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: template not found}}

- name: an ApplicationSet rolls out, then its generator breaks
  object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: apps}}
  steps:
  - patch: {status: {conditions: [{type: ResourcesUpToDate, status: 'True'}, {type: RolloutProgressing, status: 'True', message: step 2}]}}
    expect: {status: InProgress, messageContains: step 2}
  - {patch: {status: {conditions: [{type: ResourcesUpToDate, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: ErrorOccurred, status: 'True', message: cannot reach Git}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: cannot reach Git}}

- name: an EventBus is deployed, then given a bad spec
  object: {apiVersion: argoproj.io/v1alpha1, kind: EventBus, metadata: {name: default}}
  steps:
  - &undeployed {patch: {status: {conditions: [{type: Deployed, status: Unknown}]}}, expect: {status: InProgress}}
  - {patch: {status: {conditions: [{type: Configured, status: 'True'}, {type: Deployed, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Configured, status: 'False', message: no backend given}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no backend given}}
- name: an EventSource loses its bus
  object: {apiVersion: argoproj.io/v1alpha1, kind: EventSource, metadata: {name: hook}}
  steps:
  - *undeployed
  - {patch: {status: {conditions: [{type: SourcesProvided, status: 'True'}, {type: Deployed, status: 'True'}]}}, expect: {status: Current}}
  - &nobus
    patch: {status: {conditions: [{type: Deployed, status: 'False', message: no such bus}]}}
    expect: {status: InProgress, reason: Grace}
  - &expired {at: 2m, expect: {status: Failed, messageContains: no such bus}}
- name: a Sensor loses its bus
  object: {apiVersion: argoproj.io/v1alpha1, kind: Sensor, metadata: {name: hook}}
  steps:
  - *undeployed
  - patch: {status: {conditions: [{type: DependenciesProvided, status: 'True'}, {type: TriggersProvided, status: 'True'}, {type: Deployed, status: 'True'}]}}
    expect: {status: Current}
  - *nobus
  - *expired

- name: an ApplicationSet's old error does not abort its fix
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: a, generation: 2}
    status: {conditions: [{type: ErrorOccurred, status: 'True', lastTransitionTime: '2025-12-31T23:00:00Z'}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, reason: GraceExpired}}
