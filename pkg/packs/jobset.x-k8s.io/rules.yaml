# JobSet: github.com/kubernetes-sigs/jobset at 08dfbdfd, api/jobset/v1alpha2.
# Basis: source

# Failed comes after the last restart.
# Audit lasts: a run may take days
# Audit old-error: the controller stops at the first of Failed and Completed, so a JobSet never has both
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  lifecycle: true
  variables:
  - {name: stages, expression: "['Failed', 'Completed', 'Suspended'].filter(t, isTrue(t))"}
  suspended: {when: "variables.stages == ['Suspended']", status: InProgress}
  failed: isTrue('Failed')
  current: isTrue('Completed')
  causes:
  - {apiVersion: batch/v1, kind: Job, owned: true}
  message: "(variables.stages.map(t, [messageOf(t), t].filter(s, s != '')[0]) + ['not finished yet'])[0]"
