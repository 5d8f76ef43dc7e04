# The Helm controller of K3s and RKE2: github.com/k3s-io/helm-controller at 21a911f, pkg/controllers/chart.
# Basis: source

# Success is never written: the status says only that a Job was made and has not given up.
# Older releases write only jobName. The status has no generation, so a short window lets an edit replace a failure.
# Audit old-error: Failed is set back to False with each new Job, and JobCreated says nothing of the outcome
- apiVersion: helm.cattle.io/v1
  kind: HelmChart
  lifecycle: true
  variables:
  - {name: job, expression: "valueOr(status.jobName, '')"}
  - {name: unmanaged, expression: "'helmcharts.helm.cattle.io/unmanaged' in valueOr(metadata.annotations, {})"}
  - {name: handedOver, expression: "variables.job != '' && !isFalse('JobCreated') && !variables.unmanaged"}
  suspended: {when: variables.unmanaged, status: Current}
  failed: isTrue('Failed')
  grace: {period: 30s}
  deadline: {after: 3h}
  current: variables.job != '' && !isFalse('JobCreated')
  causes:
  - {apiVersion: batch/v1, kind: Job, refs: variables.job}
  - &job {apiVersion: batch/v1, kind: Job, when: variables.handedOver, where: cause.metadata.name == variables.job, effect: Hold}
  # For a host with no rule for Jobs, since kstatus calls a running one Current.
  - <<: *job
    where: cause.metadata.name == variables.job && isTrue(cause.status.conditions, 'Complete')
    message: variables.job + ' has not completed'
    window: 0s
  # A Job that has finished may be cleaned up. This finds the chart itself when its Job is gone.
  - apiVersion: helm.cattle.io/v1
    kind: HelmChart
    when: variables.handedOver
    refs: "[{'name': metadata.name}, {'apiVersion': 'batch/v1', 'kind': 'Job', 'name': variables.job}]"
    where: "!found.exists(o, o.kind == 'Job')"
    effect: Excuse
  message: >-
    isTrue('Failed') ? [messageOf('Failed'), reasonOf('Failed'), 'failed'].filter(s, s != '')[0]
    : variables.unmanaged ? 'unmanaged'
    : variables.job == '' || isFalse('JobCreated') ? 'no Job has been made yet'
    : 'handed to the Job ' + variables.job + ', which has the outcome'
