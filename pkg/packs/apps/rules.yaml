# Kubernetes' workloads. From kubernetes/api apps/v1/types.go (v0.36) and kubernetes/kubernetes
# pkg/controller/deployment/progress.go.
# Basis: recording (kube-controller-manager 1.34)
#
# Only the Pods of the current revision can fail a workload, so that old, crashing ones do not fail the rollout that
# replaces them. A Deployment that loses its Pods after a good rollout gets its progressDeadlineSeconds, and is then
# Expired. A Pod that has ended, as by eviction, is replaced by its controller and is passed over.
# A large workload replaces its Pods a few at a time, and may rightly take hours: hence the long deadlines.

- apiVersion: apps/v1
  kind: Deployment
  lifecycle: true
  variables:
  - &observed {name: observed, expression: "valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 1)"}
  - &desired {name: desired, expression: "valueOr(spec.replicas, 1)"}
  - &present {name: present, expression: "valueOr(status.replicas, 0)"}
  - &updated {name: updated, expression: "valueOr(status.updatedReplicas, 0)"}
  - &available {name: available, expression: "valueOr(status.availableReplicas, 0)"}
  - name: rolledOut
    expression: >-
      variables.observed && variables.present == variables.desired &&
      variables.updated >= variables.desired && variables.available >= variables.desired
  # The controller does not rewrite this condition while the Deployment is paused, even if its Pods recover.
  - {name: timedOut, expression: "reasonOf('Progressing') == 'ProgressDeadlineExceeded' && !variables.rolledOut"}
  # The controller stops timing a Deployment once a rollout is complete, even if it then loses its Pods or is scaled
  # up from zero.
  - name: untimed
    expression: reasonOf('Progressing') == 'NewReplicaSetAvailable' && isFalse('Available') && variables.updated >= variables.desired
  - {name: allowed, expression: "string(valueOr(spec.progressDeadlineSeconds, 600)) + 's'"}
  # A rollback makes no ReplicaSet, and so leaves the conditions as they were. Only managedFields dates it.
  - name: edits
    expression: >-
      valueOr(metadata.managedFields, []).filter(m, has(m.time) && 'f:template' in valueOr(m.fieldsV1['f:spec'], {})).map(m, m.time)
  - {name: waits, expression: "variables.edits + [sinceOf('Available')]"}
  - {name: revision, expression: "valueOr(metadata.annotations['deployment.kubernetes.io/revision'], '')"}
  - &podSpec {name: podSpec, expression: "valueOr(spec.template.spec, {})"}
  - &envReaders
    name: envReaders
    expression: >-
      (valueOr(variables.podSpec.initContainers, []) + valueOr(variables.podSpec.containers, [])).filter(c, has(c.env) || has(c.envFrom))
  - &needsConfig {name: needsConfig, expression: "variables.desired > 0 && (has(variables.podSpec.volumes) || size(variables.envReaders) > 0)"}
  # A paused Deployment does not run its template, so it is not Current until it is resumed.
  suspended:
    when: valueOr(spec.paused, false) && !variables.rolledOut
  failed: variables.timedOut
  # The progress deadline is the window. But the condition outlives the edit that mends it for a moment: until a rollback has
  # begun to scale, or Recreate has removed the old Pods.
  grace:
    period: 10s
    since: sinceOf('Progressing')
    unless: >-
      !(variables.updated >= variables.desired && variables.available >= variables.desired ||
      variables.updated == 0 && valueOr(spec.strategy.type, '') == 'Recreate' ||
      variables.edits.exists(time, time > sinceOf('Progressing')))
  deadline: {after: 12h}
  current: variables.rolledOut
  expires: >-
    variables.untimed && sinceOf('Available') != '' ?
    string(timestamp(variables.waits.filter(a, variables.waits.all(b, b <= a))[0]) + duration(variables.allowed)) : ''
  message: >-
    (valueOr(spec.paused, false) ? 'paused; ' : '') + (variables.timedOut ? 'progress deadline exceeded; ' : '') +
    (variables.desired == 0 && variables.present == 0 ? 'scaled to zero' :
      variables.updated < variables.desired ? string(variables.updated) + ' of ' + string(variables.desired) + ' replicas updated' :
      variables.present > variables.updated ? string(variables.present - variables.updated) + ' of ' + string(variables.present) + ' replicas are of an old revision' :
      string(variables.available) + ' of ' + string(variables.desired) + ' replicas available') +
    (variables.untimed ? ', and the progress deadline of ' + variables.allowed + ' applies' : '') +
    (isTrue('ReplicaFailure') ? '; ' + reasonOf('ReplicaFailure') + ': ' + messageOf('ReplicaFailure') : '')
  causes:
  # Until the new ReplicaSet exists, and for the first pass of a rollback, the Deployment still carries the old revision.
  # A ReplicaSet that is being deleted is replaced, and would pass on the failure of its Pods.
  - apiVersion: apps/v1
    kind: ReplicaSet
    owned: true
    when: variables.observed && (variables.updated > 0 || isTrue('ReplicaFailure') && variables.present == 0 || reasonOf('Progressing') == 'NewReplicaSetCreated')
    where: >-
      valueOr(cause.metadata.annotations['deployment.kubernetes.io/revision'], '') == variables.revision &&
      valueOr(cause.metadata.deletionTimestamp, '') == '' && valueOr(cause.spec.template.spec, {}) == valueOr(spec.template.spec, {}) &&
      valueOr(cause.spec.template.metadata.annotations, {}) == valueOr(spec.template.metadata.annotations, {})
    effect: Fail
  # Running Pods outlive their ConfigMaps and Secrets, but the next one cannot start. CEL cannot flatten lists, so the names
  # are joined and split. Kubernetes itself puts kube-root-ca.crt back.
  - &configMaps
    apiVersion: v1
    kind: ConfigMap
    when: variables.needsConfig
    refs: >-
      (valueOr(variables.podSpec.volumes, []).map(v, valueOr(v.configMap.optional, false) ? '' : valueOr(v.configMap.name,
      valueOr(v.projected.sources, []).map(s, valueOr(s.configMap.optional, false) ? '' : valueOr(s.configMap.name, '')).join(' '))) +
      variables.envReaders.map(c,
      (valueOr(c.envFrom, []).map(e, valueOr(e.configMapRef, {})) + valueOr(c.env, []).map(e, has(e.valueFrom), valueOr(e.valueFrom.configMapKeyRef, {})))
      .map(r, valueOr(r.optional, false) ? '' : valueOr(r.name, '')).join(' '))).join(' ').split(' ').filter(n, n != 'kube-root-ca.crt')
    effect: Warn
  - &secrets
    apiVersion: v1
    kind: Secret
    when: variables.needsConfig
    refs: >-
      (valueOr(variables.podSpec.volumes, []).map(v, valueOr(v.secret.optional, false) ? '' : valueOr(v.secret.secretName,
      valueOr(v.projected.sources, []).map(s, valueOr(s.secret.optional, false) ? '' : valueOr(s.secret.name, '')).join(' '))) +
      variables.envReaders.map(c,
      (valueOr(c.envFrom, []).map(e, valueOr(e.secretRef, {})) + valueOr(c.env, []).map(e, has(e.valueFrom), valueOr(e.valueFrom.secretKeyRef, {})))
      .map(r, valueOr(r.optional, false) ? '' : valueOr(r.name, '')).join(' '))).join(' ').split(' ')
    effect: Warn
  # Passes on the warning of a Pod that keeps restarting. Selectors can overlap, so the owner's name is checked too.
  - apiVersion: v1
    kind: Pod
    when: variables.desired > 0
    selector: spec.selector
    where: >-
      (valueOr(cause.status.containerStatuses, []) + valueOr(cause.status.initContainerStatuses, [])).exists(c, valueOr(c.restartCount, 0) > 0) &&
      valueOr(cause.status.phase, '') == 'Running' && valueOr(cause.metadata.deletionTimestamp, '') == '' &&
      valueOr(cause.metadata.ownerReferences, []).exists(o,
      o.name.startsWith(metadata.name + '-' + valueOr(cause.metadata.labels['pod-template-hash'], '')))
    effect: Warn

# ReplicaFailure is a refusal to create a Pod. A quota can free up, and a ServiceAccount can come later in the release.
- apiVersion: apps/v1
  kind: ReplicaSet
  lifecycle: true
  variables: [*observed, *desired, *present, *available]
  failed: isTrue('ReplicaFailure') && variables.present != variables.desired
  grace: {period: 5m, since: "sinceOf('ReplicaFailure')"}
  deadline: {after: 12h}
  current: variables.observed && variables.present == variables.desired && variables.available >= variables.desired
  message: >-
    isTrue('ReplicaFailure') ? reasonOf('ReplicaFailure') + ': ' + messageOf('ReplicaFailure') :
    variables.desired == 0 && variables.present == 0 ? 'scaled to zero' :
    string(variables.available) + ' of ' + string(variables.desired) + ' replicas available'
  causes:
  # A scale-down removes the Pods that are not ready first. One that is being deleted has been replaced already.
  - apiVersion: v1
    kind: Pod
    owned: true
    when: variables.present <= variables.desired
    where: &live "!(valueOr(cause.status.phase, '') in ['Failed', 'Succeeded']) && valueOr(cause.metadata.deletionTimestamp, '') == ''"
    effect: Fail
  - {apiVersion: v1, kind: Pod, owned: true, when: variables.present > variables.desired, where: *live}

# With OnDelete the controller replaces no Pod, so only their availability counts.
- apiVersion: apps/v1
  kind: DaemonSet
  lifecycle: true
  variables:
  - *observed
  - &onDelete {name: onDelete, expression: "valueOr(spec.updateStrategy.type, '') == 'OnDelete'"}
  - {name: desired, expression: "valueOr(status.desiredNumberScheduled, 0)"}
  - {name: updated, expression: "valueOr(status.updatedNumberScheduled, 0)"}
  - {name: available, expression: "valueOr(status.numberAvailable, 0)"}
  - {name: revision, expression: "valueOr(metadata.annotations['deprecated.daemonset.template.generation'], '')"}
  - *podSpec
  - *envReaders
  - *needsConfig
  deadline: {after: 12h}
  current: variables.observed && variables.available >= variables.desired && (variables.onDelete || variables.updated >= variables.desired)
  message: >-
    !variables.observed ? 'waiting for its controller' : variables.desired == 0 ? 'no node matches it' :
    string(variables.available) + ' of ' + string(variables.desired) + ' Pods available' +
    (variables.updated >= variables.desired ? '' : ', ' + string(variables.updated) + ' updated' + (variables.onDelete ? ' (OnDelete)' : ''))
  causes:
  - apiVersion: v1
    kind: Pod
    owned: true
    when: variables.observed
    where: >-
      !(valueOr(cause.status.phase, '') in ['Failed', 'Succeeded']) && valueOr(cause.metadata.deletionTimestamp, '') == '' &&
      (variables.updated >= variables.desired || valueOr(cause.metadata.labels['pod-template-generation'], '') == variables.revision)
    effect: Fail
  - {apiVersion: v1, kind: Pod, owned: true, when: variables.observed && variables.onDelete}
  # One that is stuck in deletion holds up the rollout, but its node may no longer count.
  - {apiVersion: v1, kind: Pod, owned: true, when: variables.observed, where: "valueOr(cause.metadata.deletionTimestamp, '') != ''"}
  - *configMaps
  - *secrets
  - &restarts
    apiVersion: v1
    kind: Pod
    owned: true
    when: variables.desired > 0
    where: >-
      (valueOr(cause.status.containerStatuses, []) + valueOr(cause.status.initContainerStatuses, [])).exists(c, valueOr(c.restartCount, 0) > 0) &&
      valueOr(cause.status.phase, '') == 'Running' && valueOr(cause.metadata.deletionTimestamp, '') == ''
    effect: Warn

# Stricter than kstatus in two ways: OnDelete sets must have ready Pods too, and minReadySeconds is honoured.
- apiVersion: apps/v1
  kind: StatefulSet
  lifecycle: true
  variables:
  - *observed
  - *desired
  - *present
  - *updated
  - *available
  - *onDelete
  - {name: ready, expression: "valueOr(status.readyReplicas, 0)"}
  - {name: heldBack, expression: "variables.onDelete ? variables.desired : valueOr(spec.updateStrategy.rollingUpdate.partition, 0)"}
  - *podSpec
  - *envReaders
  - *needsConfig
  deadline: {after: 12h}
  current: >-
    variables.observed && variables.present == variables.desired && variables.ready >= variables.desired &&
    (valueOr(spec.minReadySeconds, 0) == 0 || variables.available >= variables.desired) &&
    variables.updated >= variables.desired - variables.heldBack
  message: >-
    variables.desired == 0 && variables.present == 0 ? 'scaled to zero' :
    string(variables.ready) + ' of ' + string(variables.desired) + ' replicas ready' +
    (variables.updated < variables.desired ? ', ' + string(variables.updated) + ' updated' + (variables.onDelete ? ' (OnDelete)' : '') : '') +
    (variables.present > variables.desired ? ', ' + string(variables.present - variables.desired) + ' to remove' : '') +
    (valueOr(spec.minReadySeconds, 0) > 0 && variables.available < variables.ready ? ', ' + string(variables.available) + ' available' : '')
  causes:
  # A Pod of any revision is replaced only once it is gone, which on a dead Node it never is.
  - apiVersion: v1
    kind: Pod
    owned: true
    when: variables.observed && variables.present <= variables.desired
    where: >-
      !(valueOr(cause.status.phase, '') in ['Failed', 'Succeeded']) &&
      (valueOr(cause.metadata.labels['controller-revision-hash'], '') == valueOr(status.updateRevision, '') ||
      valueOr(cause.metadata.deletionTimestamp, '') != '')
    effect: Fail
  # The controller does not replace an old Pod that is not ready, so one can hold up the rollout until it is deleted.
  - apiVersion: v1
    kind: Pod
    owned: true
    when: variables.observed && (variables.ready >= variables.updated || variables.heldBack > 0 || variables.present > variables.desired)
  - *configMaps
  - *secrets
  - *restarts
