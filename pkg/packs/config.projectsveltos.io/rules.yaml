# Sveltos's addon-controller. projectsveltos/addon-controller 60c63580: api/v1beta1/{clustersummary_types,status}.go and
# controllers/{clustersummary_controller,clustersummary_deployer,profile_utils,utils}.go.
# Basis: source

# A ClusterSummary has no conditions and no observedGeneration, so just after a change of spec it still shows the old
# outcome.
- &dryRun
  apiVersion: config.projectsveltos.io/v1beta1
  kind: ClusterSummary
  # A dry run is put back to Provisioning for ever, so it gets no deadline.
  match: valueOr(spec.clusterProfileSpec.syncMode, '') == 'DryRun'
  lifecycle: true
  variables:
  - {name: features, expression: "valueOr(status.featureSummaries, [])"}
  - {name: error, expression: "valueOr(status.failureMessage, '')"}
  - {name: awaitsDependency, expression: "valueOr(status.dependencies, '').contains('is a dependency')"}
  - name: conflicts
    expression: valueOr(status.helmReleaseSummaries, []).filter(r, valueOr(r.status, '') == 'Conflict')
  # The features that the spec asks for and the status lacks.
  - name: unstarted
    expression: >-
      [['helmCharts', 'Helm'], ['policyRefs', 'Resources'], ['kustomizationRefs', 'Kustomize']].filter(p,
      size(valueOr(spec.clusterProfileSpec[p[0]], [])) > 0 && !variables.features.exists(f, valueOr(f.featureID, '') == p[1]))
      .map(p, p[1])
  - name: report
    expression: >-
      ((variables.error != '' ? [variables.error] : []) + (variables.awaitsDependency ? [status.dependencies] : []) +
      variables.features.map(f, valueOr(f.featureID, 'a feature') + ' is ' + valueOr(f.status, 'waiting') +
        (valueOr(f.failureMessage, '') != '' ? ': ' + f.failureMessage : '')) +
      variables.conflicts.map(r, 'release ' + valueOr(r.releaseName, '') + ' is in conflict: ' + valueOr(r.conflictMessage, '')) +
      variables.unstarted.map(feature, feature + ' has not started') +
      (valueOr(spec.clusterProfileSpec.syncMode, '') == 'DryRun' ? ['a dry run deploys nothing'] : [])).join('; ')
  # The status is frozen while the cluster is paused.
  suspended:
    when: valueOr(status.reconciliationSuspended, false)
  # A cluster that is still booting is reported as Failed.
  inProgress: variables.features.exists(f, valueOr(f.failureMessage, '') == 'cluster is not ready')
  # Failed turns into Provisioning while a retry runs, and keeps its count.
  failed: >-
    variables.error != '' || size(variables.conflicts) > 0 ||
    variables.features.exists(f, valueOr(f.status, '') in ['Failed', 'FailedNonRetriable'] ||
    valueOr(f.status, '') == 'Provisioning' && valueOr(f.consecutiveFailures, 0) > 0)
  # Retries come every 10 to 60s, and a health check fails until its workload has started. lastAppliedTime moves with
  # every failure, so it cannot date the first.
  grace:
    period: 10m
    unless: variables.features.exists(f, valueOr(f.status, '') == 'FailedNonRetriable')
  current: 'false'
  message: >-
    valueOr(status.reconciliationSuspended, false) ? valueOr(status.suspensionReason, 'the cluster is paused')
    : variables.report != '' ? variables.report : 'nothing to deploy'

- <<: *dryRun
  match: ''
  # Sveltos's own test: every feature is Provisioned, and the spec asks for no other.
  current: >-
    (size(variables.features) > 0 || valueOr(status.dependencies, '') != '') && !variables.awaitsDependency &&
    !variables.features.exists(f, valueOr(f.status, '') != 'Provisioned') && size(variables.unstarted) == 0
  # Some errors reach only the controller's log, and leave what looks like a healthy first deployment. No timestamp says
  # when Provisioning began, so the deadline needs a History. An hour allows for a cluster to boot.
  deadline: {after: 1h}

# A profile reports only whether it could hand its spec to each cluster's ClusterSummary, which says whether it was
# deployed. One that matches no cluster has no status.
- &profile
  apiVersion: config.projectsveltos.io/v1beta1
  kind: ClusterProfile
  lifecycle: true
  variables:
  - {name: matching, expression: "valueOr(status.matchingClusters, [])"}
  # Sveltos empties this list once it has reached every cluster.
  - {name: updating, expression: "size(valueOr(status.updatingClusters.clusters, []))"}
  # An entry stays when its cluster stops matching.
  - name: failures
    expression: >-
      valueOr(status.failedClusters, []).filter(f, variables.matching.exists(c,
      ['apiVersion', 'kind', 'namespace', 'name'].all(key, valueOr(c[key], '') == valueOr(f.clusterRef[key], ''))))
  # The ClusterSummary of a dry run is never Current.
  - {name: deploys, expression: "size(variables.matching) > 0 && valueOr(spec.syncMode, '') != 'DryRun'"}
  suspended:
    when: valueOr(status.reconciliationSuspended, false)
  # A cluster that matches again must wait until its old ClusterSummary has gone.
  failed: variables.failures.exists(f, !valueOr(f.failureMessage, '').endsWith('being deleted'))
  # lastFailureTime moves with every retry, so it cannot date the first.
  grace: {period: 2m}
  current: size(variables.failures) == 0 && variables.updating == 0
  message: >-
    valueOr(status.reconciliationSuspended, false) ? valueOr(status.suspensionReason, 'the profile is paused')
    : size(variables.failures) > 0
    ? variables.failures.map(f, 'cluster ' + valueOr(f.clusterRef.name, '') + ': ' + valueOr(f.failureMessage, 'failed')).join('; ')
    : variables.updating > 0 ? 'updating ' + string(variables.updating) + ' of ' + string(size(variables.matching)) + ' clusters'
    : size(variables.matching) == 0 ? 'no cluster matches'
    : 'matching clusters: ' + string(size(variables.matching)) + '; their ClusterSummaries report the deployment'
  causes:
  - &summaries {apiVersion: config.projectsveltos.io/v1beta1, kind: ClusterSummary, owned: true}
  # That of a cluster which no longer matches is being deleted.
  - {<<: *summaries, when: variables.deploys, where: "!has(cause.metadata.deletionTimestamp)", effect: Hold}
  # A cluster gets none until it is ready, and an hour allows for it to boot. To stay within the budget this
  # runs only at the first cluster's, and only counts those of a large fleet.
  - <<: *summaries
    when: variables.deploys
    where: >-
      cause.spec.clusterName == variables.matching[0].name && cause.spec.clusterNamespace == variables.matching[0]['namespace'] &&
      (size(variables.matching) > 100 ? size(found.filter(s, !has(s.metadata.deletionTimestamp))) >= size(variables.matching)
      : variables.matching.all(c, found.exists(s, s.spec.clusterName == c.name && s.spec.clusterNamespace == c['namespace'])))
    message: >-
      size(variables.matching) > 100 ? 'a matching cluster has none'
      : 'none for cluster ' + variables.matching.filter(c, !found.exists(s,
        s.spec.clusterName == c.name && s.spec.clusterNamespace == c['namespace'])).map(c, c['namespace'] + '/' + c.name).join(', ')
    effect: Hold
    window: 1h
- {<<: *profile, kind: Profile}
