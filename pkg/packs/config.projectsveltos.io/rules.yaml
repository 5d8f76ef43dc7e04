# Sveltos's addon-controller. projectsveltos/addon-controller v1.14.0: api/v1beta1/{clustersummary_types,status}.go and
# controllers/{clustersummary_controller,clustersummary_deployer,profile_utils,utils}.go.
# In the recordings the controller, its Helm and the API server were real, and that server was also the managed cluster.
# A script set each SveltosCluster's status and played the kubelet. Pull mode and drift detection did not run.
# Basis: recording (addon-controller v1.14.0)

# A ClusterSummary has no conditions and no observedGeneration, so for a moment after an edit it shows the old outcome,
# unless the edit names another chart version or a new feature.
# Audit lasts: a dry run is repeated for as long as the spec asks for it
- &dryRun
  apiVersion: config.projectsveltos.io/v1beta1
  kind: ClusterSummary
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
  # The charts whose release has another version than the spec gives. A range or a template cannot be compared.
  - name: outdated
    expression: >-
      valueOr(spec.clusterProfileSpec.helmCharts, []).filter(c, valueOr(c.chartVersion, '').matches('^v?[0-9]+([.][0-9]+){2}$') &&
      valueOr(c.helmChartAction, '') != 'Uninstall' && valueOr(status.helmReleaseSummaries, []).exists(r,
        valueOr(r.releaseName, '') == c.releaseName && valueOr(r.releaseNamespace, '') == valueOr(c.releaseNamespace, '') &&
        !(valueOr(r.chartVersion, '').split('+')[0].replace('v', '') in ['', c.chartVersion.replace('v', '')])))
  - name: provisioned
    expression: "!variables.awaitsDependency && !variables.features.exists(f, valueOr(f.status, '') != 'Provisioned')"
  # An error before the deployment starts, such as a bad template in a chart's values, leaves the previous outcome in
  # place, and shows only as a retry. A dry run and a remote URL are repeated through the same field, which hides this.
  - name: unreported
    expression: >-
      variables.provisioned && valueOr(status.nextReconcileTime, '') != '' && valueOr(spec.clusterProfileSpec.syncMode, '') != 'DryRun' &&
      !['policyRefs', 'kustomizationRefs'].exists(refs, valueOr(spec.clusterProfileSpec[refs], []).exists(r, has(r.remoteURL)))
  # A dry run that went well ends as Failed, with this text.
  - {name: rehearsed, expression: "'mode is DryRun. Nothing is reconciled'"}
  - name: report
    expression: >-
      ((variables.error != '' ? [variables.error] : []) + (variables.awaitsDependency ? [status.dependencies] : []) +
      (variables.unreported ? ['Sveltos keeps retrying, and only the log of addon-controller says why'] : []) +
      variables.features.map(f, valueOr(f.featureID, 'a feature') + (valueOr(f.failureMessage, '') == variables.rehearsed ? ' was tried'
        : ' is ' + valueOr(f.status, 'waiting') + (valueOr(f.failureMessage, '') != '' ? ': ' + f.failureMessage : ''))) +
      variables.outdated.map(c, 'release ' + c.releaseName + ' is not at ' + c.chartVersion) +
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
    variables.error != '' || size(variables.conflicts) > 0 || variables.unreported ||
    variables.features.exists(f, valueOr(f.failureMessage, '') != variables.rehearsed &&
    (valueOr(f.status, '') in ['Failed', 'FailedNonRetriable'] ||
    valueOr(f.status, '') == 'Provisioning' && valueOr(f.consecutiveFailures, 0) > 0))
  # Retries come every 10 to 60s, and a health check fails until its workload has started. lastAppliedTime moves with
  # every failure, so it cannot date the first. A missing ConfigMap, Secret or source is called FailedNonRetriable, yet
  # is deployed as soon as it appears.
  grace:
    period: 10m
    unless: >-
      variables.features.exists(f, valueOr(f.status, '') == 'FailedNonRetriable' &&
      !valueOr(f.failureMessage, '').matches('[Rr]eferenced resource: .* does not exist'))
  current: 'false'
  message: >-
    valueOr(status.reconciliationSuspended, false) ? valueOr(status.suspensionReason, 'the cluster is paused')
    : variables.report != '' ? variables.report : 'nothing to deploy'

# Audit old-error: each reconcile removes failureMessage, and each Helm deployment rewrites the conflicts
- <<: *dryRun
  match: ''
  # Sveltos's own test: every feature is Provisioned, and the spec asks for no other.
  current: >-
    (size(variables.features) > 0 || valueOr(status.dependencies, '') != '') && variables.provisioned &&
    size(variables.unstarted) == 0 && size(variables.outdated) == 0
  # Some errors, such as a cluster's untrusted certificate, reach only the controller's log and leave what looks like a
  # healthy first deployment. No timestamp says when Provisioning began, so the deadline needs a History. An hour allows
  # for a cluster to boot.
  deadline: {after: 1h, advice: "'the log of addon-controller may say why'"}

# A profile reports only whether it could hand its spec to each cluster's ClusterSummary, which says whether it was
# deployed. A selector matches only clusters that are ready. A profile that matches none has no status, and so looks
# like one that Sveltos has given its finalizer and is still working on.
# Audit lasts: with maxUpdate a rollout takes as long as the fleet is large, and each ClusterSummary has its deadline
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
  # The finalizer comes first, and every cluster in clusterRefs matches, ready or not.
  - name: seen
    expression: >-
      size(variables.matching) > 0 || size(valueOr(spec.clusterRefs, [])) == 0 &&
      valueOr(metadata.finalizers, []).exists(f, f.endsWith('profilefinalizer.projectsveltos.io'))
  # The ClusterSummary of a dry run is never Current.
  - {name: deploys, expression: "size(variables.matching) > 0 && valueOr(spec.syncMode, '') != 'DryRun'"}
  suspended:
    when: valueOr(status.reconciliationSuspended, false)
  # A cluster that matches again must wait until its old ClusterSummary has gone.
  failed: variables.failures.exists(f, !valueOr(f.failureMessage, '').endsWith('being deleted'))
  # lastFailureTime moves with every retry, so it cannot date the first.
  grace: {period: 2m}
  current: variables.seen && size(variables.failures) == 0 && variables.updating == 0
  message: >-
    valueOr(status.reconciliationSuspended, false) ? valueOr(status.suspensionReason, 'the profile is paused')
    : size(variables.failures) > 0
    ? variables.failures.map(f, 'cluster ' + valueOr(f.clusterRef.name, '') + ': ' + valueOr(f.failureMessage, 'failed')).join('; ')
    : variables.updating > 0 ? 'updating ' + string(variables.updating) + ' of ' + string(size(variables.matching)) + ' clusters'
    : !variables.seen ? 'waiting for Sveltos to find its clusters'
    : size(variables.matching) == 0 ? 'no ready cluster matches'
    : 'matching clusters: ' + string(size(variables.matching)) + '; their ClusterSummaries report the deployment'
  causes:
  - &summaries {apiVersion: config.projectsveltos.io/v1beta1, kind: ClusterSummary, owned: true}
  # They appear before the profile's first status. That of a cluster which no longer matches is being deleted.
  - {<<: *summaries, when: "valueOr(spec.syncMode, '') != 'DryRun'", where: "!has(cause.metadata.deletionTimestamp)", effect: Hold}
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
  # An edit reaches them a moment later. OneTime passes none on, and maxUpdate skips a paused cluster. The first cluster's
  # stands for all. Sveltos drops empty fields from its copy, so only the text that says what to deploy is compared.
  - <<: *summaries
    when: variables.deploys && valueOr(spec.syncMode, '') != 'OneTime'
    where: >-
      cause.spec.clusterName == variables.matching[0].name && cause.spec.clusterNamespace == variables.matching[0]['namespace'] &&
      (valueOr(cause.status.reconciliationSuspended, false) || [[spec, valueOr(cause.spec.clusterProfileSpec, {})].map(s,
        valueOr(s.helmCharts, []).map(c, ['releaseName', 'chartName', 'chartVersion', 'values'].map(key, valueOr(c[key], ''))) +
        (valueOr(s.policyRefs, []) + valueOr(s.kustomizationRefs, [])).map(r, [valueOr(r.name, ''), valueOr(r.path, '')]))]
      .all(both, both[0] == both[1]))
    message: "'cluster ' + variables.matching[0]['namespace'] + '/' + variables.matching[0].name + ' has not been given this spec'"
    effect: Hold
    window: 1h
- {<<: *profile, kind: Profile}
