# KubeVirt's Containerized Data Importer. kubevirt/containerized-data-importer c07cdb6f: pkg/apis/core/v1beta1/types.go in
# its staging folder, and pkg/controller.
# Basis: source
#
# A condition is often False before an error. Its lastHeartbeatTime moves with its reason, and so dates the error.

# A failing import keeps its phase while the pod restarts, and shows only in the Running condition.
# Audit lasts: an upload waits for its client, and a large import may take days
# Audit old-error: each sync rewrites Running and Bound from the claim
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  lifecycle: true
  variables:
  - &phase {name: phase, expression: "valueOr(status.phase, '')"}
  - name: failing
    expression: >-
      reasonOf('Bound') in ['ClaimLost', 'ErrClaimNotValid'] ? 'Bound'
      : variables.phase != 'Succeeded' && isFalse('Running') &&
        reasonOf('Running') in ['Error', 'CrashLoopBackOff', 'OOMKilled', 'ImagePullFailed', 'Unschedulable'] ? 'Running' : ''
  # A multi-stage import waits here for its next checkpoint.
  suspended: {when: "variables.phase == 'Paused'", status: InProgress}
  failed: variables.phase == 'Failed' || variables.failing != ''
  grace:
    period: 4m
    # Each attempt clears the error for as long as it downloads.
    retrying: isTrue('Running')
    since: "variables.failing != '' ? status.conditions.filter(c, c.type == variables.failing)[0].lastHeartbeatTime : ''"
    unless: variables.phase == 'Failed'
  # The last two are not filled until a machine uses them, so waiting would block that machine for ever.
  current: variables.phase in ['Succeeded', 'WaitForFirstConsumer', 'PendingPopulation']
  message: >-
    [variables.phase == '' ? 'not started' : variables.phase, valueOr(status.progress, ''),
     isTrue('Bound') ? '' : messageOf('Bound'), messageOf('Running')].filter(s, !(s in ['', 'N/A'])).join(': ')
  causes:
  - {apiVersion: v1, kind: PersistentVolumeClaim, refs: "valueOr(status.claimName, '')"}

# A missing source is a wait: a DataImportCron may be about to import it.
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataSource
  lifecycle: true
  variables:
  # The status repeats the source that it describes, or the one that another DataSource leads to.
  - name: edited
    expression: >-
      valueOr(status.source, {}) != {} && has(spec.source) && !has(spec.source.dataSource) && status.source != spec.source
  failed: isFalse('Ready') && reasonOf('Ready') in ['Failed', 'MaxReferenceDepthReached', 'SelfReference', 'CrossNamespaceReference']
  deadline: {after: 12h}
  current: isTrue('Ready') && !variables.edited
  message: >-
    variables.edited ? 'the status is for another source'
    : messageOf('Ready') != '' ? messageOf('Ready') : isTrue('Ready') ? 'ready' : 'not ready'

# Audit old-error: each reconcile rewrites Progressing from the present import
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataImportCron
  lifecycle: true
  variables:
  - {name: report, expression: "[messageOf('UpToDate'), messageOf('Progressing')].filter(s, s != '').join('; ')"}
  # An empty schedule turns polling off.
  suspended: {when: "valueOr(spec.schedule, '*') == '' && reasonOf('UpToDate') == 'NoDigest'", status: InProgress}
  failed: isFalse('Progressing') && reasonOf('Progressing') == 'Failed'
  grace: {period: 4m, since: "status.conditions.filter(c, c.type == 'Progressing')[0].lastHeartbeatTime"}
  deadline: {after: 12h}
  current: isTrue('UpToDate')
  message: "variables.report != '' ? variables.report : isTrue('UpToDate') ? 'up to date' : 'not up to date'"
  causes:
  - {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, refs: "valueOr(status.currentImports, []).map(i, i.DataVolumeName)"}

# Rests on the Available, Progressing and Degraded convention that KubeVirt's operators share.
# Basis: examples
# Audit old-error: each reconcile sets Degraded from whether the Deployments are ready, and leaves Available as it was
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: CDI
  lifecycle: true
  variables: [*phase]
  failed: variables.phase == 'Error' || isTrue('Degraded') && !isTrue('Progressing')
  # Degraded can be True while it deploys, so the fault begins at the later of the two times.
  grace:
    period: 4m
    since: "!isTrue('Degraded') ? '' : sinceOf(sinceOf('Progressing') > sinceOf('Degraded') ? 'Progressing' : 'Degraded')"
  deadline: {after: 3h}
  current: variables.phase == 'Deployed' && isTrue('Available') && !isTrue('Progressing')
  message: "[variables.phase == '' ? 'not started' : variables.phase, messageOf('Degraded')].filter(s, s != '').join(': ')"
