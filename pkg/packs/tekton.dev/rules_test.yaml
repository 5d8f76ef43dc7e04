rules: [rules.yaml]
tests:
- name: PipelineRun runs to its end
  object: {apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: a, generation: 1}}
  steps: &pipelineRun
  - expect: {status: InProgress}
  - {patch: {spec: {status: PipelineRunPending}}, expect: {status: InProgress, reason: Suspended}}
  - patch: {spec: {status: null}, status: {conditions: [{type: Succeeded, status: Unknown, reason: Running}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: Running}
  - {patch: {status: {conditions: [{type: Succeeded, status: 'True', reason: Succeeded}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: Failed, message: step build exited with code 1}]}}
    expect: {status: Failed, messageContains: exited with code 1}
  - patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: FailureIgnored}]}}
    expect: {status: Current, messageContains: FailureIgnored}
- name: TaskRun runs to its end
  object: {apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {name: a, generation: 1}}
  steps: *pipelineRun

- name: CustomRun runs to its end
  object: {apiVersion: tekton.dev/v1beta1, kind: CustomRun, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {spec: {status: TaskRunPending}}, expect: {status: InProgress, reason: Suspended}}
  - patch: {spec: {status: null}, status: {conditions: [{type: Succeeded, status: Unknown}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Succeeded, status: 'True'}]}}
    expect: {status: Current, messageContains: succeeded}
  - patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: CustomRunTimedOut}]}}
    expect: {status: Failed, messageContains: TimedOut}

- name: PipelineRun names the task that failed
  object: {apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: a, namespace: apps, uid: u1, generation: 1}}
  related:
  - apiVersion: tekton.dev/v1
    kind: TaskRun
    metadata: {name: a-build, namespace: apps, ownerReferences: [{kind: PipelineRun, name: a, uid: u1}]}
    status: {conditions: [{type: Succeeded, status: 'False', message: no space left}]}
  steps:
  - patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: Failed}]}}
    expect: {status: Failed, messageContains: no space left}

- name: TaskRun names its Pod until it has ended
  object: {apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {name: a, namespace: apps, uid: u1, generation: 1}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: a-pod, namespace: apps}
    status: {phase: Pending}
  steps:
  - patch: {status: {podName: a-pod, conditions: [{type: Succeeded, status: Unknown, reason: Pending}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: a-pod}
  - {patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: TaskRunTimeout}]}}, expect: {status: Failed}}
