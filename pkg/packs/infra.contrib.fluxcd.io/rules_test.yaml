rules: [rules.yaml]
tests:
- name: 'Terraform plans, fails and applies'
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {observedGeneration: 1, conditions: [{type: Ready, status: 'False', reason: DependencyNotReady}]}}
    expect: {status: InProgress, reason: Suspended}
  - patch: {status: {conditions: [{type: Ready, status: Unknown, reason: TerraformPlannedWithChanges, message: set approvePlan}]}}
    expect: {status: InProgress, reason: Suspended, messageContains: approvePlan}
  - {patch: {spec: {approvePlan: auto}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {spec: {planOnly: true}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: TFExecApplyFailed, message: quota exceeded}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 10s
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: TFExecApplyFailed, message: quota exceeded, observedGeneration: 1},
      {type: Stalled, status: 'True', reason: RetryLimitReached, observedGeneration: 1}]}}
    expect: {status: Failed, messageContains: quota exceeded}
  - at: 5m
    patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: HealthCheck, status: 'False', message: port closed}]}}
    expect: {status: Failed, messageContains: port closed}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', reason: NoDrift}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: this generation}}
  - {patch: {spec: {suspend: true}}, expect: {status: Current, reason: Suspended}}
  - {patch: {metadata: {generation: 3}}, expect: {status: InProgress, messageContains: suspended}}
- name: a dependency may take any time, and a run may not
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 1}}
  patch: {status: {observedGeneration: 1, conditions: [{type: Ready, status: 'False', reason: DependencyNotReady}]}}
  steps:
  - expect: {status: InProgress}
  - {at: 24h, expect: {status: InProgress, messageContains: Dependency}}
  - {patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}]}}, expect: {status: InProgress}}
  - {at: 36h, expect: {status: Failed, reason: DeadlineExceeded}}
