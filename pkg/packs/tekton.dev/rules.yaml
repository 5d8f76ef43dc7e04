# Tekton Pipelines: github.com/tektoncd/pipeline at 3ee1745ae, the run types of pkg/apis/pipeline.
# Basis: source
#
# Succeeded is Unknown during a run and its retries, and False is final. Tasks and Pipelines have no status.

# Audit lasts: a run may take days, and Tekton ends it at its own timeout
# Audit serving: a run serves nothing, and is Current only once it has ended
- &run
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  lifecycle: true
  variables:
  # The Pipeline said onError: continue.
  - {name: ignored, expression: "reasonOf('Succeeded') == 'FailureIgnored'"}
  suspended: {when: "valueOr(spec.status, '') in ['PipelineRunPending', 'TaskRunPending']", status: InProgress}
  failed: isFalse('Succeeded') && !variables.ignored
  current: isTrue('Succeeded') || variables.ignored
  causes:
  - {apiVersion: tekton.dev/v1, kind: TaskRun, owned: true}
  message: >-
    [messageOf('Succeeded'), reasonOf('Succeeded'), isTrue('Succeeded') ? 'succeeded' : isFalse('Succeeded') ? 'failed'
    : 'not started yet'].filter(s, s != '')[0]
- <<: *run
  kind: TaskRun
  causes:
  - {apiVersion: v1, kind: Pod, refs: "valueOr(status.podName, '')", when: "!isFalse('Succeeded')"}
- {<<: *run, apiVersion: tekton.dev/v1beta1, kind: CustomRun, causes: []}
