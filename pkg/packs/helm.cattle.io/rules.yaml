# The Helm controller of K3s and RKE2: github.com/k3s-io/helm-controller at 21a911f, pkg/controllers/chart.
# Basis: source

# Success is never written: Current means that a Job was made and has not given up. Wait for that Job to know more.
# Older releases write only jobName. The status has no generation, so a short window lets an edit replace a failure.
- apiVersion: helm.cattle.io/v1
  kind: HelmChart
  lifecycle: true
  variables:
  - {name: job, expression: "valueOr(status.jobName, '')"}
  - {name: unmanaged, expression: "'helmcharts.helm.cattle.io/unmanaged' in valueOr(metadata.annotations, {})"}
  suspended: {when: variables.unmanaged, status: Current}
  failed: isTrue('Failed')
  grace: {period: 30s}
  current: variables.job != '' && !isFalse('JobCreated')
  causes:
  - {apiVersion: batch/v1, kind: Job, refs: variables.job}
  message: >-
    isTrue('Failed') ? [messageOf('Failed'), reasonOf('Failed'), 'failed'].filter(s, s != '')[0]
    : variables.unmanaged ? 'unmanaged'
    : variables.job == '' || isFalse('JobCreated') ? 'no Job has been made yet'
    : 'handed to the Job ' + variables.job + ', which has the outcome'
