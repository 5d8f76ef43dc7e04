# Kubernetes Jobs and CronJobs. From kubernetes/api batch/v1/types.go and
# kubernetes/kubernetes pkg/controller/cronjob/cronjob_controllerv2.go.
# Basis: recording (kube-controller-manager 1.34)

# A running Job is InProgress, where kstatus calls it Current: dependants need its work done.
# Audit lasts: a run may take days, and activeDeadlineSeconds is its own limit
# Audit old-error: a Job that has failed never becomes Complete
- apiVersion: batch/v1
  kind: Job
  lifecycle: true
  variables:
  # FailureTarget is final. The Failed condition only waits for the Pods to end.
  - {name: failure, expression: "isTrue('Failed') ? 'Failed' : isTrue('FailureTarget') ? 'FailureTarget' : ''"}
  suspended:
    when: valueOr(spec.suspend, false) && !isTrue('Complete') && !isTrue('Failed')
    status: InProgress
  failed: variables.failure != ''
  current: isTrue('Complete')
  message: >-
    reasonOf(variables.failure) != '' ? reasonOf(variables.failure) + ': ' + messageOf(variables.failure)
    : 'pods: ' + string(valueOr(status.active, 0)) + ' active, ' + string(valueOr(status.succeeded, 0)) + ' succeeded, '
    + string(valueOr(status.failed, 0)) + ' failed'
  # The Job's backoffLimit decides about Pods that have run, and with OnFailure about init containers that restart. A Pod
  # that cannot start counts against no limit, but may queue for as long as others get work done.
  causes:
  - apiVersion: v1
    kind: Pod
    owned: true
    when: valueOr(status.ready, 0) == 0 && valueOr(status.succeeded, 0) == 0
    where: >-
      valueOr(cause.status.phase, '') == 'Pending' && valueOr(cause.metadata.deletionTimestamp, '') == '' &&
      !(valueOr(cause.spec.restartPolicy, '') == 'OnFailure' && valueOr(cause.status.initContainerStatuses, []).exists(c,
      valueOr(c.state.waiting.reason, '') == 'CrashLoopBackOff' || valueOr(c.state.terminated.exitCode, 0) != 0))
    effect: Fail
  - {apiVersion: v1, kind: Pod, owned: true}

# The controller drops a finished Job from `active` and records its success in the same update. So with nothing
# active, a schedule later than the last success is a run that did not succeed. That includes a first run, which
# Argo CD calls healthy.
# Audit old-error: the next run that succeeds moves lastSuccessfulTime past lastScheduleTime
- apiVersion: batch/v1
  kind: CronJob
  lifecycle: true
  variables:
  - {name: active, expression: "size(valueOr(status.active, []))"}
  - {name: scheduled, expression: "timestamp(valueOr(status.lastScheduleTime, '1970-01-01T00:00:00Z'))"}
  - {name: succeeded, expression: "timestamp(valueOr(status.lastSuccessfulTime, '1970-01-01T00:00:00Z'))"}
  # A run that was scheduled before the last edit says nothing of this spec, and must not fail the release that mends
  # it. Only managedFields dates an edit.
  - name: editedSince
    expression: >-
      valueOr(metadata.generation, 1) > 1 && valueOr(metadata.managedFields, []).exists(m,
      'f:jobTemplate' in valueOr(m.fieldsV1['f:spec'], {}) && has(m.time) && timestamp(m.time) > variables.scheduled)
  - {name: podSpec, expression: "valueOr(spec.jobTemplate.spec.template.spec, {})"}
  - name: envReaders
    expression: >-
      (valueOr(variables.podSpec.initContainers, []) + valueOr(variables.podSpec.containers, [])).filter(c, has(c.env) || has(c.envFrom))
  - {name: needsConfig, expression: "!valueOr(spec.suspend, false) && (has(variables.podSpec.volumes) || size(variables.envReaders) > 0)"}
  # Minute, hour, day of the month, month and day of the week, without a leading time zone.
  - {name: cron, expression: "valueOr(spec.schedule, '').replace('?', '*').split(' ').filter(f, f != '' && !f.contains('='))"}
  # No two runs are further apart than this. It is empty for a schedule that is not understood.
  - name: longestGap
    expression: >-
      size(variables.cron) == 1 ?
        {'@hourly': '1h', '@daily': '24h', '@midnight': '24h', '@weekly': '168h', '@monthly': '744h'}[?variables.cron[0]].orValue('') :
      size(variables.cron) == 2 && variables.cron[0] == '@every' ? variables.cron[1] :
      size(variables.cron) != 5 || variables.cron[3] != '*' ? '' :
      variables.cron[2] != '*' ? (variables.cron[2].matches('^([*]|0?[1-9]|1[0-9]|2[0-8])([-,/]|$)') ? '744h' : '') :
      variables.cron[4] != '*' ? '168h' :
      variables.cron[1].matches('^[*]/[0-9]+$') ? variables.cron[1].substring(2) + 'h' :
      variables.cron[1] != '*' ? '24h' :
      variables.cron[0].matches('^[*]/[0-9]+$') ? variables.cron[0].substring(2) + 'm' :
      variables.cron[0] != '*' ? '1h' : '1m'
  # Replace swaps a hanging run for the next in one update, so something is always active. Two gaps without a success
  # show that. So can a cluster that was switched off, which is why it is a wait: the present run may yet succeed.
  - name: freshStarts
    expression: >-
      [variables.succeeded, timestamp(valueOr(metadata.creationTimestamp, '1970-01-01T00:00:00Z'))] +
      valueOr(metadata.managedFields, []).filter(m, 'f:spec' in valueOr(m.fieldsV1, {}) && has(m.time)).map(m, timestamp(m.time))
  - name: neverFinishes
    expression: >-
      valueOr(spec.concurrencyPolicy, '') == 'Replace' && variables.active > 0 && variables.longestGap != '' &&
      variables.freshStarts.all(t, t + duration(variables.longestGap) + duration(variables.longestGap) < variables.scheduled)
  # Suspending does not stop Jobs that have started. Until they end the CronJob is Current all the same, and only
  # its reason is not yet Suspended.
  suspended:
    when: valueOr(spec.suspend, false) && variables.active == 0
    status: Current
  failed: variables.active == 0 && variables.succeeded < variables.scheduled && !variables.editedSince
  deadline: {after: 12h}
  current: '!variables.neverFinishes'
  message: >-
    (valueOr(spec.suspend, false) && variables.active > 0 ? 'suspended; ' : '') + string(variables.active) + ' active'
    + ', last scheduled: ' + valueOr(status.lastScheduleTime, 'never')
    + ', last succeeded: ' + valueOr(status.lastSuccessfulTime, 'never')
    + (variables.neverFinishes ? '; the concurrencyPolicy Replace ends each run that has not finished when the next is due' : '')
  causes:
  - {apiVersion: batch/v1, kind: Job, owned: true, where: "timestamp(cause.metadata.creationTimestamp) >= variables.scheduled"}
  # lastScheduleTime stands still while runs are skipped. Two gaps allow for one overrun, and for a change of the clocks.
  - when: >-
      variables.active > 0 && valueOr(spec.concurrencyPolicy, '') == 'Forbid' && !valueOr(spec.suspend, false) &&
      valueOr(status.lastScheduleTime, '') != '' && variables.longestGap != '' &&
      now > variables.scheduled + duration(variables.longestGap) + duration(variables.longestGap) + duration('5m')
    message: "'Job ' + valueOr(status.active[0].name, '') + ' is still running, so the concurrencyPolicy Forbid skips every later run'"
    effect: Warn
  # The next run cannot start without these. The entries are those of the pack apps.
  - apiVersion: v1
    kind: ConfigMap
    when: variables.needsConfig
    refs: >-
      (valueOr(variables.podSpec.volumes, []).map(v, valueOr(v.configMap.optional, false) ? '' : valueOr(v.configMap.name,
      valueOr(v.projected.sources, []).map(s, valueOr(s.configMap.optional, false) ? '' : valueOr(s.configMap.name, '')).join(' '))) +
      variables.envReaders.map(c,
      (valueOr(c.envFrom, []).map(e, valueOr(e.configMapRef, {})) + valueOr(c.env, []).map(e, has(e.valueFrom), valueOr(e.valueFrom.configMapKeyRef, {})))
      .map(r, valueOr(r.optional, false) ? '' : valueOr(r.name, '')).join(' '))).join(' ').split(' ').filter(n, n != 'kube-root-ca.crt')
    effect: Warn
  - apiVersion: v1
    kind: Secret
    when: variables.needsConfig
    refs: >-
      (valueOr(variables.podSpec.volumes, []).map(v, valueOr(v.secret.optional, false) ? '' : valueOr(v.secret.secretName,
      valueOr(v.projected.sources, []).map(s, valueOr(s.secret.optional, false) ? '' : valueOr(s.secret.name, '')).join(' '))) +
      variables.envReaders.map(c,
      (valueOr(c.envFrom, []).map(e, valueOr(e.secretRef, {})) + valueOr(c.env, []).map(e, has(e.valueFrom), valueOr(e.valueFrom.secretKeyRef, {})))
      .map(r, valueOr(r.optional, false) ? '' : valueOr(r.name, '')).join(' '))).join(' ').split(' ')
    effect: Warn
