rules: [rules.yaml]
tests:
- name: a Rollout finds its workload, pauses at a step, completes and is disabled
  object: {apiVersion: rollouts.kruise.io/v1beta1, kind: Rollout, metadata: {name: web}, status: {phase: Initial, message: no workload}}
  steps:
  - expect: {status: InProgress, messageContains: no workload}
  - {patch: {status: {phase: Progressing, canaryStatus: {currentStepState: StepUpgrade}}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {canaryStatus: {currentStepState: StepPaused}}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {phase: Healthy}}, expect: {status: Current}}
  - {patch: {spec: {disabled: true}, status: {phase: Disabled}}, expect: {status: Current}}
  - {patch: {spec: {disabled: false}}, expect: {status: InProgress}}
- name: a Rollout names the workload that does not exist, in either version of the API
  object:
    apiVersion: rollouts.kruise.io/v1beta1
    kind: Rollout
    metadata: {name: a, namespace: apps}
    spec: {workloadRef: &typo {apiVersion: apps/v1, kind: Deployment, name: typo}}
    status: {phase: Initial, message: Workload Not Found}
  related: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: apps}}]
  steps:
  - expect: {status: InProgress, messageContains: typo}
  - {patch: {spec: {workloadRef: null, objectRef: {workloadRef: *typo}}}, expect: {status: InProgress, messageContains: typo}}
