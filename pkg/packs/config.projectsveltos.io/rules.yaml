# Sveltos's addon-controller. Source: projectsveltos/addon-controller,
# api/v1beta1/clustersummary_types.go and controllers/ (clustersummary_controller.go,
# clustersummary_deployer.go, utils.go).

# A ClusterSummary has no conditions and no observedGeneration, so just after a
# change of spec it still shows the old outcome.
- &dryRun
  apiVersion: config.projectsveltos.io/v1beta1
  kind: ClusterSummary
  # A dry run is put back to Provisioning for ever, so it gets no deadline.
  match: valueOr(spec.clusterProfileSpec.syncMode, '') == 'DryRun'
  lifecycle: true
  # The status is frozen while the cluster is paused.
  suspended:
    when: valueOr(status.reconciliationSuspended, false)
  # A cluster that is still booting is reported as Failed.
  inProgress: >-
    valueOr(status.featureSummaries, []).exists(f, valueOr(f.failureMessage, '') == 'cluster is not ready')
  # Failed turns into Provisioning while a retry runs, and keeps its count.
  failed: >-
    valueOr(status.failureMessage, '') != '' ||
    valueOr(status.helmReleaseSummaries, []).exists(r, valueOr(r.status, '') == 'Conflict') ||
    valueOr(status.featureSummaries, []).exists(f, valueOr(f.status, '') in ['Failed', 'FailedNonRetriable'] ||
    valueOr(f.status, '') == 'Provisioning' && valueOr(f.consecutiveFailures, 0) > 0)
  # Retries come every 10 to 60s, and a health check fails until its workload has
  # started. lastAppliedTime moves with every failure, so it cannot date the first.
  grace:
    period: 10m
    unless: valueOr(status.featureSummaries, []).exists(f, valueOr(f.status, '') == 'FailedNonRetriable')
  current: 'false'
  message: >-
    (valueOr(status.reconciliationSuspended, false) ? [valueOr(status.suspensionReason, 'the cluster is paused')] :
    (valueOr(status.failureMessage, '') != '' ? [status.failureMessage] : []) +
    (valueOr(status.dependencies, '').contains('is a dependency') ? [status.dependencies] : []) +
    valueOr(status.featureSummaries, []).map(f, valueOr(f.featureID, 'a feature') + ' is ' + valueOr(f.status, 'waiting') +
    (valueOr(f.failureMessage, '') != '' ? ': ' + f.failureMessage : '')) +
    valueOr(status.helmReleaseSummaries, []).filter(r, valueOr(r.status, '') == 'Conflict').map(r,
    'release ' + valueOr(r.releaseName, '') + ' is in conflict: ' + valueOr(r.conflictMessage, '')) +
    [['helmCharts', 'Helm'], ['policyRefs', 'Resources'], ['kustomizationRefs', 'Kustomize']].filter(p,
    size(valueOr(spec.clusterProfileSpec[p[0]], [])) > 0 &&
    !valueOr(status.featureSummaries, []).exists(f, valueOr(f.featureID, '') == p[1])).map(p, p[1] + ' has not started') +
    (valueOr(spec.clusterProfileSpec.syncMode, '') == 'DryRun' ? ['a dry run deploys nothing'] : [])).join('; ')

- <<: *dryRun
  match: ''
  # Sveltos's own test: every feature is Provisioned, and the spec asks for no other.
  current: >-
    valueOr(status.dependencies, '') + valueOr(status.featureSummaries[0].status, '') != '' &&
    !valueOr(status.dependencies, '').contains('is a dependency') &&
    !valueOr(status.featureSummaries, []).exists(f, valueOr(f.status, '') != 'Provisioned') &&
    ![['helmCharts', 'Helm'], ['policyRefs', 'Resources'], ['kustomizationRefs', 'Kustomize']].exists(p,
    size(valueOr(spec.clusterProfileSpec[p[0]], [])) > 0 &&
    !valueOr(status.featureSummaries, []).exists(f, valueOr(f.featureID, '') == p[1]))
  # Some errors reach only the controller's log, and leave what looks like a
  # healthy first deployment. No timestamp says when Provisioning began, so the
  # deadline needs a History. An hour allows for a cluster to boot.
  deadline: {after: 1h}
