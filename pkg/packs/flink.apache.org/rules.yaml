# Flink Kubernetes Operator. apache/flink-kubernetes-operator 6e9caeb4: CommonStatus.java, ReconciliationStatus.java,
# ReconciliationState.java, ReconciliationUtils.java, JobManagerDeploymentStatus.java and the observers.
# The success and error fields of reconciliationStatus, from v0.1, rest on example objects alone.
# Basis: source

# After a rollback the job runs, but not from this spec. A suspended job is a desired state, and so Current once
# reached. With no job in the spec this is a session cluster.
# Audit undated: status.error and the JobManager's status have no time
# Audit old-error: every observation of a stable deployment that has not failed clears status.error
- apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  lifecycle: true
  # A spec that fails validation leaves observedGeneration as it was, so the built-in check would hide the error.
  ignoreObservedGeneration: true
  variables:
  - name: observed
    expression: "!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation"
  - {name: error, expression: "valueOr(status.error, '') != '' ? status.error : valueOr(status.reconciliationStatus.error, '')"}
  - {name: lifecycle, expression: "valueOr(status.lifecycleState, '')"}
  - {name: manager, expression: "valueOr(status.jobManagerDeploymentStatus, 'not reported')"}
  - {name: job, expression: "valueOr(status.jobStatus.state, '')"}
  - {name: wantsSuspension, expression: "valueOr(spec.job.state, '') == 'suspended'"}
  - {name: rolledBack, expression: "variables.observed && valueOr(status.reconciliationStatus.state, '') == 'ROLLED_BACK'"}
  # A spec is STABLE once it has run, and stays so through an outage. Older releases have no Running condition.
  - name: down
    expression: >-
      variables.lifecycle == 'STABLE' && !variables.wantsSuspension && variables.job != 'FINISHED' &&
      (isFalse('Running') || variables.manager == 'MISSING' || variables.job in ['RESTARTING', 'FAILING'])
  # updateTime is when the job's state last changed, in milliseconds.
  - name: jobFailedAt
    expression: >-
      variables.job in ['RESTARTING', 'FAILING', 'FAILED'] && valueOr(status.jobStatus.updateTime, '') != ''
      ? string(timestamp(int(status.jobStatus.updateTime) / 1000)) : ''
  failed: >-
    variables.observed
    ? variables.error != '' || variables.rolledBack || variables.manager == 'ERROR' || variables.lifecycle == 'FAILED' ||
      variables.job == 'FAILED' && !variables.wantsSuspension || variables.down
    : variables.error.contains('ValidationException')
  grace:
    period: 4m
    since: "variables.down && isFalse('Running') ? sinceOf('Running') : variables.observed ? variables.jobFailedAt : ''"
    unless: variables.rolledBack
  deadline: {after: 3h}
  current: >-
    variables.observed &&
    (valueOr(status.reconciliationStatus.state, '') == 'DEPLOYED' || valueOr(status.reconciliationStatus.success, false)) &&
    (variables.wantsSuspension
      ? (variables.lifecycle != '' ? variables.lifecycle : variables.job) in ['SUSPENDED', 'FINISHED']
      : variables.lifecycle in ['', 'STABLE'] &&
        (variables.job == 'FINISHED' || variables.manager == 'READY' && (valueOr(spec.job, null) == null || variables.job == 'RUNNING')))
  message: >-
    variables.error != '' ? variables.error
    : !variables.observed ? 'waiting for the operator to see generation ' + string(metadata.generation)
    : variables.rolledBack ? 'rolled back to the last stable spec'
    : 'the JobManager is ' + variables.manager + (variables.job == '' ? '' : ', the job is ' + variables.job)
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
