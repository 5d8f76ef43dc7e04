# Volcano: github.com/volcano-sh/volcano at ed72c7c81, staging/src/volcano.sh/apis/pkg/apis/batch/v1alpha1.
# Basis: source

# An aborted job can be resumed, and a terminated one cannot. Failed comes after the last retry.
# Audit lasts: a run may wait in its queue, and take days
# Audit serving: it is Current only once it has completed
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  lifecycle: true
  variables:
  - {name: phase, expression: "[valueOr(status.state.phase, ''), 'Pending'].filter(s, s != '')[0]"}
  suspended: {when: "variables.phase in ['Aborting', 'Aborted']", status: InProgress}
  failed: variables.phase in ['Failed', 'Terminating', 'Terminated']
  current: variables.phase == 'Completed'
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}
  message: >-
    [variables.phase, valueOr(status.state.reason, ''), valueOr(status.state.message, '')].filter(s, s != '').join(': ')
